#pragma once

#include "core/mesh.h"
#include "device/device.h"

namespace warpbench {

// Replaces each vertex normal of a deformed mesh by the mean of its triangles' normals, on the side that it was on.
void fitNormalsToTriangles(Device& device, const Mesh& before, Mesh& after);

} // namespace warpbench
