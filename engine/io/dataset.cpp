#include "io/dataset.h"

#include "io/files.h"
#include "io/support/paths.h"

namespace warpbench {

namespace fs = std::filesystem;

void readData(Dataset& dataset, std::vector<std::string>& warnings, const Progress& progress)
{
    // Taken first, so that a file that changes while it is read counts as changed.
    dataset.modified = modifiedAt(dataset.file).value_or(fs::file_time_type());
    Loaded loaded = readFile(dataset.file, dataset.options, progress);
    warnings.insert(warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
    dataset.data = share(std::move(loaded.data));
}

Dataset readDataset(const fs::path& path, const Values& options, std::vector<std::string>& warnings,
                    const Progress& progress)
{
    Dataset dataset{.file = path, .options = options};
    readData(dataset, warnings, progress);
    dataset.file = io::anchored(path);
    const fs::path stem = dataset.file.stem();
    dataset.name = dataset.file.extension() == ".gz" ? stem.stem() : stem;
    return dataset;
}

Dataset rereadDataset(const Dataset& dataset, const fs::path& path, std::vector<std::string>& warnings,
                      const Progress& progress)
{
    Values options;
    for (const Parameter& parameter : readParameters(path)) {
        if (dataset.options.contains(parameter.key)) {
            options[parameter.key] = dataset.options.at(parameter.key);
        }
    }
    Dataset read = readDataset(path, options, warnings, progress);
    read.name = dataset.name;
    return read;
}

std::optional<fs::file_time_type> modifiedAt(const fs::path& path)
{
    std::error_code absent;
    fs::file_time_type latest = fs::last_write_time(path, absent);
    if (absent) {
        return std::nullopt;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(path, absent)) {
        latest = std::max(latest, entry.last_write_time(absent));
    }
    return latest;
}

} // namespace warpbench
