#pragma once

#include "app/window/workspace.h"

namespace warpbench {

// Reads data files into the open project, in the background. Whatever fails leaves the project as it was.
class DatasetFiles : public QObject {
    Q_OBJECT

public:
    explicit DatasetFiles(const Workspace& workspace);

    // With a name, the file replaces that dataset's data.
    void load(const std::filesystem::path& path, const Values& options = {}, const std::string& name = {});
    // The same, after a preview.
    void askHowToRead(const std::filesystem::path& path, const Values& options = {}, const std::string& name = {});

    // These are for datasets of the project, which keep their names and their steps.
    void changeReadOptions(const std::string& name);
    void relink(const std::string& name);
    void reload(const std::vector<std::string>& names);

Q_SIGNALS:
    void loaded(const std::filesystem::path& file);

private:
    // New files, each for the dataset that is paired with it.
    using Rereading = std::vector<std::pair<Dataset, std::filesystem::path>>;

    void reread(const QString& description, const Rereading& files);
    void put(Dataset dataset, const std::string& name);
    void announce(const Dataset& dataset) const;

    Workspace m_workspace;
};

} // namespace warpbench
