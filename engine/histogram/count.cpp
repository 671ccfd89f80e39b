#include "histogram/counting.h"

namespace warpbench {
namespace {

Column allocateCounts(Device& device, const CountPlan& plan, bool cleared, Totals& totals)
{
    const size_t size = plan.series() * plan.rule.slots();
    if (plan.rows() * plan.source.columns.size() > plan.series() * std::numeric_limits<uint32_t>::max()) {
        Array<uint64_t> counts = device.allocateZeroed<uint64_t>(size);
        totals.wide = counts.writable().data();
        return Column::of("count", counts);
    }
    Array<uint32_t> counts = cleared ? device.allocateZeroed<uint32_t>(size) : device.allocate<uint32_t>(size);
    totals.narrow = counts.writable().data();
    return Column::of("count", counts);
}

template <class Cells>
Column count(Device& device, const CountPlan& plan, const Cells& cells)
{
    size_t capacity = std::max<size_t>(plan.rule.slots(), 16384);
#ifdef WARPBENCH_CUDA
    capacity = device.isCuda() ? sharedCapacity() : capacity;
#endif
    const Binnings<typename Cells::Real> binnings(device, plan.ranges, plan.rule);
    Counting<Cells> job{cells, Tiling(plan.source, plan.by, plan.rule.slots(), device, capacity), binnings.view()};
    Workload workload = plan.source.workload();
    workload.bytes += plan.series() * plan.rule.slots() * sizeof(uint32_t);
    const KernelTimer timer(device, "histogram", workload);
    Column counts = allocateCounts(device, plan, !job.tiling.writesTotals(), job.totals);
#ifdef WARPBENCH_CUDA
    if (device.isCuda()) {
        countOnGpu(device, job);
        return counts;
    }
#endif
    countOnHost(job);
    return counts;
}

} // namespace

Column countCells(Device& device, const CountPlan& plan)
{
    if (plan.rows() == 0) {
        return Column::of("count", device.allocateZeroed<uint32_t>(plan.series() * plan.rule.slots()));
    }
    if (const auto all = plan.by == HistogramBy::All ? plan.source.flattened() : std::nullopt) {
        return countCells(device, {sourceOf(device, {&*all, 1}), plan.by, plan.ranges, plan.rule});
    }
    const auto canEstimate = [&plan](const DVec2& range) { return Binning<float>::canEstimate(range, plan.rule); };
    if (plan.source.matrix && std::ranges::all_of(plan.ranges, canEstimate)) {
        return count(device, plan, *plan.source.matrix);
    }
    const Array<ColumnView> views = uploadViews(device, plan.source.columns);
    return count(device, plan, ColumnCells{device.read(views).data()});
}

} // namespace warpbench
