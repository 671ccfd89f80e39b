#pragma once

#include "device/launch.h"

// Before a WB_HD template that takes a team, since each kind of team is for one back end only.
#ifdef __NVCC__
#define WB_TEAMWORK _Pragma("nv_exec_check_disable")
#else
#define WB_TEAMWORK
#endif

// Work that the threads of one GPU block do together in shared memory, and one CPU thread does alone. Each step
// of a team ends only when all its calls have.
namespace warpbench {

struct HostTeam {
    template <class Work>
    void each(uint32_t count, const Work& work) const
    {
        for (uint32_t item = 0; item < count; ++item) {
            work(item);
        }
    }

    // Calls `place(item, rank)` for the items that `keep` accepts, and returns their number.
    template <class Keep, class Place>
    uint32_t compact(uint32_t count, const Keep& keep, const Place& place) const
    {
        uint32_t kept = 0;
        for (uint32_t item = 0; item < count; ++item) {
            if (keep(item)) {
                place(item, kept++);
            }
        }
        return kept;
    }
};

#ifdef __CUDACC__
template <uint32_t Size>
struct BlockTeam {
    template <class Work>
    __device__ void each(uint32_t count, const Work& work) const
    {
        for (uint32_t item = threadIdx.x; item < count; item += Size) {
            work(item);
        }
        __syncthreads();
    }

    // For at most `Size` items.
    template <class Keep, class Place>
    __device__ uint32_t compact(uint32_t count, const Keep& keep, const Place& place) const
    {
        __shared__ uint32_t keptByWarp[32];
        const bool kept = threadIdx.x < count && keep(threadIdx.x);
        const uint32_t lanes = __ballot_sync(~0U, kept);
        const uint32_t lane = threadIdx.x % 32;
        if (lane == 0) {
            keptByWarp[threadIdx.x / 32] = __popc(lanes);
        }
        __syncthreads();
        if (kept) {
            uint32_t rank = __popc(lanes & ((1U << lane) - 1));
            for (uint32_t warp = 0; warp < threadIdx.x / 32; ++warp) {
                rank += keptByWarp[warp];
            }
            place(threadIdx.x, rank);
        }
        return __syncthreads_count(kept);
    }
};

template <class Kernel>
__global__ void __launch_bounds__(Kernel::teamSize, Kernel::teamsPerProcessor) teamKernel(const Kernel kernel)
{
    __shared__ typename Kernel::Shared shared;
    kernel(BlockTeam<Kernel::teamSize>{}, shared, blockIdx.x);
}
#endif

// Calls `kernel(team, shared, index)` for each index below `count`. The kernel names its `Shared` memory, which is
// not initialised, its `teamSize` on a GPU, and the `teamsPerProcessor` that must find registers there.
template <class Kernel>
void forEachTeam(Device& device, const char* name, size_t count, const Kernel& kernel)
{
    if (count == 0) {
        return;
    }
    const KernelTimer timer(device, name);
#ifdef __CUDACC__
    if (device.isCuda()) {
        cuda::launch(teamKernel<Kernel>, count, Kernel::teamSize, 0, kernel);
        return;
    }
#endif
    parallelFor(count, 1, [&kernel](size_t begin, size_t end) {
        simd::run([&kernel, begin, end] {
            const Kernel local = kernel;
            typename Kernel::Shared shared;
            for (size_t index = begin; index < end; ++index) {
                local(HostTeam{}, shared, index);
            }
        });
    });
}

} // namespace warpbench
