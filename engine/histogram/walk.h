#pragma once

#include "histogram/tiling.h"

#ifdef __CUDA_ARCH__
#define WB_UNROLL _Pragma("unroll")
#else
#define WB_UNROLL
#endif

// Reading a tile column by column, a batch of cells at a time: loads that are in flight together on the GPU, and a
// buffer for vector code on the CPU.
namespace warpbench::walk {

struct FloatColumn {
    const float* first;
    size_t stride;

    template <uint32_t Most>
    WB_HD void load(size_t row, uint32_t step, uint32_t count, float* values) const
    {
        const float* cell = first + row * stride;
        WB_UNROLL
        for (uint32_t index = 0; index < Most && index < count; ++index, cell += step * stride) {
            values[index] = *cell;
        }
    }
};

struct AnyColumn {
    ColumnView view;

    template <uint32_t Most>
    WB_HD void load(size_t row, uint32_t step, uint32_t count, double* values) const
    {
        const auto loadFrom = [&](const ColumnView& cells) {
            WB_UNROLL
            for (uint32_t index = 0; index < Most && index < count; ++index) {
                values[index] = cells[row + index * step];
            }
        };
        // A view made of constants has no choices left to make for each cell.
        const bool plain = view.missing == nullptr && view.scale == 1 && view.shift == 0;
        visitScalar(view.type, [&](auto zero) {
            ColumnView typed = view;
            typed.type = scalarTypeOf<decltype(zero)>();
            if (plain) {
                loadFrom({.first = view.first, .stride = view.stride, .type = typed.type});
            } else {
                loadFrom(typed);
            }
        });
    }
};

WB_HD inline FloatColumn columnOf(const MatrixCells& cells, size_t column)
{
    return {cells.first + column * cells.seriesStride, cells.itemStride};
}

WB_HD inline AnyColumn columnOf(const ColumnCells& cells, size_t column)
{
    return {cells.columns[column]};
}

// Calls `visit(column, firstRow, values)` for all of a tile, with columns and rows counted from its corner.
template <class Cells, class Visit>
void onHost(const Cells& cells, const Tile& tile, const Visit& visit)
{
    // Short runs keep the lines that neighbouring columns share in the cache.
    constexpr uint32_t batch = 128;
    typename Cells::Real values[batch];
    for (uint32_t row = 0; row < tile.rows; row += batch) {
        const uint32_t count = std::min(batch, tile.rows - row);
        for (uint32_t column = 0; column < tile.columns; ++column) {
            columnOf(cells, tile.firstColumn + column).template load<batch>(tile.firstRow + row, 1, count, values);
            visit(column, row, std::span<const typename Cells::Real>(values, count));
        }
    }
}

#ifdef __CUDACC__
// How a block's threads share a tile. Each stays with a column, and neighbours read neighbouring memory.
class Lanes {
public:
    __device__ Lanes(const Tiling& tiling, const Tile& tile)
        : m_tile(tile), m_width(tiling.interleaved ? min(tile.columns, blockDim.x) : 1)
    {
    }

    // Calls `visit(column)` for each of this thread's columns.
    template <class Visit>
    __device__ void forColumns(const Visit& visit) const
    {
        const bool spare = threadIdx.x / m_width >= blockDim.x / m_width;
        for (uint32_t column = threadIdx.x % m_width; column < m_tile.columns && !spare; column += m_width) {
            visit(column);
        }
    }

    // Calls `visit(row, value)` for each of this thread's cells in a column.
    template <class Cells, class Visit>
    __device__ void forCells(const Cells& cells, uint32_t column, const Visit& visit) const
    {
        constexpr uint32_t batch = 64 / sizeof(typename Cells::Real);
        const auto reader = columnOf(cells, m_tile.firstColumn + column);
        const uint32_t step = blockDim.x / m_width;
        uint32_t row = threadIdx.x / m_width;
        const auto take = [&](uint32_t count) {
            typename Cells::Real values[batch] = {};
            reader.template load<batch>(m_tile.firstRow + row, step, count, values);
            WB_UNROLL
            for (uint32_t index = 0; index < batch; ++index) {
                if (index < count) {
                    visit(row + index * step, values[index]);
                }
            }
        };
        for (; row + (batch - 1) * step < m_tile.rows; row += batch * step) {
            take(batch);
        }
        if (row < m_tile.rows) {
            take((m_tile.rows - row + step - 1) / step);
        }
    }

private:
    Tile m_tile;
    uint32_t m_width;
};
#endif

} // namespace warpbench::walk
