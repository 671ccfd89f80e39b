#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/tabulate.h"
#include "io/files.h"

#include <format>
#include <iostream>

namespace warpbench::cli {
namespace {

using Json = nlohmann::ordered_json;

Json factsOf(const SweepPoint& point)
{
    Json facts = {{"values", Json::object()}, {"kernels", Json::array()}, {"quantities", point.quantities}};
    for (const Assignment& assignment : point.assignments) {
        facts["values"][assignment.target] = assignment.value;
    }
    for (const KernelStatistics& kernel : point.kernels) {
        facts["kernels"].push_back({{"step", kernel.step},
                                    {"kernel", kernel.kernel},
                                    {"runs", kernel.runs},
                                    {"median_ms", kernel.medianMilliseconds},
                                    {"p95_ms", kernel.p95Milliseconds}});
    }
    return facts;
}

// Returns the exit status.
int judge(const std::vector<SweepPoint>& points, const Table& baseline, const Options& options, Json& facts)
{
    BaselineCheck check;
    try {
        check = checkBaseline(points, baseline, options.slowdownPercent / 100);
    } catch (const Error& error) {
        throw error.within(options.baseline);
    }
    facts["slowdowns"] = Json::array();
    for (const Slowdown& slowdown : check.slowdowns) {
        std::cerr << std::format("slower: {}: {} ms, and {} ms in the baseline\n", slowdown.what, slowdown.milliseconds,
                                 slowdown.baselineMilliseconds);
        facts["slowdowns"].push_back({{"row", slowdown.what},
                                      {"baseline_ms", slowdown.baselineMilliseconds},
                                      {"median_ms", slowdown.milliseconds}});
    }
    const int status = check.compared == 0 ? 3 : (check.slowdowns.empty() ? 0 : 1);
    facts["status"] = std::array{"passed", "slower", "", "not run"}.at(status);
    std::cerr << std::format("{}: {} of {} rows are more than {}% slower than the baseline, which lacks {} more\n",
                             facts["status"].get<std::string>(), check.slowdowns.size(), check.compared,
                             options.slowdownPercent, check.unmatched);
    return status;
}

} // namespace

int sweep(const Options& options)
{
    const std::unique_ptr<Device> device = deviceFor(options);
    const Project project = openProject(options);
    std::vector<std::filesystem::path> inputs = filesOf(project, options);
    std::optional<Table> baseline;
    if (!options.baseline.empty()) {
        baseline = tableOf(readFile(inputs.emplace_back(options.baseline)).data);
    }
    Outputs outputs(options, inputs, device->isCuda());
    TimingLog timings;
    const std::vector<SweepPoint> points =
        runSweep(project, *device, options.sweep, ProgressLine("Sweeping").progress(), &timings);
    if (!options.output.empty()) {
        outputs.write(points, options.output);
        std::cout << (options.json ? "" : options.output + '\n');
    } else if (!options.json) {
        writeCsv(sweepTable(points, options.sweep.reported), std::cout);
    }
    outputs.writeTimings(timings, project);

    Json facts = {{"device", nameOf(device->backend())}, {"device_name", device->name()}, {"driver", device->driver()}};
    for (const SweepPoint& point : points) {
        facts["points"].push_back(factsOf(point));
    }
    const int status = baseline ? judge(points, *baseline, options, facts) : 0;
    if (options.json) {
        printFacts(facts, true);
    }
    return status;
}

} // namespace warpbench::cli
