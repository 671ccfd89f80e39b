#include "histogram/counting.h"

namespace warpbench {
namespace {

// Finds the slots with vector code, and calls `count(first, slots)` for each batch of values.
template <class Real, class Count>
void findSlots(const Binning<Real> binning, std::span<const Real> values, const Count& count)
{
    constexpr size_t batch = 128;
    uint32_t slots[batch];
    for (size_t first = 0; first < values.size(); first += batch) {
        const size_t size = std::min(batch, values.size() - first);
        if (binning.isListed()) {
            std::ranges::transform(values.subspan(first, size), slots,
                                   [&](Real value) { return binning.slotOf(value); });
        } else {
            for (size_t index = 0; index < size; ++index) {
                slots[index] = binning.slotByEstimate(values[first + index]);
            }
        }
        count(first, std::span<const uint32_t>(slots, size));
    }
}

// Equal neighbours would each wait for the last one's count, so they take turns among copies of the counts.
void countRunOnHost(const MatrixCounting& job, const Tile& tile, std::vector<uint32_t>& counts)
{
    constexpr size_t copies = 4;
    const size_t slots = job.tiling.slots;
    const size_t apart = slots <= 8192 && size_t{tile.rows} * tile.columns > 16 * slots ? slots : 0;
    counts.resize(slots + (copies - 1) * apart);
    const std::span values(startOfRun(job, tile), size_t{tile.rows} * tile.columns);
    simd::run([&, own = counts.data()] {
        findSlots(job.binnings[tile.firstColumn], values, [&](size_t first, std::span<const uint32_t> found) {
            // Memory would otherwise stand idle while the counts are raised.
            constexpr size_t ahead = 1024;
            for (size_t line = first + ahead; line < std::min(first + ahead + found.size(), values.size());
                 line += 16) {
                __builtin_prefetch(&values[line]);
            }
            size_t index = 0;
            for (; index + copies <= found.size(); index += copies) {
                for (size_t copy = 0; copy < copies; ++copy) {
                    ++(own + copy * apart)[found[index + copy]];
                }
            }
            for (; index < found.size(); ++index) {
                ++own[found[index]];
            }
        });
    });
    for (size_t index = slots; index < counts.size(); ++index) {
        counts[index % slots] += counts[index];
    }
}

void countRowsOnHost(const MatrixCounting& job, const Tile& tile, uint32_t* counts)
{
    const std::span values(startOfRun(job, tile), size_t{tile.rows} * tile.columns);
    simd::run([&, columns = tile.columns, slots = job.tiling.slots] {
        uint32_t* ofRow = counts;
        uint32_t column = 0;
        findSlots(job.binnings.first, values, [&](size_t /*first*/, std::span<const uint32_t> found) {
            for (const uint32_t slot : found) {
                ++ofRow[slot];
                if (++column == columns) {
                    column = 0;
                    ofRow += slots;
                }
            }
        });
    });
}

template <class Cells>
void countTileOnHost(const Counting<Cells>& job, const Tile& tile, std::vector<uint32_t>& counts)
{
    counts.assign(job.tiling.countsIn(tile.rows, tile.columns), 0);
    if constexpr (std::is_same_v<Cells, MatrixCells>) {
        if (tilesAreRuns(job)) {
            const bool severalRows = counts.size() > job.tiling.slots;
            return severalRows ? countRowsOnHost(job, tile, counts.data()) : countRunOnHost(job, tile, counts);
        }
    }
    simd::run([&, perRow = job.perRow()] {
        walk::onHost(job.cells, tile, [&](uint32_t column, uint32_t row, auto values) {
            uint32_t* own = counts.data() + column * job.perColumn() + row * perRow;
            findSlots(job.binnings[tile.firstColumn + column], values, [&](size_t /*first*/, auto found) {
                for (const uint32_t slot : found) {
                    ++own[slot];
                    own += perRow;
                }
            });
        });
    });
}

} // namespace

template <class Cells>
void countOnHost(const Counting<Cells>& job)
{
    parallelFor(job.tiling.tileCount(), 1, [&job](size_t begin, size_t end) {
        std::vector<uint32_t> ofTile;
        for (size_t index = begin; index < end; ++index) {
            const Tile tile = job.tiling.tile(static_cast<uint32_t>(index));
            countTileOnHost(job, tile, ofTile);
            job.addToTotals(tile, 0, 1, [&ofTile](uint32_t slot) { return ofTile[slot]; });
        }
    });
}

template void countOnHost(const Counting<MatrixCells>&);
template void countOnHost(const Counting<ColumnCells>&);

} // namespace warpbench
