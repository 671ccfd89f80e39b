#include "core/column_of.h"
#include "project/project.h"
#include "project/timing_log.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace warpbench {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

std::string parametersOf(const Step* step)
{
    if (step == nullptr) {
        return {};
    }
    const auto setting = [step](const Parameter& parameter) {
        return parameter.key + "=" + toText(parameter.valueIn(step->values));
    };
    return joined(namesOf(step->type->parameters, setting), " ");
}

struct DeviceFacts {
    std::string name;
    std::string driver;
    double bandwidth = unknown;
};

DeviceFacts factsOf(const std::string& backend, bool withBandwidth)
{
    DeviceFacts facts;
    try {
        const std::unique_ptr<Device> device = openDevice(deviceChoiceNamed(backend));
        facts = {device->name(), device->driver()};
        facts.bandwidth = withBandwidth ? memoryBandwidth(device->backend()) : unknown;
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a device that is lost or full must not cost the times
    }
    return facts;
}

double microsecondsOf(double milliseconds)
{
    return std::round(milliseconds * 1e4) / 10;
}

const char* nameOf(Activity activity)
{
    constexpr std::array names = {"compute", "transfer", "draw"};
    return names.at(static_cast<size_t>(activity));
}

} // namespace

Table TimingLog::table(const Project& project) const
{
    using Row = KernelStatistics;
    const std::vector<Row> rows = statistics();
    const bool anyBytes = std::ranges::any_of(rows, [](const Row& row) { return row.bytesPerSecond > 0; });
    std::map<std::string, DeviceFacts> devices;
    for (const Row& row : rows) {
        if (!devices.contains(row.device)) {
            devices[row.device] = factsOf(row.device, anyBytes);
        }
    }
    const auto share = [&devices](const Row& row) {
        return row.activity == Activity::Compute
                   ? std::round(1e3 * row.bytesPerSecond / devices.at(row.device).bandwidth) / 1e3
                   : unknown;
    };
    const auto bytesAre = [](const Row& row) {
        return std::isnan(row.bytesPerSecond) ? "" : (row.bytesEstimated ? "estimated" : "counted");
    };
    return {
        {columnOf("step", rows, &Row::step), columnOf("kernel", rows, &Row::kernel),
         columnOf("device", rows, &Row::device), columnOf("runs", rows, &Row::runs),
         columnOf("median_ms", rows, &Row::medianMilliseconds), columnOf("last_ms", rows, &Row::lastMilliseconds),
         columnOf("p95_ms", rows, &Row::p95Milliseconds), columnOf("items_per_s", rows, &Row::itemsPerSecond),
         columnOf("bytes_per_s", rows, &Row::bytesPerSecond), columnOf("bandwidth_share", rows, share),
         columnOf("bytes_are", rows, bytesAre),
         columnOf("activity", rows, [](const Row& row) { return nameOf(row.activity); }),
         columnOf("timed_by", rows, &Row::method),
         columnOf("device_name", rows, [&devices](const Row& row) { return devices.at(row.device).name; }),
         columnOf("driver", rows, [&devices](const Row& row) { return devices.at(row.device).driver; }),
         columnOf("parameters", rows, [&project](const Row& row) { return parametersOf(project.step(row.step)); })}};
}

std::string TimingLog::trace() const
{
    using Json = nlohmann::ordered_json;
    double origin = std::numeric_limits<double>::infinity();
    for (const Kernel& kernel : m_kernels) {
        origin = std::min(origin, kernel.latest.front().start);
    }
    // A process for each device, with a thread for each activity of the steps and of the view.
    Json events = Json::array();
    std::set<std::pair<int, int>> tracks;
    for (const auto& [row, latest] : m_kernels) {
        const int process = row.device == nameOf(Backend::Cuda) ? 2 : 1;
        const bool ofView = row.step == viewStep;
        const int thread = 10 * process + static_cast<int>(row.activity) + (ofView ? 3 : 0);
        if (tracks.emplace(process, thread).second) {
            events.push_back(
                {{"ph", "M"}, {"pid", process}, {"name", "process_name"}, {"args", {{"name", row.device}}}});
            events.push_back({{"ph", "M"},
                              {"pid", process},
                              {"tid", thread},
                              {"name", "thread_name"},
                              {"args", {{"name", std::string(ofView ? "view " : "") + nameOf(row.activity)}}}});
        }
        for (const StepTime& time : latest) {
            events.push_back({{"ph", "X"},
                              {"pid", process},
                              {"tid", thread},
                              {"name", time.kernel},
                              {"cat", nameOf(time.activity)},
                              {"ts", microsecondsOf(time.start - origin)},
                              {"dur", microsecondsOf(time.milliseconds)},
                              {"args",
                               {{"step", time.step},
                                {"items", time.workload.items},
                                {"bytes", time.workload.bytes},
                                {"timed_by", row.method()}}}});
        }
    }
    return Json{{"displayTimeUnit", "ms"}, {"traceEvents", events}}.dump(-1, ' ', false,
                                                                         Json::error_handler_t::replace) +
           '\n';
}

} // namespace warpbench
