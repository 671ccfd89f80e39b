#pragma once

#include "device/device.h"

namespace warpbench {

// For a view's own kernels, which run where their data already is.
inline std::unique_ptr<Device> deviceHolding(const Bytes& bytes)
{
    return openDevice(bytes.isOnDevice() ? DeviceChoice::Cuda : DeviceChoice::Cpu);
}

} // namespace warpbench
