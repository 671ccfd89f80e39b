#pragma once

#include "device/atomic.h"
#include "device/launch.h"

// Schedules that forEach() does not cover.
namespace warpbench::voxel {

constexpr uint32_t longestStretch = 4096;

// The threads that share a stretch: a block of a GPU, or one thread of a processor.
struct Team {
    uint32_t rank;
    uint32_t size;

    WB_HD static void wait()
    {
#ifdef __CUDA_ARCH__
        __syncthreads();
#endif
    }
};

#ifdef __CUDACC__
constexpr unsigned stretchBlocksPerProcessor = 6;
constexpr unsigned countedBlockSize = 128;

template <class Kernel>
__global__ void __launch_bounds__(cuda::blockSize, stretchBlocksPerProcessor)
    stretchKernel(uint32_t count, uint32_t length, const Kernel kernel)
{
    __shared__ typename Kernel::Scratch scratch;
    const uint32_t first = blockIdx.x * length;
    kernel(scratch, Team{threadIdx.x, cuda::blockSize}, first, glm::min(length, count - first));
}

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
    (loopOnGpu(kernels), ...);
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

inline size_t busyThreads(const Device& device)
{
    return device.processors() * (device.isCuda() ? 1024 : 1);
}

template <class Body>
void loopOnHost(size_t count, size_t grain, const Body& body)
{
    parallelFor(count, grain, [&body](size_t begin, size_t end) { simd::run([&] { body(begin, end); }); });
}

// Cuts the indices below `count` into stretches, and has each thread of a team call
// `kernel(scratch, team, first, length)`. The team has an uninitialised `Kernel::Scratch` to itself.
template <class Kernel>
void forEachStretch(Device& device, const char* name, uint32_t count, const Kernel& kernel)
{
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda() && count != 0) {
        const size_t rounds =
            divideRoundingUp(count, stretchBlocksPerProcessor * cuda::blockSize * device.processors());
        const auto length = static_cast<uint32_t>(std::min<size_t>(rounds * cuda::blockSize, longestStretch));
        cuda::launch(stretchKernel<Kernel>, divideRoundingUp(count, length), cuda::blockSize, 0, count, length, kernel);
        return;
    }
#endif
    loopOnHost(count, 1024, [kernel](size_t begin, size_t end) {
        typename Kernel::Scratch scratch;
        for (size_t first = begin; first < end; first += longestStretch) {
            kernel(scratch, Team{0, 1}, static_cast<uint32_t>(first),
                   static_cast<uint32_t>(std::min<size_t>(end - first, longestStretch)));
        }
    });
}

// For each of some independent kernels, calls `kernel(index)` for each index below `kernel.count()`. That may read what
// an earlier launch left on the device, so that the host need not wait to learn it. More blocks for each
// processor of a GPU leave each thread fewer registers.
template <unsigned BlocksPerProcessor = 4, class... Kernels>
void forEachCounted(Device& device, const char* name, size_t grain, const Kernels&... kernels)
{
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda()) {
        constexpr unsigned waves = 2;
        cuda::launch(countedKernel<BlocksPerProcessor, Kernels...>, waves * BlocksPerProcessor * device.processors(),
                     countedBlockSize, 0, kernels...);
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
        cuda::launch(countedSumKernel<Kernel>, busyThreads(device) / cuda::blockSize, cuda::blockSize, 0, kernel,
                     total);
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
