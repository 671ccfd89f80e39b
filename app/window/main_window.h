#pragma once

#include "app/window/workspace.h"

#include <QMainWindow>

namespace warpbench {

class DeviceMenu;
class ExportActions;
class FileActions;
class StepActions;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::shared_ptr<Device> device);
    ~MainWindow() override;

    const Workspace& workspace() const { return m_workspace; }
    FileActions& files() const { return *m_files; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void createPanels();
    void createMenus(DeviceMenu& deviceMenu);
    void createToolBar();
    void showTitle();

    Document m_document;
    LiveResults m_results;
    Workspace m_workspace;
    FileActions* m_files;
    StepActions* m_steps;
    ExportActions* m_exports = nullptr;
    QAction* m_undo;
    QAction* m_redo;
    QByteArray m_defaultLayout;
    bool m_closing = false;
};

} // namespace warpbench
