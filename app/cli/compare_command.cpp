#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/text.h"
#include "io/files.h"
#include "io/project_file.h"
#include "publish/facts.h"

#include <format>

namespace warpbench::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

// What --against names.
class References {
public:
    References(const Project& project, const Options& options) : m_options(options)
    {
        for (const std::string& text : options.against) {
            const size_t equals = fs::exists(text) ? std::string::npos : text.find('=');
            if (equals != std::string::npos) {
                if (!project.contains(text.substr(0, equals))) {
                    throw Error(noSuchName("step", text.substr(0, equals), project.names()), Error::Kind::Usage);
                }
                m_files[text.substr(0, equals)] = text.substr(equals + 1);
            } else if (fs::is_directory(text)) {
                m_folders.emplace_back(text);
            } else if (!project.names().empty()) {
                const std::string stem = fs::path(text).stem();
                m_files[project.step(stem) != nullptr ? stem : project.names().back()] = text;
            }
        }
    }

    DataPointer read(const std::string& name, DataKind kind, bool isStep)
    {
        std::optional<fs::path> file = m_files.contains(name) ? std::optional(m_files.at(name)) : std::nullopt;
        for (auto folder = m_folders.begin(); !file && isStep && folder != m_folders.end(); ++folder) {
            file = savedResult(*folder, name, kind);
        }
        if (!file) {
            return nullptr;
        }
        Loaded loaded = readFile(*file, valuesOf(m_options.readOptions, readParameters(*file)));
        printWarnings(loaded.warnings);
        used[name] = *file;
        return share(std::move(loaded.data));
    }

    std::map<std::string, fs::path> used;

private:
    const Options& m_options;
    std::map<std::string, fs::path> m_files;
    std::vector<fs::path> m_folders;
};

std::unique_ptr<Device> openCudaOrSayNotRun(const Options& options)
{
    try {
        return openDevice(DeviceChoice::Cuda);
    } catch (const Error& error) {
        printFacts({{"status", "not run"}}, options.json);
        throw Error(std::format("{}; --against compares with files, and needs no GPU", error.what()), error.kind());
    }
}

} // namespace

int compare(const Options& options)
{
    const bool withFiles = !options.against.empty();
    const Project project =
        withFiles && !isProjectFile(options.file) ? projectOfFiles({options.file}, options) : openProject(options);
    References references(project, options);
    const std::unique_ptr<Device> device = withFiles ? deviceFor(options) : openCudaOrSayNotRun(options);
    const auto read = [&](const std::string& name, DataKind kind) {
        return references.read(name, kind, project.step(name) != nullptr);
    };
    const ProjectComparison comparison =
        withFiles ? compareWithFiles(project, *device, read, ProgressLine("Comparing").progress(), options.tolerance)
                  : compareDevices(project, *openDevice(DeviceChoice::Cpu), *device,
                                   ProgressLine("Comparing").progress(), options.tolerance);

    Json facts = {{"device", device->name()}, {"steps", Json::object()}};
    std::vector<fs::path> inputs = filesOf(project, options);
    for (const auto& [name, result] : comparison.steps) {
        facts["steps"][name] = factsOf(result);
        if (references.used.contains(name)) {
            facts["steps"][name]["against"] = inputs.emplace_back(references.used.at(name)).string();
        }
    }
    facts["status"] = comparison.passed() ? "passed" : (comparison.ran() ? "different" : "not run");
    printFacts(facts, options.json);

    Outputs outputs(options, inputs, false);
    TimingLog timings;
    timings.add(nameOf(withFiles ? device->backend() : Backend::Cpu), comparison.firstTimes);
    timings.add(nameOf(Backend::Cuda), comparison.secondTimes);
    outputs.writeTimings(timings, project);
    if (!comparison.ran()) {
        throw Error(withFiles ? "no file is named after a step" : "the project has no step to compare",
                    Error::Kind::Unavailable);
    }
    if (!options.output.empty()) {
        outputs.writeDifferences(comparison, options.output);
    }
    return comparison.passed() ? 0 : 1;
}

} // namespace warpbench::cli
