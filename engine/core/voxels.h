#pragma once

#include "core/array.h"
#include "core/color.h"

namespace warpbench {

struct alignas(8) VoxelCell {
    uint16_t x, y, z, unused;

    bool operator==(const VoxelCell&) const = default;
};

// The cubes that are set in a grid. Their order depends only on which they are.
struct Voxels {
    IVec3 dimensions{0};
    DVec3 origin{0}; // the grid's low corner
    double voxelSize = 1;
    Array<VoxelCell> cells;
    Array<Rgba8> colors;

    Box bounds() const { return {origin, origin + DVec3(dimensions) * voxelSize}; }
};

} // namespace warpbench
