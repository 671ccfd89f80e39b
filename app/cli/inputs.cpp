#include "app/cli/inputs.h"

#include "app/cli/console.h"
#include "io/files.h"
#include "io/project_file.h"

#include <format>

namespace warpbench::cli {

namespace fs = std::filesystem;

std::unique_ptr<Device> deviceFor(const Options& options)
{
    std::vector<std::string> warnings;
    std::unique_ptr<Device> device = openDevice(options.device, &warnings);
    printWarnings(warnings);
    return device;
}

Values valuesOf(const Texts& texts, const std::vector<Parameter>& parameters)
{
    Values values;
    for (const auto& [key, text] : texts) {
        if (text && std::ranges::find(parameters, key, &Parameter::key) != parameters.end()) {
            values[key] = findParameter(parameters, key).parse(*text);
        }
    }
    return values;
}

Project projectOfFiles(const std::vector<fs::path>& files, const Options& options)
{
    for (const auto& [key, text] : options.readOptions) {
        const auto takesIt = [&](const fs::path& file) {
            return !valuesOf({{key, text}}, readParameters(file)).empty();
        };
        if (text && std::ranges::none_of(files, takesIt)) {
            throw Error(std::format("--{} does not apply to the format of {}", key, options.file), Error::Kind::Usage);
        }
    }
    Project project;
    std::vector<std::string> warnings;
    for (const fs::path& file : files) {
        const ProgressLine line("Reading " + file.filename().string());
        Dataset dataset =
            readDataset(file, valuesOf(options.readOptions, readParameters(file)), warnings, line.progress());
        dataset.name = file; // messages then name it as the user did
        project.add(std::move(dataset));
    }
    printWarnings(warnings);
    return project;
}

Project openProject(const Options& options)
{
    std::vector<std::string> warnings;
    Project project = readProject(options.file, warnings, ProgressLine("Reading").progress());
    printWarnings(warnings);
    for (const std::string& assignment : options.assignments) {
        project.assign(assignment);
    }
    return forExport(project, {.background = options.picture.background});
}

std::vector<fs::path> filesOf(const Project& project, const Options& options)
{
    std::vector<fs::path> files{options.file};
    std::ranges::transform(project.datasets, std::back_inserter(files), &Dataset::file);
    return files;
}

} // namespace warpbench::cli
