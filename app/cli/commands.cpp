#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/facts.h"
#include "app/cli/outputs.h"
#include "core/tabulate.h"
#include "core/text.h"
#include "io/describe.h"
#include "io/files.h"
#include "io/project_file.h"

#include <QElapsedTimer>

#include <format>
#include <iostream>

namespace warpbench::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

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

// A project of these files. Each takes those of the read options that its format has.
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
    return project;
}

std::vector<fs::path> filesOf(const Project& project, const Options& options)
{
    std::vector<fs::path> files{options.file};
    std::ranges::transform(project.datasets, std::back_inserter(files), &Dataset::file);
    return files;
}

void writeTimings(Outputs& outputs, const Options& options, const TimingLog& timings)
{
    if (!options.timings.empty()) {
        outputs.write(timings, options.timings);
    }
}

// Commands that run no kernel time their reading and writing instead.
template <class Work>
void timeFileWork(TimingLog& timings, const char* command, const char* action, const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    timings.add(nameOf(Backend::Cpu), {{command, action, static_cast<double>(timer.nsecsElapsed()) / 1e6}});
}

// They need no device either, and starting CUDA takes longer than most of them do.
void refuseMissingDevice(const Options& options)
{
    if (options.device == DeviceChoice::Cuda) {
        openDevice(options.device);
    }
}

Frame evaluate(const Project& project, Device& device, TimingLog& timings)
{
    Frame frame = Evaluator(device).evaluateFully(project, ProgressLine("Computing").progress());
    timings.add(nameOf(device.backend()), frame.times);
    return frame;
}

} // namespace

int info(const Options& options)
{
    refuseMissingDevice(options);
    Outputs outputs(options, {options.file}, false);
    TimingLog timings;
    Project project;
    const bool ofProject = isProjectFile(options.file);
    timeFileWork(timings, "info", "read",
                 [&] { project = ofProject ? openProject(options) : projectOfFiles({options.file}, options); });
    writeTimings(outputs, options, timings);
    printFacts(ofProject ? factsOf(project) : describe(*project.datasets.front().data), options.json);
    return 0;
}

int convert(const Options& options)
{
    refuseMissingDevice(options);
    Outputs outputs(options, {options.file}, false);
    TimingLog timings;
    Project project;
    timeFileWork(timings, "convert", "read", [&] { project = projectOfFiles({options.file}, options); });
    const Dataset& dataset = project.datasets.front();
    timeFileWork(timings, "convert", "write",
                 [&] { outputs.write(project, {{{dataset.name, dataset.data}}}, dataset.name, options.output); });
    writeTimings(outputs, options, timings);
    if (options.json) {
        Json facts = factsOf(*dataset.data);
        facts["files"] = outputs.written();
        printFacts(facts, true);
    }
    return 0;
}

int step(const StepType& type, const Options& options)
{
    Step single{.type = &type, .values = valuesOf(options.parameters, type.parameters)};
    const std::unique_ptr<Device> device = openDevice(options.device);
    std::vector<std::string> keys;
    std::vector<fs::path> files;
    for (const StepInput& input : type.inputs) {
        if (const auto file = input.key == "input" ? options.file : options.otherInputs.at(input.key)) {
            keys.push_back(input.key);
            files.emplace_back(*file);
        }
    }
    Outputs outputs(options, files, device->isCuda());
    Project project = projectOfFiles(files, options);
    for (size_t index = 0; index < keys.size(); ++index) {
        single.inputs[keys[index]] = project.datasets[index].name;
    }
    const std::string name = project.add(single);

    TimingLog timings;
    const Frame frame = evaluate(project, *device, timings);
    const DataPointer result = frame.result(name);
    if (!options.output.empty()) {
        outputs.write(project, frame, name, options.output);
    }
    writeTimings(outputs, options, timings);

    const auto* histogram = std::get_if<Histogram>(result.get());
    if (histogram != nullptr && !options.json && options.output.empty()) {
        writeCsv(reportOf(*result), std::cout);
        return 0;
    }
    Json facts = factsOf(*result);
    if (histogram != nullptr && options.output.empty()) {
        facts["histograms"] = seriesOf(*histogram);
    }
    facts["device"] = nameOf(device->backend());
    printFacts(facts, options.json);
    return 0;
}

int run(const Options& options)
{
    const std::unique_ptr<Device> device = openDevice(options.device);
    const Project project = openProject(options);
    Outputs outputs(options, filesOf(project, options), device->isCuda());
    TimingLog timings;
    const Frame frame = evaluate(project, *device, timings);
    outputs.writeAll(project, frame, timings, options.output);
    writeTimings(outputs, options, timings);
    if (!options.json) {
        std::cout << joined(outputs.written(), "\n") << '\n';
        return 0;
    }
    Json facts = {{"device", nameOf(device->backend())}, {"steps", Json::object()}, {"files", outputs.written()}};
    for (const Step& step : project.steps) {
        facts["steps"][step.name] = factsOf(*frame.result(step.name));
    }
    printFacts(facts, true);
    return 0;
}

int compare(const Options& options)
{
    const Project project = openProject(options);
    Outputs outputs(options, filesOf(project, options), false);
    std::unique_ptr<Device> cuda;
    try {
        if (project.steps.empty()) {
            throw Error("the project has no step to compare", Error::Kind::Unavailable);
        }
        cuda = openDevice(DeviceChoice::Cuda);
    } catch (const Error&) {
        printFacts({{"status", "not run"}}, options.json);
        throw;
    }
    const ProjectComparison comparison =
        compareDevices(project, *openDevice(DeviceChoice::Cpu), *cuda, ProgressLine("Comparing").progress());
    TimingLog timings;
    timings.add(nameOf(Backend::Cpu), comparison.firstTimes);
    timings.add(nameOf(Backend::Cuda), comparison.secondTimes);
    writeTimings(outputs, options, timings);

    Json facts = {{"device", cuda->name()}};
    for (const auto& [name, result] : comparison.steps) {
        facts["steps"][name] = factsOf(result);
    }
    facts["status"] = comparison.passed() ? "passed" : "different";
    printFacts(facts, options.json);
    return comparison.passed() ? 0 : 1;
}

} // namespace warpbench::cli
