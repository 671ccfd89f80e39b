#pragma once

#include "project/project.h"

namespace warpbench {

// Lightens the datasets that entries of the history hold and `current` does not: they give up their copies on the GPU.
// Once they take `budget` bytes, the rest of `distant` give up their data too, and stay as datasets that are not
// loaded.
void lightenHistory(const std::vector<Project*>& adjacent, const std::vector<Project*>& distant, const Project& current,
                    uint64_t budget);

} // namespace warpbench
