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
// Threads that read and write 12-byte points themselves reach three quarters of the memory's speed. So each warp
// passes its points through shared memory, and touches device memory only in whole 16-byte words.
namespace staging {

constexpr unsigned lanes = 32;
constexpr unsigned threads = 512;
constexpr unsigned wordsPerThread = 3;
// Many short blocks keep the accesses in flight close together, which measures faster than few long ones.
constexpr size_t mostBlocks = 4096;

template <class Point>
constexpr unsigned pointsPerThread = wordsPerThread * sizeof(uint4) / sizeof(Point);

// What the blocks add up together, which saves a second launch. It starts with every bit set.
template <class Real>
struct Tally {
    Extent<Real>::Shared x, y, z;
    uint32_t lastTicket;
};

__device__ inline void copyForWarp(void* to, const void* from)
{
    uint4 words[wordsPerThread];
    for (unsigned word = 0; word < wordsPerThread; ++word) {
        words[word] = static_cast<const uint4*>(from)[threadIdx.x % lanes + word * lanes];
    }
    for (unsigned word = 0; word < wordsPerThread; ++word) {
        static_cast<uint4*>(to)[threadIdx.x % lanes + word * lanes] = words[word];
    }
    __syncwarp();
}

template <class Deformer, class Point, class Real>
__global__ void __launch_bounds__(threads)
    moveKernel(size_t count, const MovePoints<Deformer, Point> job, Tally<Real>* tally)
{
    constexpr unsigned perThread = pointsPerThread<Point>;
    __shared__ uint4 storage[threads * wordsPerThread];
    const unsigned lane = threadIdx.x % lanes;
    Point* staged = reinterpret_cast<Point*>(storage) + (threadIdx.x - lane) * perThread;

    Extent3<Real> extent;
    size_t first = (size_t{blockIdx.x} * threads + threadIdx.x - lane) * perThread;
    for (; first + lanes * perThread <= count; first += size_t{gridDim.x} * threads * perThread) {
        copyForWarp(staged, job.from + first);
#pragma unroll
        for (unsigned round = 0; round < perThread; ++round) {
            const unsigned index = lane + round * lanes;
            staged[index] = job.moved(extent, staged[index], first + index);
        }
        __syncwarp();
        copyForWarp(job.to + first, staged);
    }
    for (size_t vertex = first + lane; vertex < count; vertex += lanes) {
        job.add(extent, 0, vertex);
    }

    reduction::mergeAcrossBlock<threads>(job, extent, 0);
    if (threadIdx.x == 0) {
        extent.x.addTo(tally->x);
        extent.y.addTo(tally->y);
        extent.z.addTo(tally->z);
        __threadfence();
        if (atomicAdd(&tally->lastTicket, 1) + 2 == gridDim.x) {
            __threadfence();
            job.finish({Extent<Real>::of(tally->x), Extent<Real>::of(tally->y), Extent<Real>::of(tally->z)}, 0);
        }
    }
}

} // namespace staging
#endif

template <class Deformer, class Point>
void movePoints(Device& device, const char* kernel, size_t count, const MovePoints<Deformer, Point>& job)
{
#ifdef __CUDACC__
    if (device.isCuda()) {
        using Real = Point::value_type;
        const size_t blocks = divideRoundingUp(count, staging::threads * staging::pointsPerThread<Point>);
        Array<staging::Tally<Real>> tally = device.allocate<staging::Tally<Real>>(1);
        device.fillBytes(std::as_writable_bytes(tally.writable()), 0xFF);
        const KernelTimer timer(device, kernel);
        cuda::launch(staging::moveKernel<Deformer, Point, Real>, std::min(blocks, staging::mostBlocks),
                     staging::threads, 0, count, job, tally.writable().data());
        return;
    }
#endif
    reduce(device, kernel, 1, count, job);
}

} // namespace warpbench
