#pragma once

#include "device/cuda_support.h"

namespace warpbench::cuda {

// As 13020 for CUDA 13.2; 0 with no driver.
int driverVersion();

// Makes the context, if there is none yet. Throws an Unavailable error that says what the machine lacks.
cudaDeviceProp openCard();
bool isOpen();
Error unavailable(const std::string& reason);

// From the pool, in the order of this thread's stream.
std::unique_ptr<DeviceMemory> allocate(size_t size);
// By this program's arrays.
uint64_t bytesInUse();
// Waits for all streams, and hands what the pool keeps in reserve back to the driver.
void releaseReserve();

} // namespace warpbench::cuda
