#pragma once

#include "app/window/workspace.h"

#include <QMainWindow>

namespace warpbench {

class ViewDock;

// The middle of the window: the main 3D view, and round it a dock for each of the project's other views.
class ViewArea : public QMainWindow {
    Q_OBJECT

public:
    ViewArea(const Workspace& workspace, QWidget* mainView);

    // It starts on the main view's item.
    void addView();
    // In a column that takes half the width.
    void resetLayout();
    // For the next project that has as many views.
    void saveLayout() const;

private:
    void makeDock(const SideView& saved);
    void shareWidth();
    void reopen();
    void record();

    Workspace m_workspace;
    QList<ViewDock*> m_docks; // in the order of the project's
};

} // namespace warpbench
