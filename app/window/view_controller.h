#pragma once

#include "app/window/workspace.h"

namespace warpbench {

// Closes the loop from the project to the 3D view: changes become requests, and frames become pictures.
class ViewController : public QObject {
    Q_OBJECT

public:
    explicit ViewController(const Workspace& workspace);

private:
    void request();
    void showSelection();
    void present();
    void reportNewErrors();

    Workspace m_workspace;
    // The dataset or generator that the camera was set for; none after a project is opened.
    std::optional<std::string> m_framedSource;
    std::set<std::string> m_failedSteps;
};

} // namespace warpbench
