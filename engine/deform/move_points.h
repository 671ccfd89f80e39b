#pragma once

#include "device/extent.h"
#include "device/reduce.h"

namespace warpbench {

// Applies `deformer.moved(point, vertex)` to each point. The bounds come with the same pass over memory.
template <class Deformer, class Point = Deformer::Point>
struct MovePoints {
    using Value = Extent3<typename Point::value_type>;

    Deformer deformer;
    const Point* from;
    Point* to;
    DVec3 origin;
    Box* bounds;

    WB_HD Point moved(Value& extent, const Point& point, size_t vertex) const
    {
        const Point result = deformer.moved(point, vertex);
        extent.add(result);
        return result;
    }
    WB_HD void add(Value& extent, size_t /*series*/, size_t vertex) const
    {
        to[vertex] = moved(extent, from[vertex], vertex);
    }
    WB_HD void merge(Value& extent, const Value& other, size_t /*series*/) const { extent.merge(other); }
    WB_HD void finish(const Value& extent, size_t /*series*/) const { *bounds = extent.box(origin); }
};

#ifdef __CUDACC__
namespace cuda {

constexpr unsigned pointsPerThread = 4;

// Threads that read and write 12-byte points themselves reach three quarters of the memory's speed. So each warp
// passes its points through shared memory, and touches device memory only in whole 16-byte words.
template <class Deformer, class Point, class Value>
__global__ void __launch_bounds__(blockSize)
    movePointsKernel(size_t count, const MovePoints<Deformer, Point> job, Value* parts)
{
    constexpr unsigned lanes = 32;
    constexpr unsigned pointsPerWarp = lanes * pointsPerThread;
    constexpr unsigned wordsPerThread = pointsPerThread * sizeof(Point) / sizeof(uint4);
    alignas(uint4) __shared__ std::byte storage[blockSize * pointsPerThread * sizeof(Point)];
    const unsigned lane = threadIdx.x % lanes;
    Point* staged = reinterpret_cast<Point*>(storage) + threadIdx.x / lanes * pointsPerWarp;
    const auto copyPoints = [lane](Point* to, const Point* from) {
        uint4 words[wordsPerThread];
        for (unsigned word = 0; word < wordsPerThread; ++word) {
            words[word] = reinterpret_cast<const uint4*>(from)[lane + word * lanes];
        }
        for (unsigned word = 0; word < wordsPerThread; ++word) {
            reinterpret_cast<uint4*>(to)[lane + word * lanes] = words[word];
        }
        __syncwarp();
    };

    Value extent;
    size_t first = (size_t{blockIdx.x} * blockSize + threadIdx.x - lane) * pointsPerThread;
    for (; first + pointsPerWarp <= count; first += size_t{gridDim.x} * blockSize * pointsPerThread) {
        copyPoints(staged, job.from + first);
#pragma unroll
        for (unsigned round = 0; round < pointsPerThread; ++round) {
            const unsigned index = lane + round * lanes;
            staged[index] = job.moved(extent, staged[index], first + index);
        }
        __syncwarp();
        copyPoints(job.to + first, staged);
    }
    for (size_t vertex = first + lane; vertex < count; vertex += lanes) {
        job.add(extent, 0, vertex);
    }
    reduction::mergeAcrossBlock(job, extent, 0);
    if (threadIdx.x == 0) {
        parts[blockIdx.x] = extent;
    }
}

} // namespace cuda
#endif

template <class Deformer, class Point>
void movePoints(Device& device, const char* kernel, size_t count, const MovePoints<Deformer, Point>& job)
{
#ifdef __CUDACC__
    if (device.isCuda()) {
        using Job = MovePoints<Deformer, Point>;
        using Bounds = Job::Value;
        // Many short blocks keep the accesses in flight close together in memory, which measures faster than few long
        // ones.
        constexpr size_t mostBlocks = 4096;
        const size_t blocks = std::min(divideRoundingUp(count, cuda::blockSize * cuda::pointsPerThread), mostBlocks);
        Array<Bounds> extents = device.allocate<Bounds>(blocks + 1);
        Bounds* parts = extents.writable().data();
        const KernelTimer timer(device, kernel);
        cuda::launch(cuda::movePointsKernel<Deformer, Point, Bounds>, blocks, cuda::blockSize, 0, count, job, parts);
        cuda::launch(reduction::totalsKernel<Job, Bounds>, 1, cuda::blockSize, 0, static_cast<unsigned>(blocks), job,
                     parts, parts + blocks);
        return;
    }
#endif
    reduce(device, kernel, 1, count, job);
}

} // namespace warpbench
