#pragma once

#include "app/window/workspace.h"

#include <QAction>

namespace warpbench {

// Switches the 3D view between what it shows and a ray-traced picture of that, adding the step where there is none.
class TraceSwitch : public QAction {
    Q_OBJECT

public:
    explicit TraceSwitch(const Workspace& workspace);

private:
    const Step* shownPicture() const;
    void follow();
    void trace();
    void stopTracing();

    Workspace m_workspace;
};

} // namespace warpbench
