#pragma once

#include "core/error.h"
#include "device/device.h"

#include <cuda_runtime_api.h>

namespace warpbench::cuda {

// Each thread has a stream of its own, so the interface's copies never queue behind the worker's kernels.
inline cudaStream_t stream()
{
    return cudaStreamPerThread;
}

// Throws an error that says what was being done.
void check(cudaError_t status, const char* action);
Error tooLargeLaunch();

// A point in the calling thread's stream.
class Event {
public:
    Event();
    // Reports nothing, so that it can end a scope; a fault of the device shows at the next wait.
    void record();
    void wait() const;
    double millisecondsSince(const Event& start) const;

private:
    std::unique_ptr<CUevent_st, decltype(&cudaEventDestroy)> m_event{nullptr, cudaEventDestroy};
};

template <class Count>
void exclusiveScan(Device& device, std::span<Count> counts);

template <class Key>
void sortByKey(Device& device, Array<Key>& keys, Array<uint32_t>& values, int keyBits);

} // namespace warpbench::cuda
