#pragma once

#include <cstdint>

namespace warpbench {

// In bytes, as are the others. A container may allow less than is installed.
uint64_t totalHostMemory();
// With swap. Linux grants more than this, and then kills the process that uses it.
uint64_t freeHostMemory();
// What this process holds.
uint64_t residentHostMemory();

} // namespace warpbench
