#pragma once

#include "app/window/workspace.h"

#include <QMainWindow>

namespace warpbench {

class Autosave;
class FileActions;
class FreezeGuard;
class Panels;

// Owns the open project and its results, joins the window's parts to them, and sees that closing loses nothing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::shared_ptr<Device> device);
    ~MainWindow() override;

    const Workspace& workspace() const { return m_workspace; }
    FileActions& files() const { return *m_files; }
    // Restores the user's layout, and starts autosave and the guard against a freeze. Benchmarks do without.
    void resumeSession();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void gatherMessages();
    void showTitle();
    void restart();
    [[noreturn]] void escapeFreeze(const QString& cause);

    Document m_document;
    LiveResults m_results;
    Workspace m_workspace;
    FileActions* m_files = nullptr;
    std::unique_ptr<Panels> m_panels;
    std::unique_ptr<Autosave> m_autosave;
    bool m_closing = false;
    std::atomic<bool> m_closed = false;
    std::unique_ptr<FreezeGuard> m_freezeGuard;
};

} // namespace warpbench
