#pragma once

#include "app/window/workspace.h"

#include <QMainWindow>

namespace warpbench {

class Autosave;
class DeviceMenu;
class EditActions;
class ExportActions;
class FileActions;
class Stage;
class StepActions;
class ViewArea;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::shared_ptr<Device> device);
    ~MainWindow() override;

    const Workspace& workspace() const { return m_workspace; }
    FileActions& files() const { return *m_files; }
    // Restores the user's layout and starts autosave. Without it the window leaves both alone, as benchmarks need.
    void resumeSession();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void createPanels();
    QWidget* withEditButtons(QWidget* projectPanel);
    void createStartScreen(QDockWidget& table);
    void createMenus(DeviceMenu& deviceMenu);
    void createViewMenu();
    void createToolBar();
    void sizePanels();
    void showTitle();
    void restart();

    Document m_document;
    LiveResults m_results;
    Workspace m_workspace;
    FileActions* m_files;
    StepActions* m_steps;
    EditActions* m_edits;
    ExportActions* m_exports = nullptr;
    ViewArea* m_views = nullptr;
    Stage* m_stage = nullptr;
    Autosave* m_autosave = nullptr;
    QAction* m_newView = nullptr;
    QAction* m_undo;
    QAction* m_redo;
    QList<QDockWidget*> m_panels; // in the order of the View menu
    QByteArray m_defaultLayout;
    bool m_closing = false;
};

} // namespace warpbench
