#pragma once

#include "core/mesh.h"
#include "core/voxels.h"
#include "project/scene_style.h"

namespace warpbench {

// The line of sight through a pixel, with the cone or tube round it that a click reaches.
struct Sight {
    DVec3 from;
    DVec3 direction; // of unit length
    double radius = 0;
    double widening = 0; // of the radius, for each unit of distance
};

struct PickedVertex {
    size_t index;
    DVec3 position;
    double distance; // to where the sight meets the surface
};

struct PickedVoxel {
    IVec3 cell;
    DVec3 center;
    Rgba8 color;
};

// Both search what the cut leaves, on the device where the data is.

// The nearest corner of the first triangle in sight, or the foremost point of a cloud.
std::optional<PickedVertex> pickVertex(const Mesh& mesh, const Sight& sight, const std::optional<Cut>& cut,
                                       const Box& sceneBounds);
std::optional<PickedVoxel> pickVoxel(const Voxels& voxels, const Sight& sight, const std::optional<Cut>& cut,
                                     const Box& sceneBounds);

} // namespace warpbench
