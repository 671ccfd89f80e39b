#include "device/cuda_support.h"

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

namespace warpbench::cuda {
namespace {

// CUB's algorithms are called twice: first to learn how much scratch memory they need.
template <class Algorithm>
void runWithScratch(Device& device, const char* action, const Algorithm& algorithm)
{
    size_t size = 0;
    check(algorithm(nullptr, size), action);
    Array<std::byte> scratch = device.allocate<std::byte>(size);
    check(algorithm(scratch.writable().data(), size), action);
}

} // namespace

template <class Count>
void exclusiveScan(Device& device, std::span<Count> counts)
{
    runWithScratch(device, "scanning", [counts](void* scratch, size_t& size) {
        return cub::DeviceScan::ExclusiveSum(scratch, size, counts.data(), counts.size(), stream());
    });
}

template <class Key>
void sortByKey(Device& device, Array<Key>& keys, Array<uint32_t>& values, int keyBits)
{
    Array<Key> otherKeys = device.allocate<Key>(keys.size());
    Array<uint32_t> otherValues = device.allocate<uint32_t>(values.size());
    cub::DoubleBuffer<Key> keyBuffers(keys.writable().data(), otherKeys.writable().data());
    cub::DoubleBuffer<uint32_t> valueBuffers(values.writable().data(), otherValues.writable().data());
    runWithScratch(device, "sorting", [&](void* scratch, size_t& size) {
        return cub::DeviceRadixSort::SortPairs(scratch, size, keyBuffers, valueBuffers,
                                               static_cast<uint32_t>(keys.size()), 0, keyBits, stream());
    });
    if (keyBuffers.selector == 1) {
        keys = otherKeys;
    }
    if (valueBuffers.selector == 1) {
        values = otherValues;
    }
}

template void exclusiveScan(Device&, std::span<uint32_t>);
template void exclusiveScan(Device&, std::span<uint64_t>);
template void sortByKey(Device&, Array<uint32_t>&, Array<uint32_t>&, int);
template void sortByKey(Device&, Array<uint64_t>&, Array<uint32_t>&, int);

} // namespace warpbench::cuda
