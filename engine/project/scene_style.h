#pragma once

#include "core/vector.h"

#include <optional>

namespace warpbench {

// A plane across an axis. What lies above it is cut away.
struct Cut {
    int axis = 2;
    double share = 0.5; // of the way through the scene's bounds

    double positionIn(const Box& bounds) const { return bounds.low[axis] + share * bounds.size()[axis]; }
    bool operator==(const Cut&) const = default;
};

// How a 3D view draws what it shows.
struct SceneStyle {
    bool lit = true; // else in flat colour
    std::optional<Cut> cut;
    bool edges = false; // of triangles, over the surface
    bool axes = false;  // a marker of which way x, y and z point
    bool scale = false; // a bar of a round length
    int upAxis = 1;     // upright in the standard views

    bool operator==(const SceneStyle&) const = default;
};

} // namespace warpbench
