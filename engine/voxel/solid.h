#pragma once

#include "voxel/occupancy.h"

namespace warpbench::voxel {

struct Solid {
    SparseGrid set;
    uint64_t voxelCount = 0;
};

// The surface's voxels, and those whose centres have a winding number above ½ in size. The mesh must have triangles.
Solid fillSolid(Device& device, const Mesh& mesh, const Grid& grid, const SparseView& surface,
                const MemoryCheck& checkMemory);

} // namespace warpbench::voxel
