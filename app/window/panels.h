#pragma once

#include "app/window/workspace.h"

class QDockWidget;
class QMainWindow;

namespace warpbench {

class DeformHandles;
class Stage;
class ViewArea;
struct Commands;

// Fills the window with its 3D views, its panels and the start screen, and keeps their layout.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(const Workspace& workspace, QMainWindow& window, const Commands& commands);
    // Takes them out of the window again.
    ~Panels() override;

    // In the order of the View menu.
    const QList<QDockWidget*>& docks() const { return m_docks; }
    QAction* newView() const { return m_newView; }

    // Once the window has its size and its toolbars. This is what resetLayout() returns to.
    void arrange();
    void resetLayout();
    // In the user's settings.
    void saveLayout();
    void restoreLayout();

private:
    QDockWidget* addDock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    QDockWidget* dock(const char* name) const;
    DeformHandles& createViews();
    void createLeftPanels(const Commands& commands);
    void createRightPanels();
    void createBottomPanels(const Commands& commands, DeformHandles& handles);
    void createStartScreen(const Commands& commands);
    void shareRoom();

    Workspace m_workspace;
    QMainWindow& m_window;
    ViewArea* m_views = nullptr;
    Stage* m_stage = nullptr;
    QAction* m_newView = nullptr;
    QList<QDockWidget*> m_docks;
    QByteArray m_defaultLayout;
};

} // namespace warpbench
