#pragma once

#include "app/window/workspace.h"

namespace warpbench {

// Adding a step of each kind, and removing the selected item.
class StepActions : public QObject {
    Q_OBJECT

public:
    explicit StepActions(const Workspace& workspace);

    // Steps that read something, and those that make data.
    QList<QAction*> processors;
    QList<QAction*> generators;
    QAction* remove;

private:
    // The selection where it fits, then what it is computed from, then the latest item; empty where nothing fits.
    std::string sourceFor(const StepInput& input) const;
    void add(const StepType& type);
    void removeSelection();

    Workspace m_workspace;
};

} // namespace warpbench
