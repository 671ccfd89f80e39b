#pragma once

#include "voxel/color_source.h"
#include "voxel/sparse_grid.h"

namespace warpbench::voxel {

// The colours of a solid's `count` voxels; both sets are ranked. Surface voxels keep theirs. An inner one takes the
// colour of the source's volume at its centre, or else that of a nearby surface voxel.
Array<Rgba8> colorSolidVoxels(Device& device, const GridMesh& mesh, const SparseGrid& solid, size_t count,
                              const SparseView& surface, const Array<Rgba8>& surfaceColors,
                              const ColorSourceView& source);

} // namespace warpbench::voxel
