#include "device/atomic.h"
#include "device/cells.h"
#include "device/launch.h"
#include "histogram/binning.h"
#include "histogram/kernels.h"

namespace warpbench {
namespace {

// A rectangle of cells that one block or task counts on its own.
struct Tile {
    size_t firstSeries;
    size_t firstItem;
    uint32_t series;
    uint32_t items;
};

struct Tiling {
    // What fits the shared memory of six blocks on a multiprocessor, or a core's first cache.
    static constexpr size_t mostTileCounts = 8192;

    size_t series;
    size_t items;
    uint32_t slots;
    bool pooled; // all series add to one histogram
    bool interleaved;
    size_t tileSeries = 1;
    size_t tileItems = 1;

    void chooseTileShape(size_t processors)
    {
        const size_t wantedCells = std::clamp<size_t>(series * items / (24 * processors), 4096, size_t{1} << 28);
        const size_t mostSeries = pooled ? wantedCells : std::max<size_t>(mostTileCounts / slots, 1);
        tileSeries = std::clamp<size_t>(interleaved ? series : wantedCells / items, 1, std::min(series, mostSeries));
        // Adding a tile's counts to the totals must cost little beside counting it.
        tileItems = std::min(items, std::max(wantedCells, 4 * tileCounts()) / tileSeries);
    }

    WB_HD size_t tileCounts() const { return pooled ? slots : tileSeries * slots; }
    WB_HD size_t tilesPerSeries() const { return divideRoundingUp(items, tileItems); }
    size_t tileCount() const { return divideRoundingUp(series, tileSeries) * tilesPerSeries(); }
    // Then a tile's counts are the totals, which need neither clearing nor atomic additions.
    WB_HD bool tilesAreWhole() const { return !pooled && tileItems == items && tileCounts() <= mostTileCounts; }

    WB_HD Tile tile(size_t index) const
    {
        const size_t firstSeries = index / tilesPerSeries() * tileSeries;
        const size_t firstItem = index % tilesPerSeries() * tileItems;
        return {firstSeries, firstItem, static_cast<uint32_t>(std::min(tileSeries, series - firstSeries)),
                static_cast<uint32_t>(std::min(tileItems, items - firstItem))};
    }
};

template <class Cells, class Count>
struct Counting {
    using CellBinning = Binning<typename Cells::Real>;

    Cells cells;
    Tiling tiling;
    const CellBinning* binnings;
    bool binningPerSeries;
    Count* totals;

    WB_HD const CellBinning& binningOf(size_t series) const { return binnings[binningPerSeries ? series : 0]; }
    WB_HD uint32_t countsIn(const Tile& tile) const
    {
        return tiling.pooled ? tiling.slots : tile.series * tiling.slots;
    }
    WB_HD Count* totalsOf(const Tile& tile) const
    {
        return tiling.pooled ? totals : totals + tile.firstSeries * tiling.slots;
    }
    WB_HD auto cellOf(const Tile& tile, uint32_t series, uint32_t item) const
    {
        return cells(tile.firstSeries + series, tile.firstItem + item);
    }
    // Where a series begins among its tile's counts.
    WB_HD uint32_t startOf(uint32_t series) const { return tiling.pooled ? 0 : series * tiling.slots; }

