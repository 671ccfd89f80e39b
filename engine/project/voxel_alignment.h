#pragma once

#include "project/alignment.h"

namespace warpbench {

// Pairs voxels by their cells with other voxels, a list of centres or a full grid.
Alignment alignVoxels(const Voxels& expected, const Data& actual);

} // namespace warpbench
