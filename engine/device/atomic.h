#pragma once

#include "core/vector.h"

#include <atomic>
#include <type_traits>

// Relaxed atomic updates of 32- and 64-bit unsigned integers, for kernels. Each returns the earlier value.
namespace warpbench::atomic {

#ifdef __CUDACC__
// CUDA's functions know uint64_t by another name.
template <class T>
__device__ auto* asCudaWord(T& target)
{
    return reinterpret_cast<std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>*>(&target);
}
#endif

template <class T>
WB_HD T add(T& target, std::type_identity_t<T> amount)
{
#ifdef __CUDA_ARCH__
    return atomicAdd(asCudaWord(target), amount);
#else
    return std::atomic_ref(target).fetch_add(amount, std::memory_order_relaxed);
#endif
}

template <class T>
WB_HD T bitOr(T& target, std::type_identity_t<T> bits)
{
#ifdef __CUDA_ARCH__
    return atomicOr(asCudaWord(target), bits);
#else
    return std::atomic_ref(target).fetch_or(bits, std::memory_order_relaxed);
#endif
}

template <class T>
WB_HD T min(T& target, std::type_identity_t<T> candidate)
{
#ifdef __CUDA_ARCH__
    return atomicMin(asCudaWord(target), candidate);
#else
    const std::atomic_ref shared(target);
    T earlier = shared.load(std::memory_order_relaxed);
    while (candidate < earlier && !shared.compare_exchange_weak(earlier, candidate, std::memory_order_relaxed)) {
    }
    return earlier;
#endif
}

} // namespace warpbench::atomic
