#pragma once

#include "device/atomic.h"
#include "device/launch.h"

// Launches whose length an earlier kernel has left on the device, so that the host need not wait to learn it.
namespace warpbench::voxel {

#ifdef __CUDACC__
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

// Calls `kernel(index)` for each index below `kernel.count()`. Both are WB_HD.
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
    forEach(device, name, kernel.count(), kernel, grain);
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
    parallelFor(kernel.count(), 1 << 14, [&](size_t begin, size_t end) {
        simd::run([&] {
            uint64_t sum = 0;
            for (size_t index = begin; index < end; ++index) {
                sum += kernel(index);
            }
            atomic::add(*total, sum);
        });
    });
}

} // namespace warpbench::voxel
