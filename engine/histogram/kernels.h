#pragma once

#include "device/cells.h"
#include "device/column_workload.h"
#include "histogram/binning.h"
#include "histogram/histogram.h"

namespace warpbench {

// The values to count: numeric columns of equal length, which may also be known as a matrix.
struct Source {
    std::span<const Column> columns;
    std::optional<MatrixCells> matrix;

    // Whether memory holds the cells of a row together.
    bool interleaved() const
    {
        return columns.size() > 1 && columns[0].values == columns[1].values &&
               columns[0].stride > sizeOf(columns[0].type);
    }
    // Of one pass over the cells.
    Workload workload() const
    {
        const size_t cells = columns.size() * columns.front().rows;
        return matrix ? Workload{cells, cells * sizeof(float)} : passOver(columns);
    }
    // All cells as one column, where they fill a stretch of memory.
    std::optional<Column> flattened() const
    {
        Column all = columns.front();
        const bool byRows = matrix && matrix->seriesStride == 1 && matrix->itemStride == columns.size();
        const bool byColumns = matrix && matrix->itemStride == 1 && matrix->seriesStride == all.rows;
        if (columns.size() == 1 || (!byRows && !byColumns)) {
            return std::nullopt;
        }
        all.rows *= columns.size();
        all.stride = sizeof(float);
        return all;
    }
};

inline Source sourceOf(Device& device, std::span<const Column> columns)
{
    return {columns, asMatrix(device, columns)};
}

// Each column's lowest and highest finite value; the first is above the second where it has none.
std::vector<DVec2> finiteRanges(Device& device, const Source& source, bool positiveOnly);

// What is to be counted, and into which bins. `by` is not Joint.
struct CountPlan {
    Source source;
    HistogramBy by;
    std::vector<DVec2> ranges; // one for each column, or one for all
    BinRule rule;

    size_t series() const
    {
        return by == HistogramBy::All ? 1 : by == HistogramBy::Row ? rows() : source.columns.size();
    }
    size_t rows() const { return source.columns.front().rows; }
};

// These are laid out as a Histogram's counts. Sums of weights are exact until one last rounding.
Column countCells(Device& device, const CountPlan& plan);
Column weighCells(Device& device, const CountPlan& plan, const Column& weights, const Column& counts);

// For each row, its slot among the counts of a joint histogram.
Column jointSlots(Device& device, std::span<const Column> pair, const std::vector<DVec2>& ranges, const BinRule& rule);

// The histogram's heights as a density or a running total.
Column formOf(Device& device, const Histogram& histogram, HistogramForm form);

} // namespace warpbench
