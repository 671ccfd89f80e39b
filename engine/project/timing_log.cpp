#include "project/timing_log.h"

#include "core/message.h"

#include <cmath>

namespace warpbench {
namespace {

constexpr size_t runsKept = 256;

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

} // namespace

double percentileOf(std::vector<double> times, double share)
{
    if (times.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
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

} // namespace warpbench
