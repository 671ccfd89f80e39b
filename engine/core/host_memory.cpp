#include "core/host_memory.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>

namespace warpbench {
namespace {

// From a file of lines that each hold a name and a number.
std::optional<uint64_t> figureIn(const char* file, std::string_view wanted)
{
    std::ifstream lines(file);
    for (std::string name; lines >> name; lines.ignore(std::numeric_limits<std::streamsize>::max(), '\n')) {
        if (uint64_t figure = 0; name == wanted && lines >> figure) {
            return figure;
        }
    }
    return std::nullopt;
}

uint64_t containerLimit()
{
    uint64_t allowed = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> allowed ? allowed : std::numeric_limits<uint64_t>::max();
}

uint64_t bytesOfPages(uint64_t pages)
{
    return pages * sysconf(_SC_PAGESIZE);
}

} // namespace

uint64_t totalHostMemory()
{
    static const uint64_t total = std::min(bytesOfPages(sysconf(_SC_PHYS_PAGES)), containerLimit());
    return total;
}

uint64_t freeHostMemory()
{
    const uint64_t available = 1024 * figureIn("/proc/meminfo", "MemAvailable:").value_or(totalHostMemory() / 1024);
    const uint64_t allowed = containerLimit();
    const uint64_t taken = std::min(allowed, figureIn("/sys/fs/cgroup/memory.stat", "anon").value_or(0));
    return std::min(available, allowed - taken) + 1024 * figureIn("/proc/meminfo", "SwapFree:").value_or(0);
}

uint64_t residentHostMemory()
{
    uint64_t mapped = 0;
    uint64_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return bytesOfPages(resident);
}

} // namespace warpbench
