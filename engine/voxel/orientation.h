#pragma once

#include "core/mesh.h"
#include "device/device.h"

namespace warpbench::voxel {

struct alignas(4) Orientation {
    // For the edge from each corner to the next: how many times the mesh's boundary runs along it. Only the first
    // triangle at an edge carries that count.
    uint8_t boundary[3];
    bool reversed;
};

// Turns each connected part one way: that of the greater part of its area. Triangles are connected where just two
// share an edge, with vertices at the same position counted as one.
Array<Orientation> orientParts(Device& device, const Mesh& mesh);

} // namespace warpbench::voxel
