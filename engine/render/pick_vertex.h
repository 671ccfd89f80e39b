#pragma once

#include "core/mesh.h"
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

// The nearest corner of the first triangle in sight, or the foremost point of a cloud, of what the cut leaves.
std::optional<PickedVertex> pickVertex(const Mesh& mesh, const Sight& sight, const std::optional<Cut>& cut,
                                       const Box& sceneBounds);

} // namespace warpbench
