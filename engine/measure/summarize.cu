#include "device/cells.h"
#include "device/column_workload.h"
#include "device/extent.h"
#include "device/reduce.h"
#include "measure/exact_sum.h"
#include "measure/measure.h"

namespace warpbench {
namespace {

// All that is found for a column, together so that one copy fetches it.
struct ColumnSums {
    WideSum sum;
    uint64_t count;
    double minimum;
    double maximum;
};

// An item is a batch of rows, whose loads are all in flight together.
template <class Cells>
struct SumColumns {
    using Real = Cells::Real;
    static constexpr int batchSize = 16;
    static constexpr size_t lanes = 32;

    struct Value {
        PartialSum sum;
        uint64_t count = 0;
        Extent<Real> extent;
    };

    Cells cells;
    size_t rows;
    ColumnSums* sums;

    static size_t batchesOf(size_t rows) { return divideRoundingUp(rows, lanes * batchSize) * lanes; }

    // A warp's batches are interleaved, so that its lanes read neighbouring rows.
    WB_HD static size_t rowOf(size_t batch, int member)
    {
#ifdef __CUDA_ARCH__
        return batch / lanes * (lanes * batchSize) + batch % lanes + member * lanes;
#else
        return batch * batchSize + member;
#endif
    }

    // Finite floats whose exponents lie close enough together add up in a double with no rounding. False otherwise.
    WB_HD bool addAtOnce(Value& total, size_t column, size_t batch) const
    {
        constexpr uint32_t widestExponentRange = 53 - 24 - 4; // a double's bits, less a float's and the carries
        float values[batchSize];
        for (int member = 0; member < batchSize; ++member) {
            values[member] = cells(column, rowOf(batch, member));
        }
        // Magnitudes with the exponent in the top byte. Taking 1 off makes zeros the largest, and so of no account.
        uint32_t largest = 0;
        uint32_t belowSmallest = ~0U;
        Extent<float> extent;
        for (const float value : values) {
            const uint32_t magnitude = std::bit_cast<uint32_t>(value) << 1;
            largest = std::max(largest, magnitude);
            belowSmallest = std::min(belowSmallest, magnitude - 1);
            extent.add(value);
        }
        if (largest >> 24 == 255 || largest >> 24 > (belowSmallest >> 24) + widestExponentRange) {
            return false;
        }
        double quarters[4];
        for (int part = 0; part < 4; ++part) {
            quarters[part] = (double{values[part]} + values[part + 4]) + (double{values[part + 8]} + values[part + 12]);
        }
        total.sum.add((quarters[0] + quarters[2]) + (quarters[1] + quarters[3]), sums[column].sum);
        total.extent.merge(extent);
        total.count += batchSize;
        return true;
    }

    WB_HD void add(Value& total, size_t column, size_t batch) const
    {
        if constexpr (std::is_same_v<Real, float>) {
            if (rowOf(batch, batchSize - 1) < rows && addAtOnce(total, column, batch)) {
                return;
            }
        }
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
        for (int member = 0; member < batchSize && rowOf(batch, member) < rows; ++member) {
            const Real value = cells(column, rowOf(batch, member));
            if (std::isfinite(value)) {
                total.sum.add(value, sums[column].sum);
                total.extent.add(value);
                ++total.count;
            }
        }
    }
    WB_HD void merge(Value& total, const Value& other, size_t column) const
    {
        total.sum.merge(other.sum, sums[column].sum);
        total.extent.merge(other.extent);
        total.count += other.count;
    }
    WB_HD void finish(const Value& total, size_t column) const
    {
        total.sum.finish(sums[column].sum);
        sums[column].count = total.count;
        sums[column].minimum = total.extent.low();
        sums[column].maximum = total.extent.high();
    }
};

template <class Cells>
struct SumSquaredDeviations {
    using Value = PartialSum;

    Cells cells;
    const double* centers;
    WideSum* sums;

    WB_HD void add(PartialSum& sum, size_t column, size_t row) const
    {
        const auto value = cells(column, row);
        if (std::isfinite(value)) {
            const double deviation = value - centers[column];
            sum.add(deviation * deviation, sums[column]);
        }
    }
    WB_HD void merge(PartialSum& sum, const PartialSum& other, size_t column) const { sum.merge(other, sums[column]); }
    WB_HD void finish(const PartialSum& sum, size_t column) const { sum.finish(sums[column]); }
};

ColumnTotal totalOf(ColumnSums found)
{
    ColumnTotal total{found.count, found.minimum, found.maximum, found.sum.rounded(),
                      std::numeric_limits<double>::quiet_NaN()};
    if (found.count > 0) {
        total.mean = found.sum.dividedBy(found.count);
        found.sum.subtractMultiple(total.mean, found.count);
        total.residualSum = found.sum.rounded();
    }
    return total;
}

} // namespace

std::vector<ColumnTotal> totalsOf(Device& device, std::span<const Column> columns)
{
    std::vector<ColumnTotal> totals(columns.size());
    if (columns.empty()) {
        return totals;
    }
    const size_t rows = columns.front().rows;
    Array<ColumnSums> sums = device.allocateZeroed<ColumnSums>(columns.size());
    visitCells(device, columns, [&]<class Cells>(const Cells& cells) {
        const KernelTimer timer(device, "sum columns", passOver(columns));
        reduce(device, "sum", columns.size(), SumColumns<Cells>::batchesOf(rows),
               SumColumns<Cells>{cells, rows, sums.writable().data()});
    });
    std::ranges::transform(sums.host(), totals.begin(), totalOf);
    return totals;
}

std::vector<double> variancesOf(Device& device, std::span<const Column> columns, const std::vector<ColumnTotal>& totals)
{
    std::vector<double> variances(columns.size());
    if (columns.empty()) {
        return variances;
    }
    std::vector<double> means(columns.size());
    std::ranges::transform(totals, means.begin(), &ColumnTotal::mean);
    const Array<double> centers = device.upload(means);
    Array<WideSum> sums = device.allocateZeroed<WideSum>(columns.size());
    visitCells(device, columns, [&]<class Cells>(const Cells& cells) {
        const KernelTimer timer(device, "sum deviations", passOver(columns));
        reduce(device, "sum", columns.size(), columns.front().rows,
               SumSquaredDeviations<Cells>{cells, device.read(centers).data(), sums.writable().data()});
    });
    for (size_t column = 0; column < columns.size(); ++column) {
        const ColumnTotal& total = totals[column];
        // The mean was rounded, which matters where the spread is only a few of its last bits.
        const double offset = total.residualSum / static_cast<double>(total.count);
        const double variance = std::max(sums.host()[column].dividedBy(total.count) - offset * offset, 0.0);
        // A wide sum takes an infinite square for a finite one.
        const double farthest = std::max(total.maximum - total.mean, total.mean - total.minimum);
        variances[column] = std::isinf(farthest * farthest) ? HUGE_VAL : variance;
    }
    return variances;
}

} // namespace warpbench
