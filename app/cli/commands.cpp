#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/tabulate.h"
#include "core/text.h"
#include "io/describe.h"
#include "io/files.h"
#include "io/project_file.h"
#include "publish/facts.h"

#include <iostream>

namespace warpbench::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

// Commands that run no kernel time their reading and writing instead.
template <class Work>
void timeFileWork(TimingLog& timings, const char* command, const char* action, const Work& work)
{
    const double start = clockMilliseconds();
    work();
    timings.add(nameOf(Backend::Cpu), {{command, action, clockMilliseconds() - start, start}});
}

// They need no device either, and starting CUDA takes longer than most of them do.
void refuseMissingDevice(const Options& options)
{
    if (options.device == DeviceChoice::Cuda) {
        deviceFor(options);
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
    outputs.writeTimings(timings, project);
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
    outputs.writeTimings(timings, project);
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
    const std::unique_ptr<Device> device = deviceFor(options);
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
    outputs.writeTimings(timings, project);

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
    const std::unique_ptr<Device> device = deviceFor(options);
    const Project project = openProject(options);
    Outputs outputs(options, filesOf(project, options), device->isCuda());
    TimingLog timings;
    const Frame frame = evaluate(project, *device, timings);
    outputs.writeAll(project, frame, timings, options.output);
    outputs.writeTimings(timings, project);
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

} // namespace warpbench::cli
