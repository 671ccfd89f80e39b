#include "voxel/memory_limit.h"

#ifdef WARPBENCH_CUDA
#include "device/cuda_support.h"
#endif

#include <unistd.h>

#include <format>
#include <fstream>

namespace warpbench::voxel {
namespace {

double hostMemory()
{
    const double installed = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    // A container may allow less, and ends a program that asks for more.
    double allowed = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> allowed ? std::min(installed, allowed) : installed;
}

double totalMemory([[maybe_unused]] const Device& device)
{
#ifdef WARPBENCH_CUDA
    if (device.isCuda()) {
        static const size_t onCard = [] {
            size_t free = 0;
            size_t total = 0;
            cuda::check(cudaMemGetInfo(&free, &total), "asking for the size of the memory");
            return total;
        }();
        return static_cast<double>(onCard);
    }
#endif
    static const double onHost = hostMemory();
    return onHost;
}

} // namespace

double memoryLimit(const Device& device, std::optional<double> gigabytes)
{
    return gigabytes ? *gigabytes * 1e9 : 0.75 * totalMemory(device);
}

std::string sizeText(double bytes)
{
    return bytes < 1e9 ? std::format("{:.1f} MB", bytes / 1e6) : std::format("{:.2f} GB", bytes / 1e9);
}

} // namespace warpbench::voxel
