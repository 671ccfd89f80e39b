#pragma once

#include "histogram/kernels.h"

namespace warpbench {

// A rectangle of cells that one block or task counts on its own, into the slots of one window.
struct Tile {
    size_t firstRow;
    size_t firstColumn;
    uint32_t rows;
    uint32_t columns;
    uint32_t firstSlot;
};

struct Tiling {
    // In a tile whose series are not rows.
    static constexpr size_t mostColumns = 512;

    // `capacity` is the most counts that a tile can keep.
    Tiling(const Source& source, HistogramBy seriesBy, uint32_t slotCount, const Device& device, size_t capacity);

    size_t rows;
    size_t columns;
    HistogramBy by;
    uint32_t slots;
    bool interleaved;
    // Where one series has more slots than a tile can keep, its cells are read once for each window of slots.
    uint32_t windows;
    uint32_t windowSlots;
    uint32_t tileRows = 1;
    uint32_t tileColumns = 1;
    uint32_t columnTiles = 1;

    size_t tileCount() const { return divideRoundingUp(rows, tileRows) * columnTiles * windows; }
    WB_HD uint32_t countsIn(uint32_t rowCount, uint32_t columnCount) const
    {
        return windowSlots * (by == HistogramBy::Row ? rowCount : by == HistogramBy::Column ? columnCount : 1);
    }
    WB_HD uint32_t tileCounts() const { return countsIn(tileRows, tileColumns); }
    // Then adding each cell straight to the totals costs less than reading it again for each window.
    WB_HD bool hasTooManyWindows() const { return windows > 10; }
    // Then a tile's counts are the totals, which need neither clearing nor atomic additions.
    WB_HD bool writesTotals() const
    {
        return !hasTooManyWindows() &&
               (by == HistogramBy::Row ? tileColumns == columns : by == HistogramBy::Column && tileRows == rows);
    }

    // Tiles that read the same or neighbouring memory are neighbours, so they run together.
    WB_HD Tile tile(uint32_t index) const
    {
        const size_t firstRow = size_t{index / windows / columnTiles} * tileRows;
        const size_t firstColumn = size_t{index / windows % columnTiles} * tileColumns;
        return {firstRow, firstColumn, static_cast<uint32_t>(std::min<size_t>(tileRows, rows - firstRow)),
                static_cast<uint32_t>(std::min<size_t>(tileColumns, columns - firstColumn)),
                index % windows * windowSlots};
    }
};

} // namespace warpbench
