#include "device/cells.h"
#include "device/extent.h"
#include "device/reduce.h"
#include "measure/exact_sum.h"
#include "measure/measure.h"

namespace warpbench {
namespace {

template <class Cells>
struct SumColumns {
    struct Value {
        PartialSum sum;
        uint64_t count = 0;
        Extent<typename Cells::Real> extent;
    };

    Cells cells;
    WideSum* sums;

    WB_HD void add(Value& total, size_t column, size_t row) const
    {
        const auto value = cells(column, row);
        if (std::isfinite(value)) {
            total.sum.add(value, sums[column]);
            total.extent.add(value);
            ++total.count;
        }
    }
    WB_HD void merge(Value& total, const Value& other, size_t column) const
    {
        total.sum.merge(other.sum, sums[column]);
        total.extent.merge(other.extent);
        total.count += other.count;
    }
    WB_HD void finish(const Value& total, size_t column) const { total.sum.finish(sums[column]); }
};

template <class Cells>
struct SumDeviations {
    struct Value {
        PartialSum sum;
        PartialSum squares;
    };

    Cells cells;
    const double* centers;
    WideSum* sums;
    WideSum* squares;

    WB_HD void add(Value& total, size_t column, size_t row) const
    {
        const auto value = cells(column, row);
        if (std::isfinite(value)) {
            const double deviation = value - centers[column];
            total.sum.add(deviation, sums[column]);
            total.squares.add(deviation * deviation, squares[column]);
        }
    }
    WB_HD void merge(Value& total, const Value& other, size_t column) const
    {
        total.sum.merge(other.sum, sums[column]);
        total.squares.merge(other.squares, squares[column]);
    }
    WB_HD void finish(const Value& total, size_t column) const
    {
        total.sum.finish(sums[column]);
        total.squares.finish(squares[column]);
    }
};

} // namespace

std::vector<ColumnTotal> totalsOf(Device& device, std::span<const Column> columns)
{
    std::vector<ColumnTotal> totals(columns.size());
    if (columns.empty()) {
        return totals;
    }
    Array<WideSum> sums = device.allocateZeroed<WideSum>(columns.size());
    visitCells(device, columns, [&]<class Cells>(const Cells& cells) {
        const auto values = reduce(device, "sum columns", columns.size(), columns.front().rows,
                                   SumColumns<Cells>{cells, sums.writable().data()});
        for (size_t column = 0; column < totals.size(); ++column) {
            const auto& value = values.host()[column];
            totals[column] = {value.count, value.extent.low(), value.extent.high(), sums.host()[column].rounded()};
        }
    });
    return totals;
}

std::vector<ColumnSpread> spreadsOf(Device& device, std::span<const Column> columns, const std::vector<double>& centers)
{
    std::vector<ColumnSpread> spreads(columns.size());
    if (columns.empty()) {
        return spreads;
    }
    const Array<double> centersOnDevice = device.upload(centers);
    Array<WideSum> sums = device.allocateZeroed<WideSum>(2 * columns.size());
    WideSum* first = sums.writable().data();
    visitCells(device, columns, [&]<class Cells>(const Cells& cells) {
        reduce(device, "sum deviations", columns.size(), columns.front().rows,
               SumDeviations<Cells>{cells, device.read(centersOnDevice).data(), first, first + columns.size()});
    });
    for (size_t column = 0; column < spreads.size(); ++column) {
        spreads[column] = {sums.host()[column].rounded(), sums.host()[columns.size() + column].rounded()};
    }
    return spreads;
}

} // namespace warpbench