    WB_HD void addToTotal(Count& total, uint32_t count) const
    {
        if (tiling.tilesAreWhole()) {
            total = count;
        } else if (count != 0) {
            atomic::add(total, count);
        }
    }
};

#ifdef __CUDACC__
// The block's threads step through the tile together, in the order of memory.
template <bool OneBinning, class Job, class Count>
__device__ void countTileOnBlock(const Job& job, const Tile& tile, Count* counts)
{
    constexpr uint32_t loadsInFlight = 4;
    const bool interleaved = job.tiling.interleaved;
    const uint32_t width = interleaved ? tile.series : tile.items;
    const uint32_t cellCount = tile.series * tile.items;
    const uint32_t majorStep = cuda::blockSize / width;
    const uint32_t minorStep = cuda::blockSize % width;
    const auto tileBinning = job.binningOf(tile.firstSeries);
    uint32_t major = threadIdx.x / width;
    uint32_t minor = threadIdx.x % width;
    for (uint32_t first = threadIdx.x; first < cellCount; first += loadsInFlight * cuda::blockSize) {
        decltype(job.cellOf(tile, 0, 0)) values[loadsInFlight] = {};
        uint32_t series[loadsInFlight];
#pragma unroll
        for (uint32_t load = 0; load < loadsInFlight; ++load) {
            series[load] = interleaved ? minor : major;
            if (first + load * cuda::blockSize < cellCount) {
                values[load] = job.cellOf(tile, series[load], interleaved ? major : minor);
            }
            minor += minorStep;
            major += minor >= width ? majorStep + 1 : majorStep;
            minor -= minor >= width ? width : 0;
        }
#pragma unroll
        for (uint32_t load = 0; load < loadsInFlight; ++load) {
            if (first + load * cuda::blockSize < cellCount) {
                const auto& binning = OneBinning ? tileBinning : job.binningOf(tile.firstSeries + series[load]);
                atomic::add(counts[job.startOf(series[load]) + binning.slotOf(values[load])], 1);
            }
        }
    }
}

template <bool OneBinning, class Job>
__global__ void __launch_bounds__(cuda::blockSize) countInSharedMemory(const Job job)
{
    extern __shared__ uint32_t counts[];
    const Tile tile = job.tiling.tile(blockIdx.x);
    for (uint32_t index = threadIdx.x; index < job.countsIn(tile); index += cuda::blockSize) {
        counts[index] = 0;
    }
    __syncthreads();
    countTileOnBlock<OneBinning>(job, tile, counts);
    __syncthreads();
    for (uint32_t index = threadIdx.x; index < job.countsIn(tile); index += cuda::blockSize) {
        job.addToTotal(job.totalsOf(tile)[index], counts[index]);
    }
}

// For more bins than shared memory holds; such a tile has one binning.
template <class Job>
__global__ void __launch_bounds__(cuda::blockSize) countInGlobalMemory(const Job job)
{
    const Tile tile = job.tiling.tile(blockIdx.x);
    countTileOnBlock<true>(job, tile, job.totalsOf(tile));
}

template <class Job>
void countOnGpu(const Job& job)
{
    const Tiling& tiling = job.tiling;
    if (tiling.tileCounts() > Tiling::mostTileCounts) {
        cuda::launch(countInGlobalMemory<Job>, tiling.tileCount(), cuda::blockSize, 0, job);
        return;
    }
    const bool oneBinning = !job.binningPerSeries || tiling.tileSeries == 1;
    cuda::launch(oneBinning ? countInSharedMemory<true, Job> : countInSharedMemory<false, Job>, tiling.tileCount(),
                 cuda::blockSize, tiling.tileCounts() * sizeof(uint32_t), job);
}
#endif

template <class Job>
void countTileOnCpu(const Job job, const Tile& tile, uint32_t* counts)
{
    // Short runs of items keep the lines that neighbouring series share in the cache.
    const uint32_t run = job.tiling.interleaved ? 256 : tile.items;
    for (uint32_t first = 0; first < tile.items; first += run) {
        const uint32_t end = std::min(first + run, tile.items);
        for (uint32_t series = 0; series < tile.series; ++series) {
            const auto binning = job.binningOf(tile.firstSeries + series);
            uint32_t* slots = counts + job.startOf(series);
            for (uint32_t item = first; item < end; ++item) {
                ++slots[binning.slotOf(job.cellOf(tile, series, item))];
            }
        }
    }
}

template <class Job>
void countOnCpu(const Job& job)
{
    parallelFor(job.tiling.tileCount(), 1, [&job](size_t begin, size_t end) {
        std::vector<uint32_t> counts;
        for (size_t index = begin; index < end; ++index) {
            const Tile tile = job.tiling.tile(index);
            counts.assign(job.countsIn(tile), 0);
            simd::run([&] { countTileOnCpu(job, tile, counts.data()); });
            for (size_t slot = 0; slot < counts.size(); ++slot) {
                job.addToTotal(job.totalsOf(tile)[slot], counts[slot]);
            }
        }
    });
}

template <class Count, class Cells>
Column count(Device& device, const Cells& cells, Tiling tiling, const std::vector<DVec2>& ranges,
             const HistogramSettings& settings)
{
    using Job = Counting<Cells, Count>;
    const size_t totalCount = (tiling.pooled ? 1 : tiling.series) * tiling.slots;
    if (tiling.series == 0 || tiling.items == 0) {
        return Column::of("count", device.allocateZeroed<Count>(totalCount));
    }
    std::vector<typename Job::CellBinning> binnings;
    binnings.reserve(ranges.size());
    for (const DVec2& range : ranges) {
        binnings.emplace_back(BinEdges(range, settings.bins), settings.outliers == Outliers::Clamp);
    }
    const auto binningsOnDevice = device.upload(binnings);
    tiling.chooseTileShape(device.processors());

    const KernelTimer timer(device, "histogram");
    Array<Count> totals =
        tiling.tilesAreWhole() ? device.allocate<Count>(totalCount) : device.allocateZeroed<Count>(totalCount);
    const Job job{cells, tiling, device.read(binningsOnDevice).data(), ranges.size() > 1, totals.writable().data()};
#ifdef __CUDACC__
    if (device.isCuda()) {
        countOnGpu(job);
        return Column::of("count", totals);
    }
#endif
    countOnCpu(job);
    return Column::of("count", totals);
}

} // namespace

Column countCells(Device& device, std::span<const Column> columns, const std::vector<DVec2>& ranges,
                  const HistogramSettings& settings)
{
    return visitCells(device, columns, [&](auto cells) {
        Tiling tiling{columns.size(), columns.front().rows,
                      static_cast<uint32_t>(settings.bins + Histogram::tallyNames.size()),
                      settings.by == HistogramBy::All};
        if (settings.by == HistogramBy::Row) {
            cells = cells.transposed();
            std::swap(tiling.series, tiling.items);
        }
        tiling.interleaved = cells.interleaved();
        const size_t largestCount = tiling.pooled ? tiling.series * tiling.items : tiling.items;
        return largestCount > std::numeric_limits<uint32_t>::max()
                   ? count<uint64_t>(device, cells, tiling, ranges, settings)
                   : count<uint32_t>(device, cells, tiling, ranges, settings);
    });
}

} // namespace warpbench
