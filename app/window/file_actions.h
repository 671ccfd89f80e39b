#pragma once

#include "app/window/workspace.h"

namespace warpbench {

// Opening data and projects, and saving projects. Whatever fails leaves the open project as it was.
class FileActions : public QObject {
    Q_OBJECT

public:
    explicit FileActions(const Workspace& workspace);

    // A project replaces the open one; anything else is added to it.
    void open(const std::filesystem::path& path);
    void openTour();
    // For a dataset of the project.
    void changeReadOptions(const std::string& name);
    // Calls `proceed` once unsaved changes have been saved or given up.
    void whenSaved(const std::function<void()>& proceed);

    QAction* newProject;
    QAction* openFiles;
    QAction* openFolder;
    QAction* openWithOptions;
    QAction* tour;
    QAction* save;
    QAction* saveAs;

private:
    void openProject(const std::filesystem::path& path, bool asExample);
    // With a name, the file replaces that dataset's data.
    void load(const std::filesystem::path& path, const Values& options, const std::string& name = {});
    void askHowToRead(const std::filesystem::path& path, const Values& options, const std::string& name = {});
    void put(Dataset dataset, const std::string& name);
    void saveThen(bool askForFile, const std::function<void()>& proceed);

    Workspace m_workspace;
};

} // namespace warpbench
