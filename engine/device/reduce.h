#pragma once

#include "device/launch.h"

// A reducer has a trivially copyable `Value` whose default is that of no items, and two WB_HD functions:
//     void add(Value& value, size_t series, size_t index) const;
//     void merge(Value& value, const Value& other, size_t series) const;
// Each item is added once and each partial value merged once, but in an order that depends on the device,
// so a reducer's result must not depend on order. It may also have `void finish(Value&, size_t series) const`.

namespace warpbench {
namespace reduction {

template <class Reducer>
WB_HD void finish([[maybe_unused]] const Reducer& reducer, [[maybe_unused]] typename Reducer::Value& value,
                  [[maybe_unused]] size_t series)
{
    if constexpr (requires { reducer.finish(value, series); }) {
        reducer.finish(value, series);
    }
}

#ifdef __CUDACC__
// Leaves the value of the first `lanes` threads of a warp with its first.
template <class Reducer, class Value>
__device__ void mergeAcrossWarp(const Reducer& reducer, Value& value, size_t series, unsigned lanes)
{
    for (unsigned half = lanes / 2; half > 0; half /= 2) {
        uint32_t words[sizeof(Value) / sizeof(uint32_t)];
        static_assert(sizeof(words) == sizeof(Value));
        memcpy(words, &value, sizeof(Value));
        for (uint32_t& word : words) {
            word = __shfl_down_sync(~0U, word, half);
        }
        if (threadIdx.x % warpSize < half) {
            Value other;
            memcpy(static_cast<void*>(&other), words, sizeof(Value));
            reducer.merge(value, other, series);
        }
    }
}

// Leaves the block's value with its first thread. The block's size is a power of two from 32 to `MostThreads`.
template <unsigned MostThreads = cuda::largestBlockSize, class Reducer, class Value>
__device__ void mergeAcrossBlock(const Reducer& reducer, Value& value, size_t series)
{
    constexpr unsigned lanes = 32;
    const unsigned warps = blockDim.x / lanes;
    alignas(Value) __shared__ std::byte storage[MostThreads / lanes * sizeof(Value)];
    auto* warpValues = reinterpret_cast<Value*>(storage);
    mergeAcrossWarp(reducer, value, series, lanes);
    if (threadIdx.x % lanes == 0) {
        warpValues[threadIdx.x / lanes] = value;
    }
    __syncthreads();
    if (threadIdx.x < lanes) {
        value = warpValues[threadIdx.x & (warps - 1)];
        mergeAcrossWarp(reducer, value, series, warps);
    }
}

template <class Reducer, class Value>
__global__ void partsKernel(size_t count, unsigned parts, const Reducer reducer, Value* partValues)
{
    const size_t series = blockIdx.x / parts;
    const size_t stride = size_t{parts} * blockDim.x;
    Value value{};
#pragma unroll 4
    for (size_t index = blockIdx.x % parts * blockDim.x + threadIdx.x; index < count; index += stride) {
        reducer.add(value, series, index);
    }
    mergeAcrossBlock(reducer, value, series);
    if (threadIdx.x == 0) {
        partValues[blockIdx.x] = value;
    }
}

template <class Reducer, class Value>
__global__ void __launch_bounds__(cuda::blockSize)
    totalsKernel(unsigned parts, const Reducer reducer, const Value* partValues, Value* totals)
{
    const size_t series = blockIdx.x;
    Value value{};
    for (unsigned part = threadIdx.x; part < parts; part += cuda::blockSize) {
        reducer.merge(value, partValues[series * parts + part], series);
    }
    mergeAcrossBlock(reducer, value, series);
    if (threadIdx.x == 0) {
        finish(reducer, value, series);
        totals[series] = value;
    }
}
#endif

template <class Reducer, class Value>
void onHost(size_t count, size_t parts, const Reducer& reducer, std::span<Value> partValues, std::span<Value> totals)
{
    const size_t partSize = divideRoundingUp(count, parts);
    parallelFor(partValues.size(), 1, [&](size_t firstTask, size_t endTask) {
        for (size_t task = firstTask; task < endTask; ++task) {
            simd::run([&] {
                const Reducer local = reducer;
                const size_t series = task / parts;
                const size_t begin = task % parts * partSize;
                const size_t end = std::min(count, begin + partSize);
                Value value{};
                for (size_t index = begin; index < end; ++index) {
                    local.add(value, series, index);
                }
                partValues[task] = value;
            });
        }
    });
    for (size_t series = 0; series < totals.size(); ++series) {
        totals[series] = Value{};
        for (const Value& part : partValues.subspan(series * parts, parts)) {
            reducer.merge(totals[series], part, series);
        }
        finish(reducer, totals[series], series);
    }
}

} // namespace reduction

// Reduces `count` items in each of `series` series to one value. The values stay on the device.
template <class Reducer, class Value = Reducer::Value>
Array<Value> reduce(Device& device, const char* name, size_t series, size_t count, const Reducer& reducer)
{
    if (series == 0) {
        return {};
    }
    constexpr size_t usualThreads = 256;
    constexpr size_t threadsPerProcessor = 2048;
    constexpr size_t fewestItemsPerThread = 8;
    const unsigned threads = device.blockSizeOr(usualThreads);
    const size_t parts = std::clamp(count / (fewestItemsPerThread * threads), size_t{1},
                                    divideRoundingUp(threadsPerProcessor / threads * device.processors(), series));
    Array<Value> partValues = device.allocate<Value>(series * parts);
    Array<Value> totals = device.allocate<Value>(series);
    const KernelTimer timer(device, name, {.items = series * count});
#ifdef __CUDACC__
    if (device.isCuda()) {
        const auto function = reduction::partsKernel<Reducer, Value>;
        cuda::launch(function, series * parts, cuda::threadsFor(device, function), 0, count,
                     static_cast<unsigned>(parts), reducer, partValues.writable().data());
        cuda::launch(reduction::totalsKernel<Reducer, Value>, series, cuda::blockSize, 0, static_cast<unsigned>(parts),
                     reducer, partValues.writable().data(), totals.writable().data());
        return totals;
    }
#endif
    reduction::onHost(count, parts, reducer, partValues.writable(), totals.writable());
    return totals;
}

} // namespace warpbench
