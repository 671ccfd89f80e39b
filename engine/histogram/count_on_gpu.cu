#include "device/launch.h"
#include "histogram/counting.h"

namespace warpbench {
namespace {

constexpr unsigned mostThreads = 1024;

__device__ uint32_t* clearedCounts(const Tiling& tiling)
{
    extern __shared__ uint32_t counts[];
    for (uint32_t index = threadIdx.x; index < tiling.tileCounts(); index += blockDim.x) {
        counts[index] = 0;
    }
    __syncthreads();
    return counts;
}

// Sixteen bytes to a load, and four loads in flight for each thread while it counts.
template <class Visit>
__device__ void readRun(const float* first, uint32_t length, const Visit& visit)
{
    constexpr uint32_t loads = 4;
    const uint32_t head = min(length, static_cast<uint32_t>(-reinterpret_cast<uintptr_t>(first) / sizeof(float) % 4));
    const uint32_t vectorCount = (length - head) / 4;
    const auto* vectors = reinterpret_cast<const float4*>(first + head);
    const auto fetch = [&](uint32_t vector) { return vector < vectorCount ? __ldg(vectors + vector) : float4{}; };
    float4 ahead[loads];
#pragma unroll
    for (uint32_t load = 0; load < loads; ++load) {
        ahead[load] = fetch(threadIdx.x + load * blockDim.x);
    }
    for (uint32_t start = threadIdx.x; start < vectorCount; start += loads * blockDim.x) {
#pragma unroll
        for (uint32_t load = 0; load < loads; ++load) {
            const uint32_t vector = start + load * blockDim.x;
            const float4 values = ahead[load];
            ahead[load] = fetch(vector + loads * blockDim.x);
            if (vector < vectorCount) {
                visit(head + 4 * vector, values.x);
                visit(head + 4 * vector + 1, values.y);
                visit(head + 4 * vector + 2, values.z);
                visit(head + 4 * vector + 3, values.w);
            }
        }
    }
    if (const uint32_t index = threadIdx.x < head ? threadIdx.x : threadIdx.x + 4 * vectorCount; index < length) {
        visit(index, first[index]);
    }
}

template <bool SeveralRows>
__global__ void __launch_bounds__(mostThreads) countRuns(const MatrixCounting job)
{
    const Tile tile = job.tiling.tile(blockIdx.x);
    uint32_t* counts = clearedCounts(job.tiling);
    const Binning<float> binning = SeveralRows ? job.binnings.first : job.binnings[tile.firstColumn];
    // Divides exactly while a tile's cells times its columns stay below 2^31.
    const uint32_t perColumns = (1U << 31) / tile.columns + 1;
    readRun(startOfRun(job, tile), tile.rows * tile.columns, [&](uint32_t index, float value) {
        const uint32_t slot = binning.slotByEstimate(value);
        if constexpr (SeveralRows) {
            atomicAdd(counts + __umulhi(2 * index, perColumns) * job.tiling.slots + slot, 1);
        } else if (slot - tile.firstSlot < job.tiling.windowSlots) {
            atomicAdd(counts + (slot - tile.firstSlot), 1);
        }
    });
    __syncthreads();
    job.addToTotals(tile, threadIdx.x, blockDim.x, [&](uint32_t index) { return counts[index]; });
}

template <class Cells>
__global__ void __launch_bounds__(mostThreads) countColumns(const Counting<Cells> job)
{
    const Tile tile = job.tiling.tile(blockIdx.x);
    uint32_t* counts = clearedCounts(job.tiling);
    // With the columns' counts of a slot side by side, a warp's threads use different banks.
    const uint32_t perSlot = job.tiling.by == HistogramBy::Column ? tile.columns : 1;
    const uint32_t perRow = job.perRow();
    const walk::Lanes lanes(job.tiling, tile);
    lanes.forColumns([&](uint32_t column) {
        const auto binning = job.binnings[tile.firstColumn + column];
        uint32_t* own = counts + (perSlot > 1 ? column : 0);
        const auto add = [&](uint32_t row, uint32_t slot) {
            if (slot - tile.firstSlot < job.tiling.windowSlots) {
                atomicAdd(own + row * perRow + (slot - tile.firstSlot) * perSlot, 1);
            }
        };
        // A matrix is only counted as such where its bins can be estimated.
        if (std::is_same_v<Cells, MatrixCells> || !binning.isListed()) {
            lanes.forCells(job.cells, column,
                           [&](uint32_t row, auto value) { add(row, binning.slotByEstimate(value)); });
        } else {
            lanes.forCells(job.cells, column, [&](uint32_t row, auto value) { add(row, binning.slotOf(value)); });
        }
    });
    __syncthreads();
    job.addToTotals(tile, threadIdx.x, blockDim.x, [&](uint32_t index) {
        return counts[perSlot > 1 ? index % job.tiling.slots * perSlot + index / job.tiling.slots : index];
    });
}

template <class Cells>
struct CountInTotals {
    Counting<Cells> job;

    WB_HD void operator()(size_t cell) const
    {
        const size_t row = cell / job.tiling.columns;
        const size_t column = cell % job.tiling.columns;
        const uint32_t slot = job.binnings[column].slotOf(job.cells(column, row));
        job.totals.add(row * job.perRow() + column * job.perColumn() + slot, 1);
    }
};

} // namespace

size_t sharedCapacity()
{
    int bytes = 0;
    cuda::check(cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0), "asking for shared memory");
    return bytes / sizeof(uint32_t);
}

template <class Cells>
void countOnGpu(Device& device, const Counting<Cells>& job)
{
    const Tiling& tiling = job.tiling;
    if (tiling.hasTooManyWindows()) {
        forEach(device, "histogram", tiling.rows * tiling.columns, CountInTotals<Cells>{job});
        return;
    }
    auto* kernel = countColumns<Cells>;
    if constexpr (std::is_same_v<Cells, MatrixCells>) {
        if (tilesAreRuns(job)) {
            kernel = tiling.by == HistogramBy::Row && tiling.tileRows > 1 ? countRuns<true> : countRuns<false>;
        }
    }
    const size_t bytes = tiling.tileCounts() * sizeof(uint32_t);
    constexpr size_t grantedBytes = size_t{48} << 10;
    if (bytes > grantedBytes) {
        // Always the same limit, since other threads may be about to launch the kernel too.
        const auto limit = static_cast<int>(sharedCapacity() * sizeof(uint32_t));
        cuda::check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, limit),
                    "asking for shared memory");
    }
    // Where tiles are many, small blocks hide each other's clearing and writing.
    const bool many = bytes <= grantedBytes && tiling.tileCount() > 4 * device.processors();
    cuda::launch(kernel, tiling.tileCount(), many ? cuda::blockSize : mostThreads, bytes, job);
}

template void countOnGpu(Device&, const Counting<MatrixCells>&);
template void countOnGpu(Device&, const Counting<ColumnCells>&);

} // namespace warpbench
