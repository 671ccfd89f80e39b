#pragma once

#include "device/atomic.h"
#include "device/launch.h"
#include "voxel/chain.h"

// Schedules for work whose amount only the device knows.
namespace warpbench::voxel {

#ifdef __CUDACC__
constexpr unsigned countedBlockSize = 128;

template <class Kernel>
__device__ void loopOnGpu(const Kernel& kernel)
{
    const auto count = kernel.count();
    for (auto first = decltype(count){blockIdx.x * countedBlockSize}; first < count;
         first += gridDim.x * countedBlockSize) {
        if (first + threadIdx.x < count) {
            kernel(first + threadIdx.x);
        }
        // Threads that finished early would run ahead, and the warp would never come together again.
        __syncwarp();
    }
}

template <unsigned BlocksPerProcessor, class... Kernels>
__global__ void __launch_bounds__(countedBlockSize, BlocksPerProcessor) countedKernel(Kernels... kernels)
{
    awaitEarlierKernels();
    (loopOnGpu(kernels), ...);
}

template <class Kernel>
__global__ void __launch_bounds__(cuda::blockSize) countedSumKernel(const Kernel kernel, uint64_t* total)
{
    __shared__ uint32_t blockSum;
    awaitEarlierKernels();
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

inline size_t busyThreads(const Device& device)
{
    return device.processors() * (device.isCuda() ? 1024 : 1);
}

template <class Body>
void loopOnHost(size_t count, size_t grain, const Body& body)
{
    parallelFor(count, grain, [&body](size_t begin, size_t end) { simd::run([&] { body(begin, end); }); });
}

// For each of some independent kernels, calls `kernel(index)` for each index below `kernel.count()`. That may read what
// an earlier launch left on the device, so that the host need not wait to learn it. More blocks for each
// processor of a GPU leave each thread fewer registers; more waves of them even out the work, but cost time where there
// is none.
template <unsigned BlocksPerProcessor = 4, unsigned Waves = 1, class... Kernels>
void forEachCounted(Device& device, const char* name, size_t grain, const Kernels&... kernels)
{
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda()) {
        launchChained<countedKernel<BlocksPerProcessor, Kernels...>>(Waves * BlocksPerProcessor * device.processors(),
                                                                     countedBlockSize, kernels...);
        return;
    }
#endif
    const auto loop = [grain](const auto& kernel) {
        loopOnHost(kernel.count(), grain, [kernel](size_t begin, size_t end) {
            for (size_t index = begin; index < end; ++index) {
                kernel(index);
            }
        });
    };
    (loop(kernels), ...);
}

// The same, adding the small counts that the calls return to `*total`.
template <class Kernel>
void sumCounted(Device& device, const char* name, const Kernel& kernel, uint64_t* total)
{
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda()) {
        launchChained<countedSumKernel<Kernel>>(busyThreads(device) / cuda::blockSize, cuda::blockSize, kernel, total);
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
