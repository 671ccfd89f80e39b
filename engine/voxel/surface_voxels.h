#pragma once

#include "voxel/color_source.h"
#include "voxel/occupancy.h"

namespace warpbench::voxel {

// For each of `cells`, the ranked list of the occupancy: the colour at the nearest point of the nearest triangle
// that overlaps it.
Array<Rgba8> colorSurfaceVoxels(Device& device, const GridMesh& mesh, const Occupancy& occupancy,
                                const Array<VoxelCell>& cells, const ColorSourceView& source);

} // namespace warpbench::voxel
