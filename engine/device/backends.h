#pragma once

#include "device/device.h"

namespace warpbench {

std::unique_ptr<Device> openCpuDevice();
std::unique_ptr<Device> openCudaDevice();
bool hasCudaDriver();

} // namespace warpbench
