#pragma once

#include "app/window/workspace.h"

class QMenu;
class QToolBar;

namespace warpbench {

// Adding a step of each kind. Those that fit the selection are offered first.
class StepActions : public QObject {
    Q_OBJECT

public:
    explicit StepActions(const Workspace& workspace);

    QMenu* menu() const { return m_menu; }
    // The menu, then a button for each step that fits.
    QToolBar* bar() const { return m_bar; }

private:
    void add(const StepType& type);
    void offer();

    Workspace m_workspace;
    std::vector<std::pair<const StepType*, QAction*>> m_actions;
    std::optional<QList<QAction*>> m_offered;
    QMenu* m_menu;
    QMenu* m_generators;
    QMenu* m_others;
    QToolBar* m_bar;
};

} // namespace warpbench
