#pragma once

#include "device/launch.h"

#include <mutex>

// For a chain of short kernels, where the gaps between them would take as long as they do.
namespace warpbench::voxel {

#ifdef __CUDACC__
// A chained kernel calls this before it touches memory. Its blocks start while the kernel before it still runs.
__device__ inline void awaitEarlierKernels()
{
#if __CUDA_ARCH__ >= 900
    cudaTriggerProgrammaticLaunchCompletion();
    cudaGridDependencySynchronize();
#endif
}

template <auto Function, class... Arguments>
void launchChained(size_t blocks, unsigned threads, const Arguments&... arguments)
{
    // Code that was built for an older card cannot wait, even where it runs on a newer one.
    static const bool canWait = [] {
        cudaFuncAttributes attributes{};
        cuda::check(cudaFuncGetAttributes(&attributes, Function), "asking for a kernel's limits");
        return attributes.ptxVersion >= 90;
    }();
    cudaLaunchAttribute early{.id = cudaLaunchAttributeProgrammaticStreamSerialization};
    early.val.programmaticStreamSerializationAllowed = 1;
    const cudaLaunchConfig_t launch{static_cast<unsigned>(blocks), threads, 0, cuda::stream(), &early, canWait};
    cuda::check(cudaLaunchKernelEx(&launch, Function, arguments...), "launching a kernel");
}

template <class Value>
__global__ void handOverKernel(const Value* onDevice, Value* onHost)
{
    awaitEarlierKernels();
    *onHost = *onDevice;
}
#endif

// What the chain left in the device's memory. A last kernel brings it to the host sooner than a copy would.
template <class Value>
Value awaitResult([[maybe_unused]] const Device& device, const Value* result)
{
#ifdef __CUDACC__
    if (device.isCuda()) {
        constexpr const char* action = "copying from the GPU";
        static Value* const letterbox = [] {
            Value* pinned = nullptr;
            cuda::check(cudaMallocHost(&pinned, sizeof(Value)), action);
            return pinned;
        }();
        static std::mutex inUse;
        const std::scoped_lock lock(inUse);
        launchChained<handOverKernel<Value>>(1, 1, result, letterbox);
        cuda::check(cudaStreamSynchronize(cuda::stream()), action);
        return *letterbox;
    }
#endif
    return *result;
}

} // namespace warpbench::voxel
