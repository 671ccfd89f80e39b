#pragma once

#include "app/window/workspace.h"

class QMainWindow;
class QMenu;

namespace warpbench {

class Panels;
struct Commands;

// Gives the window its menu bar and its toolbars.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(const Workspace& workspace, QMainWindow& window, const Commands& commands, Panels& panels, QMenu& devices);

Q_SIGNALS:
    void restartWanted();

private:
    void addFileMenu(const Commands& commands);
    void addEditMenu(const Commands& commands);
    void addViewMenu(Panels& panels);
    void addHelpMenu();
    void addToolBars(const Commands& commands);

    Workspace m_workspace;
    QMainWindow& m_window;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace warpbench
