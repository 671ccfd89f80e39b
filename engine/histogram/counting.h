#pragma once

#include "device/atomic.h"
#include "histogram/walk.h"

// What the two schedules for counting share.
namespace warpbench {

// The counts of the whole histogram, in 32 bits where no count can outgrow them.
struct Totals {
    uint32_t* narrow = nullptr;
    uint64_t* wide = nullptr;

    WB_HD void add(size_t index, uint32_t count) const
    {
        if (wide != nullptr) {
            atomic::add(wide[index], count);
        } else {
            atomic::add(narrow[index], count);
        }
    }
};

template <class Cells>
struct Counting {
    Cells cells;
    Tiling tiling;
    Binnings<typename Cells::Real>::View binnings;
    Totals totals;

    // What a step along each side of a tile adds to the index of a count.
    WB_HD uint32_t perRow() const { return tiling.by == HistogramBy::Row ? tiling.slots : 0; }
    WB_HD uint32_t perColumn() const { return tiling.by == HistogramBy::Column ? tiling.slots : 0; }

    // Adds every `step`th of a tile's counts, which `countAt` gives in the order of the totals.
    template <class CountAt>
    WB_HD void addToTotals(const Tile& tile, uint32_t first, uint32_t step, const CountAt& countAt) const
    {
        const size_t start = tile.firstRow * perRow() + tile.firstColumn * perColumn() + tile.firstSlot;
        const uint32_t end = tiling.windows == 1 ? tiling.countsIn(tile.rows, tile.columns)
                                                 : std::min(tiling.windowSlots, tiling.slots - tile.firstSlot);
        if (tiling.writesTotals()) {
            for (uint32_t index = first; index < end; index += step) {
                totals.narrow[start + index] = countAt(index);
            }
            return;
        }
        for (uint32_t index = first; index < end; index += step) {
            if (const uint32_t count = countAt(index); count != 0) {
                totals.add(start + index, count);
            }
        }
    }
};

using MatrixCounting = Counting<MatrixCells>;

// Whether each tile is one stretch of memory with one binning.
inline bool tilesAreRuns(const MatrixCounting& job)
{
    const Tiling& tiling = job.tiling;
    if (tiling.by != HistogramBy::Row) {
        return tiling.tileColumns == 1 && job.cells.itemStride == 1;
    }
    return job.cells.seriesStride == 1 && tiling.interleaved &&
           (tiling.tileRows == 1 || job.cells.itemStride == tiling.tileColumns);
}

WB_HD inline const float* startOfRun(const MatrixCounting& job, const Tile& tile)
{
    return walk::columnOf(job.cells, tile.firstColumn).first + tile.firstRow * job.cells.itemStride;
}

// For MatrixCells and ColumnCells. Unless the tiling says that it writes the totals, they must be zero.
template <class Cells>
void countOnHost(const Counting<Cells>& job);
template <class Cells>
void countOnGpu(Device& device, const Counting<Cells>& job);

// The counts that a block's shared memory can hold.
size_t sharedCapacity();

} // namespace warpbench
