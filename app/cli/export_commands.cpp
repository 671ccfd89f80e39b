#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "publish/report.h"

#include <iostream>

namespace warpbench::cli {
namespace {

using Writer = std::function<void(const Project&, Device&, Outputs&, TimingLog&, const Progress&)>;

int publish(Options options, const char* label, const Writer& write)
{
    options.hasOneProgressLine = true;
    const std::unique_ptr<Device> device = deviceFor(options);
    const Project project = openProject(options);
    Outputs outputs(options, filesOf(project, options), device->isCuda());
    TimingLog timings;
    write(project, *device, outputs, timings, ProgressLine(label).progress());
    printWarnings(std::exchange(outputs.warnings, {}));
    outputs.writeTimings(timings, project);
    if (options.json) {
        printFacts({{"device", nameOf(device->backend())}, {"files", outputs.written()}}, true);
    } else {
        std::ranges::copy(outputs.written(), std::ostream_iterator<std::string>(std::cout, "\n"));
    }
    return 0;
}

} // namespace

int render(const Options& options)
{
    return publish(options, "Rendering", [&options](const Project& project, auto&... rest) {
        writeShot(project, options.shot, options.output, rest...);
    });
}

int report(const Options& options)
{
    return publish(options, "Reporting", [&options](const Project& project, auto&... rest) {
        writeReport(project, std::filesystem::path(options.file).stem(), options.output, rest...);
    });
}

} // namespace warpbench::cli
