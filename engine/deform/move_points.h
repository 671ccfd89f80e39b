#pragma once

#include "device/extent.h"
#include "device/reduce.h"

#include <cstring>
#include <mutex>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace warpbench {

// Applies `deformer.moved(point, weight)` to each point. The bounds come with the same pass over memory.
template <class Deformer, class Point = Deformer::Point>
struct MovePoints {
    using Real = Point::value_type;
    using Value = Extent3<Real>;

    Deformer deformer;
    const Point* from;
    const Real* weights; // null for none
    Point* to;
    DVec3 origin;
    Box* bounds;

    WB_HD Point moved(Value& extent, const Point& point, size_t vertex) const
    {
        const Point result = deformer.moved(point, weights != nullptr ? weights[vertex] : 1);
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
constexpr unsigned usualThreads = 512;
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
__global__ void __launch_bounds__(cuda::largestBlockSize)
    moveKernel(size_t count, const MovePoints<Deformer, Point> job, Tally<Real>* tally)
{
    constexpr unsigned perThread = pointsPerThread<Point>;
    extern __shared__ uint4 storage[];
    const unsigned threads = blockDim.x;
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

    reduction::mergeAcrossBlock(job, extent, 0);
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

// On the CPU, points go through a tile that stays in the cache. Nothing can alias it, so the loop vectorises.
namespace tiling {

constexpr size_t points = 64;

// Writing past the cache saves reading what is about to be overwritten. The addresses and the size are multiples of 16.
inline void copyPastCache(void* to, const void* from, size_t size)
{
#ifdef __x86_64__
    for (size_t word = 0; word < size / sizeof(__m128i); ++word) {
        _mm_stream_si128(static_cast<__m128i*>(to) + word, static_cast<const __m128i*>(from)[word]);
    }
#else
    std::memcpy(to, from, size);
#endif
}

template <class Deformer, class Point, class Real = Point::value_type>
Extent3<Real> moveTiles(const MovePoints<Deformer, Point>& job, size_t begin, size_t end, bool pastCache)
{
    constexpr size_t cacheLine = 64;
    constexpr size_t lanes = 3 * cacheLine / sizeof(Real); // x, y, z, x, y, z…
    constexpr size_t pointsAhead = 8 * points;
    const Deformer deformer = job.deformer;
    alignas(cacheLine) Real tile[3 * points];
    Real ones[points];
    std::ranges::fill(ones, Real{1});
    typename Extent<Real>::template Row<lanes> extents;
    size_t first = begin;
    for (; first + points <= end; first += points) {
        const Real* from = &job.from[first].x;
        const Real* weights = job.weights != nullptr ? job.weights + first : ones;
        // The processor's own prefetching stops at each page, and memory would idle while the tile is computed.
        if (first + pointsAhead + points <= end) {
            for (size_t offset = 0; offset < 3 * points; offset += cacheLine / sizeof(Real)) {
                __builtin_prefetch(from + 3 * pointsAhead + offset);
            }
        }
        for (size_t index = 0; index < points; ++index) {
            const Point point =
                deformer.moved({from[3 * index], from[3 * index + 1], from[3 * index + 2]}, weights[index]);
            tile[3 * index] = point.x;
            tile[3 * index + 1] = point.y;
            tile[3 * index + 2] = point.z;
        }
        for (size_t offset = 0; offset < 3 * points; offset += lanes) {
            extents.add(tile + offset);
        }
        if (pastCache) {
            copyPastCache(job.to + first, tile, sizeof(tile));
        } else {
            std::memcpy(static_cast<void*>(job.to + first), tile, sizeof(tile));
        }
    }
#ifdef __x86_64__
    _mm_sfence();
#endif
    Extent3<Real> extent;
    for (size_t lane = 0; lane < lanes; lane += 3) {
        extent.merge({extents[lane], extents[lane + 1], extents[lane + 2]});
    }
    for (; first < end; ++first) {
        job.add(extent, 0, first);
    }
    return extent;
}

template <class Deformer, class Point>
void moveOnHost(const Device& device, size_t count, const MovePoints<Deformer, Point>& job)
{
    constexpr size_t mostCachedBytes = size_t{16} << 20;
    constexpr size_t usualTask = 8192;
    Extent3<typename Point::value_type> total;
    std::mutex mutex;
    parallelFor(divideRoundingUp(count, points), divideRoundingUp(device.blockSizeOr(usualTask), points),
                [&](size_t begin, size_t end) {
                    simd::run([&] {
                        const auto extent = moveTiles(job, begin * points, std::min(end * points, count),
                                                      count * sizeof(Point) > mostCachedBytes);
                        const std::scoped_lock lock(mutex);
                        total.merge(extent);
                    });
                });
    job.finish(total, 0);
}

} // namespace tiling

template <class Deformer, class Point>
void movePoints(Device& device, const char* kernel, size_t count, const MovePoints<Deformer, Point>& job)
{
    using Real = Point::value_type;
    const Workload workload{count, count * (2 * sizeof(Point) + (job.weights != nullptr ? sizeof(Real) : 0))};
#ifdef __CUDACC__
    if (device.isCuda()) {
        const unsigned threads = device.blockSizeOr(staging::usualThreads);
        const size_t blocks = std::min(divideRoundingUp(count, threads * staging::pointsPerThread<Point>),
                                       staging::mostBlocks * staging::usualThreads / threads);
        const size_t sharedBytes = threads * staging::wordsPerThread * sizeof(uint4);
        const auto function = staging::moveKernel<Deformer, Point, Real>;
        if (threads == cuda::largestBlockSize) {
            cuda::check(cudaFuncSetAttribute(function, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                             static_cast<int>(sharedBytes)),
                        "asking for shared memory");
        }
        Array<staging::Tally<Real>> tally = device.allocate<staging::Tally<Real>>(1);
        device.fillBytes(std::as_writable_bytes(tally.writable()), 0xFF);
        const KernelTimer timer(device, kernel, workload);
        cuda::launch(function, blocks, threads, sharedBytes, count, job, tally.writable().data());
        return;
    }
#endif
    const KernelTimer timer(device, kernel, workload);
    tiling::moveOnHost(device, count, job);
}

} // namespace warpbench
