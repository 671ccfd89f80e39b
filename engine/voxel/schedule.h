#pragma once

#include "device/atomic.h"
#include "device/launch.h"

// Schedules that forEach() does not cover.
namespace warpbench::voxel {

#ifdef __CUDACC__
constexpr unsigned stretchBlockSize = 128;
constexpr unsigned longestStretch = 1024;
constexpr unsigned recentKeyCount = 512;

__device__ inline uint32_t* recentKeys()
{
    __shared__ uint32_t keys[recentKeyCount];
    return keys;
}

template <class Kernel>
__global__ void __launch_bounds__(stretchBlockSize, Kernel::blocksPerProcessor)
    stretchKernel(uint32_t count, uint32_t length, const Kernel kernel)
{
    __shared__ uint16_t deferred[longestStretch];
    __shared__ uint32_t deferredCount;
    if (!kernel.isWanted()) {
        return;
    }
    for (unsigned slot = threadIdx.x; Kernel::remembersKeys && slot < recentKeyCount; slot += stretchBlockSize) {
        recentKeys()[slot] = ~0U;
    }
    if (threadIdx.x == 0) {
        deferredCount = 0;
    }
    __syncthreads();
    const uint32_t first = blockIdx.x * length;
    uint32_t end = glm::min(length, count - first);
#pragma unroll 1
    for (bool mayDefer = true;; mayDefer = false) {
        for (uint32_t item = threadIdx.x; item < end; item += stretchBlockSize) {
            if (!kernel.run(first + (mayDefer ? item : deferred[item]), mayDefer)) {
                deferred[atomic::add(deferredCount, 1)] = static_cast<uint16_t>(item);
            }
        }
        if (!mayDefer) {
            return;
        }
        __syncthreads();
        end = deferredCount;
    }
}

template <class Kernel>
__global__ void __launch_bounds__(cuda::blockSize) countedKernel(const Kernel kernel)
{
    const size_t stride = size_t{gridDim.x} * cuda::blockSize;
    const size_t count = kernel.count();
    for (size_t index = size_t{blockIdx.x} * cuda::blockSize + threadIdx.x; index < count; index += stride) {
        kernel(index);
    }
}

template <class Kernel>
__global__ void __launch_bounds__(cuda::blockSize) countedSumKernel(const Kernel kernel, uint64_t* total)
{
    __shared__ uint32_t blockSum;
    if (threadIdx.x == 0) {
        blockSum = 0;
    }
    __syncthreads();
    const size_t stride = size_t{gridDim.x} * cuda::blockSize;
    const size_t count = kernel.count();
    uint32_t sum = 0;
#pragma unroll 4
    for (size_t index = size_t{blockIdx.x} * cuda::blockSize + threadIdx.x; index < count; index += stride) {
        sum += kernel(index);
    }
    atomic::add(blockSum, sum);
    __syncthreads();
    if (threadIdx.x == 0) {
        atomic::add(*total, blockSum);
    }
}
#endif

constexpr size_t countedBlocksPerProcessor = 4;

inline size_t busyThreads(const Device& device)
{
    return device.processors() * (device.isCuda() ? 1024 : 1);
}

// Within forEachInStretches(): false if this thread's block has lately asked about the same key.
WB_HD inline bool isNewToBlock([[maybe_unused]] uint32_t key)
{
#ifdef __CUDA_ARCH__
    uint32_t& recent = recentKeys()[(key * 0x9E3779B1U >> 16) % recentKeyCount];
    return *static_cast<volatile uint32_t*>(&recent) != key && atomicExch(&recent, key) != key;
#else
    return true;
#endif
}

// Whether few threads of the warp have come this way, so that the rest would wait for them.
WB_HD inline bool isOutnumbered()
{
#ifdef __CUDA_ARCH__
    return __popc(__activemask()) <= 8;
#else
    return false;
#endif
}

template <class Body>
void loopOnHost(size_t count, size_t grain, const Body& body)
{
    parallelFor(count, grain, [&body](size_t begin, size_t end) { simd::run([&] { body(begin, end); }); });
}

// If `kernel.isWanted()`, calls `kernel.run(index, mayDefer)` for each index below `count`. A call that returns false
// has deferred its work, and is made again along with others that did. Each block of a GPU works through a stretch of
// its own, so that neighbours in a mesh do not all update the same words at once.
template <class Kernel>
void forEachInStretches(Device& device, const char* name, uint32_t count, const Kernel& kernel)
{
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda() && count != 0) {
        const size_t rounds = divideRoundingUp(count, Kernel::waves * busyThreads(device));
        const auto length = static_cast<uint32_t>(std::min<size_t>(rounds * stretchBlockSize, longestStretch));
        cuda::launch(stretchKernel<Kernel>, divideRoundingUp(count, length), stretchBlockSize, 0, count, length,
                     kernel);
        return;
    }
#endif
    loopOnHost(count != 0 && kernel.isWanted() ? count : 0, 256, [kernel](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            kernel.run(index, false);
        }
    });
}

// Calls `kernel(index)` for each index below `kernel.count()`, which may read what an earlier kernel left on the
// device, so that the host need not wait to learn it.
template <class Kernel>
void forEachCounted(Device& device, const char* name, const Kernel& kernel, size_t grain = 1024)
{
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda()) {
        cuda::launch(countedKernel<Kernel>, countedBlocksPerProcessor * device.processors(), cuda::blockSize, 0,
                     kernel);
        return;
    }
#endif
    loopOnHost(kernel.count(), grain, [kernel](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            kernel(index);
        }
    });
}

// The same, adding the small counts that the calls return to `*total`.
template <class Kernel>
void sumCounted(Device& device, const char* name, const Kernel& kernel, uint64_t* total)
{
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda()) {
        cuda::launch(countedSumKernel<Kernel>, countedBlocksPerProcessor * device.processors(), cuda::blockSize, 0,
                     kernel, total);
        return;
    }
#endif
    loopOnHost(kernel.count(), 1 << 14, [kernel, total](size_t begin, size_t end) {
        uint64_t sum = 0;
        for (size_t index = begin; index < end; ++index) {
            sum += kernel(index);
        }
        atomic::add(*total, sum);
    });
}

} // namespace warpbench::voxel
