#pragma once

#include "app/window/workspace.h"

class QMenu;

namespace warpbench {

class DatasetFiles;
class RecentFiles;

// The File menu's actions, and the opening and saving of projects. Whatever fails leaves the open project as it was.
class FileActions : public QObject {
    Q_OBJECT

public:
    explicit FileActions(const Workspace& workspace);

    // A project replaces the open one; anything else is added to it.
    void open(const std::filesystem::path& path);
    // With no file of its own, so that saving asks for one.
    void openExample(const std::filesystem::path& path);
    // Opens an autosaved copy as unsaved changes to `origin`, and then calls `recovered`.
    void recover(const std::filesystem::path& copy, const std::filesystem::path& origin,
                 const std::function<void()>& recovered);
    // Calls `proceed` once unsaved changes have been saved or given up.
    void whenSaved(const std::function<void()>& proceed);

    DatasetFiles* datasets;
    QAction* newProject;
    QAction* openFiles;
    QAction* openFolder;
    QAction* openWithOptions;
    RecentFiles* recent;
    QMenu* exampleMenu;
    QAction* reloadFiles;
    QAction* replaceFile;
    QAction* save;
    QAction* saveAs;

private:
    // `file` is where it is then saved to.
    void openProject(const std::filesystem::path& path, const std::filesystem::path& file,
                     const std::function<void()>& opened);
    void saveThen(bool askForFile, const std::function<void()>& proceed);

    Workspace m_workspace;
};

} // namespace warpbench
