#include "project/timing_log.h"

#include "core/message.h"
#include "core/text.h"
#include "project/project.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace warpbench {
namespace {

constexpr size_t runsKept = 256;
constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

// Digits below a tenth of a microsecond are noise.
double rounded(double milliseconds)
{
    return std::round(milliseconds * 1e4) / 1e4;
}

double medianRate(const std::deque<StepTime>& times, uint64_t Workload::* amount)
{
    std::vector<double> rates;
    for (const StepTime& time : times) {
        if (time.workload.*amount > 0 && time.milliseconds > 0) {
            rates.push_back(1e3 * static_cast<double>(time.workload.*amount) / time.milliseconds);
        }
    }
    return std::round(percentileOf(rates, 0.5));
}

template <class Projection>
Column columnOf(const char* name, const std::vector<KernelStatistics>& rows, const Projection& projection)
{
    Array<std::decay_t<std::invoke_result_t<Projection, KernelStatistics>>> values(rows.size());
    std::ranges::transform(rows, values.writable().begin(), projection);
    return Column::of(name, values);
}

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

const char* nameOf(Activity activity)
{
    constexpr std::array names = {"compute", "transfer", "draw"};
    return names.at(static_cast<size_t>(activity));
}

} // namespace

double percentileOf(std::vector<double> times, double share)
{
    if (times.empty()) {
        return unknown;
    }
    std::ranges::sort(times);
    const double place = share * static_cast<double>(times.size() - 1);
    return std::lerp(times[static_cast<size_t>(place)], times[static_cast<size_t>(std::ceil(place))],
                     place - std::floor(place));
}

const char* KernelStatistics::method() const
{
    if (activity == Activity::Draw) {
        return translatable("OpenGL timer query");
    }
    const bool inStream = step == TimingLog::viewStep ? activity == Activity::Compute : device == nameOf(Backend::Cuda);
    return inStream ? translatable("CUDA events") : translatable("host clock");
}

void TimingLog::record(const std::string& device, const StepTime& time)
{
    const auto found = std::ranges::find_if(m_kernels, [&](const Kernel& kernel) {
        const KernelStatistics& known = kernel.statistics;
        return known.step == time.step && known.kernel == time.kernel && known.device == device;
    });
    Kernel& kernel = found != m_kernels.end()
                         ? *found
                         : m_kernels.emplace_back(Kernel{{time.step, time.kernel, device, time.activity}});
    ++kernel.statistics.runs;
    kernel.latest.push_back(time);
    if (kernel.latest.size() > runsKept) {
        kernel.latest.pop_front();
    }
}

void TimingLog::add(const std::string& device, const std::vector<StepTime>& times)
{
    if (!times.empty()) {
        m_lastKernels.clear();
    }
    for (const StepTime& time : times) {
        record(device, time);
        // Where frames came together, a kernel's second run starts a later one.
        if (std::ranges::any_of(m_lastKernels, [&time](const StepTime& earlier) {
                return earlier.step == time.step && earlier.kernel == time.kernel;
            })) {
            m_lastKernels.clear();
        }
        m_lastKernels.push_back(time);
        m_viewSinceThen.clear();
    }
}

void TimingLog::addViewTimes(const std::string& device, const std::vector<StepTime>& times)
{
    for (const StepTime& time : times) {
        record(device, time);
        const bool drawn = !m_viewSinceThen.empty() && m_viewSinceThen.back().activity == Activity::Draw;
        // A frame that changed nothing in the view is not drawn, and what is drawn much later is no part of it.
        constexpr double longestWait = 500;
        const auto follows = [&time](const StepTime& kernel) {
            return time.start >= kernel.start && time.start < kernel.start + kernel.milliseconds + longestWait;
        };
        if (!drawn && !m_lastKernels.empty() && follows(m_lastKernels.back())) {
            m_viewSinceThen.push_back(time);
        }
    }
}

void TimingLog::keepOnly(const std::vector<std::string>& steps)
{
    std::erase_if(m_kernels, [&steps](const Kernel& kernel) {
        return kernel.statistics.step != viewStep && std::ranges::find(steps, kernel.statistics.step) == steps.end();
    });
}

std::vector<KernelStatistics> TimingLog::statistics() const
{
    std::vector<KernelStatistics> rows;
    for (const Kernel& kernel : m_kernels) {
        KernelStatistics& row = rows.emplace_back(kernel.statistics);
        std::ranges::transform(kernel.latest, std::back_inserter(row.history), &StepTime::milliseconds);
        row.medianMilliseconds = rounded(percentileOf(row.history, 0.5));
        row.p95Milliseconds = rounded(percentileOf(row.history, 0.95));
        row.lastMilliseconds = rounded(row.history.back());
        row.itemsPerSecond = medianRate(kernel.latest, &Workload::items);
        row.bytesPerSecond = medianRate(kernel.latest, &Workload::bytes);
        row.bytesEstimated = kernel.latest.back().workload.estimated;
    }
    return rows;
}

std::vector<StepTime> TimingLog::lastFrame() const
{
    std::vector<StepTime> times = m_lastKernels;
    times.insert(times.end(), m_viewSinceThen.begin(), m_viewSinceThen.end());
    return times;
}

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
    const auto text = [&rows](const char* name, const auto& projection) {
        return Column::ofText(name, namesOf(rows, projection));
    };
    return {{text("step", &Row::step), text("kernel", &Row::kernel), text("device", &Row::device),
             columnOf("runs", rows, &Row::runs), columnOf("median_ms", rows, &Row::medianMilliseconds),
             columnOf("last_ms", rows, &Row::lastMilliseconds), columnOf("p95_ms", rows, &Row::p95Milliseconds),
             columnOf("items_per_s", rows, &Row::itemsPerSecond), columnOf("bytes_per_s", rows, &Row::bytesPerSecond),
             columnOf("bandwidth_share", rows, share), text("bytes_are", bytesAre),
             text("activity", [](const Row& row) { return nameOf(row.activity); }), text("timed_by", &Row::method),
             text("device_name", [&devices](const Row& row) { return devices.at(row.device).name; }),
             text("driver", [&devices](const Row& row) { return devices.at(row.device).driver; }),
             text("parameters", [&project](const Row& row) { return parametersOf(project.step(row.step)); })}};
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
                              {"ts", 1e3 * rounded(time.start - origin)},
                              {"dur", 1e3 * rounded(time.milliseconds)},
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
