#pragma once

#include "device/device.h"

#include <optional>

namespace warpbench::voxel {

// The bytes that one step may use: `gigabytes` if given, else three quarters of the device's memory.
double memoryLimit(const Device& device, std::optional<double> gigabytes = {});

// "1.25 GB"
std::string sizeText(double bytes);

} // namespace warpbench::voxel
