#pragma once

#include "core/mesh.h"
#include "device/device.h"

namespace warpbench {

// Replaces each vertex normal by the mean of its triangles' normals, on the side that it pointed to.
void fitNormalsToTriangles(Device& device, Mesh& mesh);

} // namespace warpbench
