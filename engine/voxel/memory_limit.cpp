#include "voxel/memory_limit.h"

#include <format>

namespace warpbench::voxel {

double memoryLimit(const Device& device, std::optional<double> gigabytes)
{
    return gigabytes ? *gigabytes * 1e9 : 0.75 * static_cast<double>(device.memory().total);
}

std::string sizeText(double bytes)
{
    return bytes < 1e9 ? std::format("{:.1f} MB", bytes / 1e6) : std::format("{:.2f} GB", bytes / 1e9);
}

} // namespace warpbench::voxel
