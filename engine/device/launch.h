#pragma once

#include "device/device.h"
#include "device/parallel.h"

#include <bit>

#ifdef __CUDACC__
#include "device/cuda_support.h"
#elif defined(WARPBENCH_CUDA)
#error "Kernels are launched from .cu files"
#endif

namespace warpbench {

#ifdef __CUDACC__
namespace cuda {

constexpr unsigned blockSize = 256;
constexpr unsigned largestBlockSize = 1024;

// Starts a __global__ function in this thread's stream. For schedules that forEach() and reduce() do not cover.
template <class... Parameters, class... Arguments>
void launch(void (*function)(Parameters...), size_t blocks, unsigned threads, size_t sharedBytes,
            const Arguments&... arguments)
{
    if (blocks > static_cast<size_t>(std::numeric_limits<int>::max())) {
        throw tooLargeLaunch();
    }
    function<<<static_cast<unsigned>(blocks), threads, sharedBytes, stream()>>>(arguments...);
    check(cudaGetLastError(), "launching a kernel");
}

// The device's block size, or the largest for which this kernel finds enough registers.
template <class... Parameters>
unsigned threadsFor(const Device& device, void (*function)(Parameters...))
{
    const unsigned wanted = device.blockSizeOr(blockSize);
    if (wanted <= blockSize) {
        return wanted;
    }
    cudaFuncAttributes attributes{};
    check(cudaFuncGetAttributes(&attributes, function), "asking for a kernel's limits");
    return std::min(wanted, std::bit_floor(static_cast<unsigned>(attributes.maxThreadsPerBlock)));
}

template <class Kernel>
__global__ void forEachKernel(size_t count, const Kernel kernel)
{
    const size_t index = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (index < count) {
        kernel(index);
    }
}

} // namespace cuda
#endif

// Calls `kernel(index)`, a WB_HD operator, for each index below `count`, in no particular order.
// `grain` is the least number of calls that is worth a task on the CPU.
template <class Kernel>
void forEach(Device& device, const char* name, size_t count, const Kernel& kernel, size_t grain = 1024)
{
    if (count == 0) {
        return;
    }
    const KernelTimer timer(device, name, {.items = count});
#ifdef __CUDACC__
    if (device.isCuda()) {
        const unsigned threads = cuda::threadsFor(device, cuda::forEachKernel<Kernel>);
        cuda::launch(cuda::forEachKernel<Kernel>, divideRoundingUp(count, threads), threads, 0, count, kernel);
        return;
    }
#endif
    parallelFor(count, device.blockSizeOr(grain), [&kernel](size_t begin, size_t end) {
        simd::run([&kernel, begin, end] {
            // A copy cannot alias the kernel's output, so its members stay in registers.
            const Kernel local = kernel;
            for (size_t index = begin; index < end; ++index) {
                local(index);
            }
        });
    });
}

} // namespace warpbench
