#pragma once

#include "device/device.h"

namespace warpbench {

// As deviceChoiceNamed(), and "cuda:N" makes card N, counted from 0, the only one that this process sees. Every thread
// then computes on it, and no other card gets a context. Call it before the first use of CUDA.
DeviceChoice claimDevice(const std::string& name);

} // namespace warpbench
