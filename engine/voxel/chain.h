#pragma once

#include "device/launch.h"

#include <atomic>
#include <mutex>

// For a chain of short kernels, where the gaps between them would take as long as they do.
namespace warpbench::voxel {

#ifdef __CUDACC__
// A chained kernel calls this before it touches memory, since it starts while the kernel before it still runs.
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
__global__ void deliverKernel(const Value* onDevice, Value* onHost, volatile uint32_t* delivered)
{
    awaitEarlierKernels();
    *onHost = *onDevice;
    __threadfence_system();
    *delivered = 1;
}
#endif

// Brings a chain's result to the host by a last kernel, some 8 µs sooner than a copy and a wait for the stream would.
template <class Value>
class Letterbox {
public:
    Letterbox([[maybe_unused]] const Device& device, const Value* result) : m_result(result)
    {
#ifdef __CUDACC__
        if (device.isCuda()) {
            static std::mutex slotInUse;
            m_turn = std::unique_lock(slotInUse);
            slot().delivered = 0;
            launchChained<deliverKernel<Value>>(1, 1, result, &slot().value, &slot().delivered);
        }
#endif
    }

    // Call it before a timer starts, or the first kernels' time would include getting the slot.
    static void prepare([[maybe_unused]] const Device& device)
    {
#ifdef __CUDACC__
        if (device.isCuda()) {
            slot();
        }
#endif
    }

    Value await() const
    {
#ifdef __CUDACC__
        if (m_turn) {
            while (std::atomic_ref(slot().delivered).load(std::memory_order_acquire) == 0) {
                const cudaError_t status = cudaStreamQuery(cuda::stream());
                cuda::check(status == cudaErrorNotReady ? cudaSuccess : status, "running kernels");
            }
            return slot().value;
        }
#endif
        return *m_result;
    }

private:
#ifdef __CUDACC__
    struct Slot {
        Value value;
        uint32_t delivered;
    };

    // Host memory that the card can write to is slow to get, so one slot serves the process.
    static Slot& slot()
    {
        static Slot* const pinned = [] {
            Slot* memory = nullptr;
            cuda::check(cudaMallocHost(&memory, sizeof(Slot)), "allocating memory");
            return memory;
        }();
        return *pinned;
    }
#endif

    const Value* m_result;
    std::unique_lock<std::mutex> m_turn;
};

} // namespace warpbench::voxel
