#include "histogram/tiling.h"

namespace warpbench {
namespace {

// Several blocks of this size share a multiprocessor, and it suits a core's first cache.
constexpr size_t comfortableCounts = 9216;

// A power of two, unless all fit, so that tiles begin on whole cache lines.
size_t shareOf(size_t all, size_t fitting)
{
    return all <= fitting ? all : std::bit_floor(std::max<size_t>(fitting, 1));
}

size_t columnsPerTile(const Tiling& tiling, size_t capacity)
{
    constexpr size_t columnsPerCacheLine = 32;
    if (!tiling.interleaved) {
        return 1;
    }
    const size_t comfortable = comfortableCounts / tiling.slots;
    const size_t fitting = tiling.by == HistogramBy::All
                               ? Tiling::mostColumns
                               : std::max(comfortable, std::min(columnsPerCacheLine, capacity / tiling.slots));
    return shareOf(tiling.columns, std::min(fitting, Tiling::mostColumns));
}

size_t rowsPerTile(const Tiling& tiling)
{
    const size_t wanted = tiling.interleaved ? 8192 / tiling.columns : 1024;
    return shareOf(tiling.rows, std::min(wanted, comfortableCounts / tiling.slots));
}

// Each tile's counts must be added to the totals, so strips are cut into the fewest parts that keep all processors
// busy nearly to the end.
size_t partsPerStrip(size_t strips, size_t processors)
{
    size_t parts = std::max<size_t>(processors / strips, 1);
    while (10 * strips * parts < 9 * divideRoundingUp(strips * parts, processors) * processors) {
        ++parts;
    }
    return parts;
}

} // namespace

Tiling::Tiling(const Source& source, HistogramBy seriesBy, uint32_t slotCount, const Device& device, size_t capacity)
    : rows(source.columns.front().rows),
      columns(source.columns.size()),
      by(seriesBy),
      slots(slotCount),
      interleaved(source.interleaved()),
      windows(static_cast<uint32_t>(divideRoundingUp(slots, capacity))),
      windowSlots(static_cast<uint32_t>(divideRoundingUp(slots, windows)))
{
    const bool byRow = by == HistogramBy::Row;
    uint32_t& across = byRow ? tileRows : tileColumns;
    uint32_t& along = byRow ? tileColumns : tileRows;
    const size_t length = byRow ? columns : rows;
    across = static_cast<uint32_t>(byRow ? rowsPerTile(*this) : columnsPerTile(*this, capacity));
    const size_t strips = divideRoundingUp(byRow ? rows : columns, across) * windows;
    // A CPU's threads run at different speeds, which several tasks for each even out.
    const size_t processors = device.processors() * (device.isCuda() ? 1 : 4);
    const size_t mostParts = length * across / std::max<size_t>(2 * tileCounts(), 4096);
    const size_t parts = std::max<size_t>(std::min(partsPerStrip(strips, processors), mostParts), 1);
    constexpr size_t alignment = 32;
    constexpr size_t mostCells = size_t{1} << 30;
    along = static_cast<uint32_t>(
        std::min({divideRoundingUp(length, parts * alignment) * alignment, length, mostCells / across}));
    columnTiles = static_cast<uint32_t>(divideRoundingUp(columns, tileColumns));
}

} // namespace warpbench
