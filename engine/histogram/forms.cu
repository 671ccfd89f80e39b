#include "core/bin_edges.h"
#include "core/error.h"
#include "core/message.h"
#include "device/launch.h"
#include "histogram/kernels.h"
#include "measure/exact_sum.h"

namespace warpbench {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

struct FindInfinity {
    ColumnView weights;
    uint64_t* firstRow;

    WB_HD void operator()(size_t row) const
    {
        if (std::isinf(weights[row])) {
            atomic::min(*firstRow, row);
        }
    }
};

struct WeighRows {
    ColumnView weights;
    ColumnView counts;
    size_t slots;
    double* sums;

    WB_HD void operator()(size_t index) const
    {
        const double weight = weights[index / slots];
        sums[index] = std::isnan(weight) || counts[index] == 0 ? 0 : weight * counts[index];
    }
};

struct WeighCells {
    const ColumnView* columns;
    size_t columnCount;
    ColumnView weights;
    Binnings<double>::View binnings;
    size_t perColumn;
    WideSum* sums;

    WB_HD void operator()(size_t cell) const
    {
        const size_t row = cell / columnCount;
        const size_t column = cell % columnCount;
        if (const double weight = weights[row]; !std::isnan(weight)) {
            sums[column * perColumn + binnings[column].slotOf(columns[column][row])].add(weight);
        }
    }
};

struct FindJointSlots {
    ColumnView first;
    ColumnView second;
    Binnings<double>::View binnings;
    uint32_t slots;
    float* found;

    WB_HD void operator()(size_t row) const
    {
        found[row] = static_cast<float>(binnings[1].slotOf(second[row]) * slots + binnings[0].slotOf(first[row]));
    }
};

// A call for each series, which adds its bins in order.
struct Reform {
    ColumnView heights;
    Binnings<double>::View binnings;
    HistogramForm form;
    int bins;
    size_t slots;
    double* values;

    WB_HD void operator()(size_t series) const
    {
        double* own = values + series * slots;
        double total = 0;
        for (int bin = 0; bin < bins; ++bin) {
            total += heights[series * slots + bin];
            own[bin] = total;
        }
        const Binning<double> binning = binnings[series];
        for (int bin = 0; bin < bins && form != HistogramForm::Cumulative; ++bin) {
            const double part =
                form == HistogramForm::Density ? heights[series * slots + bin] / binning.widthOf(bin) : own[bin];
            own[bin] = definite(part / total);
        }
        for (size_t tally = bins; tally < slots; ++tally) {
            own[tally] = notANumber;
        }
    }

    // The back ends' own NaNs differ in their bits.
    WB_HD static double definite(double value) { return std::isnan(value) ? notANumber : value; }
};

struct JointDensity {
    ColumnView heights;
    const double* runningTotals;
    Binnings<double>::View binnings;
    int bins;
    size_t slots;
    double* values;

    WB_HD void operator()(size_t series) const
    {
        double total = 0;
        for (int other = 0; other < bins; ++other) {
            total += runningTotals[other * slots + bins - 1];
        }
        const auto second = static_cast<int>(series);
        for (int bin = 0; bin < static_cast<int>(slots); ++bin) {
            const size_t index = series * slots + bin;
            values[index] =
                bin < bins && second < bins
                    ? Reform::definite(heights[index] / binnings[0].widthOf(bin) / binnings[1].widthOf(second) / total)
                    : notANumber;
        }
    }
};

void requireNoInfinity(Device& device, const Column& weights)
{
    Array<uint64_t> row = device.upload(std::vector<uint64_t>{weights.rows});
    {
        const KernelTimer timer(device, "weigh", passOver(weights));
        forEach(device, "weigh", weights.rows, FindInfinity{device.read(weights), row.writable().data()});
    }
    if (const uint64_t found = row.at(0); found < weights.rows) {
        throw Error(phrase("the weight '{}' is infinite in row {}", weights.name, found));
    }
}

} // namespace

Column weighCells(Device& device, const CountPlan& plan, const Column& weights, const Column& counts)
{
    requireNoInfinity(device, weights);
    const size_t slots = plan.rule.slots();
    if (plan.by == HistogramBy::Row) {
        Array<double> sums = device.allocate<double>(counts.rows);
        const KernelTimer timer(device, "weigh", passOver(counts, sizeof(double)));
        forEach(device, "weigh", counts.rows,
                WeighRows{device.read(weights), device.read(counts), slots, sums.writable().data()});
        return Column::of(translatable("weight"), sums);
    }
    const Binnings<double> binnings(device, plan.ranges, plan.rule);
    const Array<ColumnView> views = uploadViews(device, plan.source.columns);
    Array<WideSum> exact = device.allocateZeroed<WideSum>(counts.rows);
    {
        const KernelTimer timer(device, "weigh", passOver(plan.source.columns, sizeOf(weights.type)));
        forEach(device, "weigh", plan.rows() * views.size(),
                WeighCells{device.read(views).data(), views.size(), device.read(weights), binnings.view(),
                           plan.by == HistogramBy::Column ? slots : 0, exact.writable().data()});
    }
    Array<double> sums(counts.rows);
    std::ranges::transform(exact.host(), sums.writable().begin(), &WideSum::rounded);
    return Column::of(translatable("weight"), sums);
}

Column jointSlots(Device& device, std::span<const Column> pair, const std::vector<DVec2>& ranges, const BinRule& rule)
{
    const Binnings<double> binnings(device, ranges, rule);
    Array<float> slots = device.allocate<float>(pair[0].rows);
    const KernelTimer timer(device, "pair bins", passOver(pair, sizeof(float)));
    forEach(device, "pair bins", slots.size(),
            FindJointSlots{device.read(pair[0]), device.read(pair[1]), binnings.view(), rule.slots(),
                           slots.writable().data()});
    return Column::of("slot", slots);
}

Column formOf(Device& device, const Histogram& histogram, HistogramForm form)
{
    const BinRule rule{histogram.bins, histogram.logarithmic};
    const Binnings<double> binnings(device, histogram.ranges, rule);
    const ColumnView heights = device.read(heightsOf(histogram));
    const size_t grain = divideRoundingUp(4096, rule.slots());
    Array<double> values = device.allocate<double>(histogram.counts.rows);
    forEach(device, "histogram form", histogram.series,
            Reform{heights, binnings.view(), histogram.joint ? HistogramForm::Cumulative : form, rule.bins,
                   rule.slots(), values.writable().data()},
            grain);
    if (histogram.joint) {
        const Binnings<double> both(device, {histogram.ranges.front(), histogram.joint->range}, rule);
        Array<double> density = device.allocate<double>(values.size());
        forEach(device, "histogram form", histogram.series,
                JointDensity{heights, device.read(values).data(), both.view(), rule.bins, rule.slots(),
                             density.writable().data()},
                grain);
        values = density;
    }
    constexpr std::array names = {translatable("count"), translatable("density"), translatable("cumulative"),
                                  translatable("cumulative_share")};
    return Column::of(names.at(static_cast<size_t>(form)), values);
}

} // namespace warpbench
