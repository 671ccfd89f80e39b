#pragma once

#include "core/mesh.h"
#include "core/voxels.h"

namespace warpbench {

class Device;

// The faces that no neighbour hides, as two outward triangles each with the voxel's colour in `faceColors`.
// Faces share their vertices.
Mesh voxelFaces(Device& device, const Voxels& voxels);

} // namespace warpbench
