#pragma once

#include "device/device.h"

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

inline std::optional<MatrixCells> asMatrix(Device& device, std::span<const Column> columns)
{
    const Column& first = columns.front();
    const size_t step = columns.size() > 1 ? columns[1].offset - first.offset : first.values.size();
    for (size_t index = 0; index < columns.size(); ++index) {
        const Column& column = columns[index];
        if (column.type != ScalarType::Float32 || !column.isAsStored() || !column.missing.empty() ||
            column.values != first.values || column.stride != first.stride || column.offset < first.offset ||
            column.offset - first.offset != index * step) {
            return std::nullopt;
        }
    }
    return MatrixCells{reinterpret_cast<const float*>(device.read(first).first), step / sizeof(float),
                       first.stride / sizeof(float)};
}

// Calls `visitor` with the cells of one or more columns, in the quickest form that fits them.
template <class Visitor>
auto visitCells(Device& device, std::span<const Column> columns, const Visitor& visitor)
{
    if (const std::optional<MatrixCells> matrix = asMatrix(device, columns)) {
        return visitor(*matrix);
    }
    std::vector<ColumnView> views;
    views.reserve(columns.size());
    for (const Column& column : columns) {
        views.push_back(device.read(column));
    }
    const Array<ColumnView> onDevice = device.upload(views);
    return visitor(ColumnCells{device.read(onDevice).data()});
}

} // namespace warpbench
