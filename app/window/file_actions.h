#pragma once

#include "app/window/workspace.h"

class QMenu;

namespace warpbench {

class RecentFiles;

// Opening data and projects, and saving projects. Whatever fails leaves the open project as it was.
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
    // These are for datasets of the project, which keep their names and their steps.
    void changeReadOptions(const std::string& name);
    void relink(const std::string& name);
    void reload(const std::vector<std::string>& names);
    // Calls `proceed` once unsaved changes have been saved or given up.
    void whenSaved(const std::function<void()>& proceed);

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
    // New files, each for the dataset that is paired with it.
    using Rereading = std::vector<std::pair<Dataset, std::filesystem::path>>;

    // `file` is where it is then saved to.
    void openProject(const std::filesystem::path& path, const std::filesystem::path& file,
                     const std::function<void()>& opened);
    void reread(const QString& description, const Rereading& files);
    // With a name, the file replaces that dataset's data.
    void load(const std::filesystem::path& path, const Values& options, const std::string& name = {});
    void askHowToRead(const std::filesystem::path& path, const Values& options, const std::string& name = {});
    void put(Dataset dataset, const std::string& name);
    void saveThen(bool askForFile, const std::function<void()>& proceed);

    Workspace m_workspace;
};

} // namespace warpbench
