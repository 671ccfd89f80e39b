// How a batch of rays is scheduled. The steps of each ray are those of Traversal, in the same order everywhere.

#include "raytrace/trace.h"

#include "device/launch.h"

namespace warpbench::raytrace {
namespace {

template <Search Wanted>
struct TraceEach {
    BvhView bvh;
    RayBatch batch;

    WB_HD void operator()(size_t index) const
    {
        if (index < batch.size()) {
            batch.hits[index] = trace<Wanted>(bvh, loadRecord(batch.rays + index));
        }
    }
};

#ifdef __CUDACC__
constexpr unsigned allLanes = 0xFFFFFFFF;
constexpr unsigned threadsPerBlock = 128;
constexpr unsigned blocksPerProcessor = 8;
constexpr unsigned tileWidth = 16;
constexpr unsigned tileHeight = threadsPerBlock / tileWidth;

// A warp takes 8 × 4 pixels, whose rays mostly visit the same nodes.
template <Search Wanted>
__global__ void __launch_bounds__(threadsPerBlock, blocksPerProcessor)
    traceTiles(const BvhView bvh, const RayBatch batch, unsigned tilesPerRow)
{
    const unsigned column = blockIdx.x % tilesPerRow * tileWidth + threadIdx.x / 64 * 8 + threadIdx.x % 8;
    const unsigned row = blockIdx.x / tilesPerRow * tileHeight + threadIdx.x % 64 / 8;
    if (column < batch.rowLength) {
        TraceEach<Wanted>{bvh, batch}(size_t{row} * batch.rowLength + column);
    }
}

// Scattered rays end at very different times, so warps stay resident and hand new rays to their idle lanes.
template <Search Wanted>
__global__ void __launch_bounds__(threadsPerBlock, blocksPerProcessor)
    traceScattered(const BvhView bvh, const RayBatch batch, uint32_t* taken)
{
    constexpr int fewestBusyLanes = 22;
    constexpr int fewestTriangleLanes = 6;
    const uint32_t count = batch.size();
    const unsigned lane = threadIdx.x % 32;
    TraversalStack stack;
    Traversal traversal;
    uint32_t index = count;
    for (bool raysAreLeft = true; raysAreLeft;) {
        const bool idle = !traversal.hasNodes() && !traversal.hasTriangles();
        const unsigned idleLanes = __ballot_sync(allLanes, idle);
        const uint32_t first = __shfl_sync(allLanes, lane == 0 ? atomicAdd(taken, __popc(idleLanes)) : 0, 0);
        raysAreLeft = first + __popc(idleLanes) < count;
        if (idle) {
            if (index < count) {
                batch.hits[index] = traversal.hit();
            }
            index = first + __popc(idleLanes & ((1U << lane) - 1));
            if (index < count) {
                traversal = Traversal(loadRecord(batch.rays + index));
            }
        }

        int busyLanes = 0;
        do {
            if (traversal.hasNodes() && !traversal.hasTriangles()) {
                traversal.visitNode(bvh, stack);
            }
            // Triangles wait until enough lanes have some.
            const int triangleLanes = __popc(__ballot_sync(allLanes, traversal.hasTriangles()));
            busyLanes = __popc(__ballot_sync(allLanes, traversal.hasNodes() || traversal.hasTriangles()));
            if (traversal.hasTriangles() && (triangleLanes >= fewestTriangleLanes || 4 * triangleLanes >= busyLanes)) {
                traversal.testTriangle<Wanted>(bvh);
            }
        } while (busyLanes >= (raysAreLeft ? fewestBusyLanes : 1));
    }
    if (index < count) {
        batch.hits[index] = traversal.hit();
    }
}

template <Search Wanted>
void traceOnGpu(Device& device, const BvhView& bvh, const RayBatch& batch)
{
    if (batch.rowLength != 0) {
        const auto tilesPerRow = static_cast<unsigned>(divideRoundingUp(batch.rowLength, tileWidth));
        const size_t tileRows = divideRoundingUp(batch.capacity, size_t{batch.rowLength} * tileHeight);
        cuda::launch(traceTiles<Wanted>, tilesPerRow * tileRows, threadsPerBlock, 0, bvh, batch, tilesPerRow);
        return;
    }
    Array<uint32_t> taken = device.allocateZeroed<uint32_t>(1);
    const size_t blocks =
        std::min(divideRoundingUp(batch.capacity, threadsPerBlock), device.processors() * blocksPerProcessor);
    cuda::launch(traceScattered<Wanted>, blocks, threadsPerBlock, 0, bvh, batch, taken.writable().data());
}
#endif

template <Search Wanted>
void traceBatch(Device& device, const BvhView& bvh, const RayBatch& batch)
{
#ifdef __CUDACC__
    if (device.isCuda()) {
        traceOnGpu<Wanted>(device, bvh, batch);
        return;
    }
#endif
    forEach(device, "trace each", batch.capacity, TraceEach<Wanted>{bvh, batch});
}

} // namespace

void traceRays(Device& device, const BvhView& bvh, const RayBatch& batch, Search search)
{
    if (batch.capacity == 0) {
        return;
    }
    const KernelTimer timer(device, "trace rays");
    if (search == Search::Nearest) {
        traceBatch<Search::Nearest>(device, bvh, batch);
    } else {
        traceBatch<Search::Any>(device, bvh, batch);
    }
}

} // namespace warpbench::raytrace
