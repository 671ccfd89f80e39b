#include "project/timing_log.h"

#include "core/text.h"

#include <cmath>

namespace warpbench {
namespace {

constexpr size_t runsKept = 256;

double medianOf(const std::deque<double>& times)
{
    std::vector<double> sorted(times.begin(), times.end());
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

// Digits below a tenth of a microsecond are noise.
double rounded(double milliseconds)
{
    return std::round(milliseconds * 1e4) / 1e4;
}

template <class Number>
Column columnOf(const char* name, const std::vector<KernelStatistics>& rows, Number KernelStatistics::* member)
{
    Array<Number> values(rows.size());
    std::ranges::transform(rows, values.writable().begin(), member);
    return Column::of(name, values);
}

} // namespace

void TimingLog::add(const std::string& device, const std::vector<StepTime>& times)
{
    for (const StepTime& time : times) {
        const auto found = std::ranges::find_if(m_kernels, [&](const Kernel& kernel) {
            const KernelStatistics& known = kernel.statistics;
            return known.step == time.step && known.kernel == time.kernel && known.device == device;
        });
        Kernel& kernel =
            found != m_kernels.end() ? *found : m_kernels.emplace_back(Kernel{{time.step, time.kernel, device}});
        ++kernel.statistics.runs;
        kernel.latest.push_back(time.milliseconds);
        if (kernel.latest.size() > runsKept) {
            kernel.latest.pop_front();
        }
    }
}

void TimingLog::keepOnly(const std::vector<std::string>& steps)
{
    std::erase_if(m_kernels, [&steps](const Kernel& kernel) {
        return std::ranges::find(steps, kernel.statistics.step) == steps.end();
    });
}

std::vector<KernelStatistics> TimingLog::statistics() const
{
    std::vector<KernelStatistics> rows;
    for (const Kernel& kernel : m_kernels) {
        KernelStatistics& row = rows.emplace_back(kernel.statistics);
        row.medianMilliseconds = rounded(medianOf(kernel.latest));
        row.lastMilliseconds = rounded(kernel.latest.back());
    }
    return rows;
}

Table TimingLog::table() const
{
    const std::vector<KernelStatistics> rows = statistics();
    return {{Column::ofText("step", namesOf(rows, &KernelStatistics::step)),
             Column::ofText("kernel", namesOf(rows, &KernelStatistics::kernel)),
             Column::ofText("device", namesOf(rows, &KernelStatistics::device)),
             columnOf("runs", rows, &KernelStatistics::runs),
             columnOf("median_ms", rows, &KernelStatistics::medianMilliseconds),
             columnOf("last_ms", rows, &KernelStatistics::lastMilliseconds)}};
}

} // namespace warpbench
