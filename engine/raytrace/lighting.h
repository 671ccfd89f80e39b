#pragma once

#include "raytrace/stage.h"

namespace warpbench::raytrace {

// The lights that are no part of any object.
struct Rig {
    Dome dome;
    std::vector<Light> lights;
};

// The scene's own lamps, with the studio or the even light that the settings ask for.
Rig rigFor(const Composition& scene, const Stage& stage, const RaytraceSettings& settings, bool hasEnvironment);

// A panorama's right, up and backward.
glm::mat3 environmentAxesFor(const Stage& stage, const RaytraceSettings& settings);

} // namespace warpbench::raytrace
