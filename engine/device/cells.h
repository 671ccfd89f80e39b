#pragma once

#include "device/device.h"
#include "device/parallel.h"

#include <atomic>
#include <optional>

// The numeric cells of a table as kernels read them: cells(series, item), where a series is a column or,
// once transposed, a row. A missing cell is NaN.
namespace warpbench {

// Float32 values at regular steps in one block, which need no look-up for each cell.
struct MatrixCells {
    using Real = float;

    const float* first;
    size_t seriesStride; // in values
    size_t itemStride;

    WB_HD float operator()(size_t series, size_t item) const
    {
        return first[series * seriesStride + item * itemStride];
    }
    // Whether memory holds neighbouring series closer together than neighbouring items.
    bool interleaved() const { return seriesStride < itemStride; }
    MatrixCells transposed() const { return {first, itemStride, seriesStride}; }
};

// Any columns.
struct ColumnCells {
    using Real = double;

    const ColumnView* columns;
    bool byRow = false;

    WB_HD double operator()(size_t series, size_t item) const
    {
        return columns[byRow ? item : series][byRow ? series : item];
    }
    bool interleaved() const { return byRow; }
    ColumnCells transposed() const { return {columns, !byRow}; }
};

// With `every` above 1 only the last column and one in so many are looked at. The answer is then a guess, though
// one that is safe to read.
inline std::optional<MatrixCells> asMatrix(Device& device, std::span<const Column> columns, size_t every = 1)
{
    const Column& first = columns.front();
    const size_t step = columns.size() > 1 ? columns[1].offset - first.offset : first.values.size();
    const auto fits = [&](size_t index) {
        const Column& column = columns[index];
        return column.type == ScalarType::Float32 && column.isNumeric() && column.isAsStored() &&
               column.missing.empty() && column.values == first.values && column.stride == first.stride &&
               column.offset >= first.offset && column.offset - first.offset == index * step;
    };
    std::atomic<bool> allFit = fits(columns.size() - 1);
    constexpr size_t columnsPerTask = 2048;
    parallelFor(divideRoundingUp(columns.size(), every), columnsPerTask, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end && allFit; ++index) {
            if (!fits(index * every)) {
                allFit = false;
            }
        }
    });
    if (!allFit) {
        return std::nullopt;
    }
    return MatrixCells{reinterpret_cast<const float*>(device.read(first).first), step / sizeof(float),
                       first.stride / sizeof(float)};
}

// What ColumnCells point to.
inline Array<ColumnView> uploadViews(Device& device, std::span<const Column> columns)
{
    std::vector<ColumnView> views;
    views.reserve(columns.size());
    for (const Column& column : columns) {
        views.push_back(device.read(column));
    }
    return device.upload(views);
}

// Calls `visitor` with the cells of one or more columns, in the quickest form that fits them.
template <class Visitor>
auto visitCells(Device& device, std::span<const Column> columns, const Visitor& visitor)
{
    if (const std::optional<MatrixCells> matrix = asMatrix(device, columns)) {
        return visitor(*matrix);
    }
    const Array<ColumnView> onDevice = uploadViews(device, columns);
    return visitor(ColumnCells{device.read(onDevice).data()});
}

} // namespace warpbench
