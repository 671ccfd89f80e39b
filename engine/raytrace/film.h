#pragma once

#include "raytrace/scene.h"

namespace warpbench::raytrace {

// The light gathered so far. A pixel adds its samples in order, so its sum does not depend on the passes.
struct Film {
    glm::uvec2 size{0};
    uint32_t samples = 0;
    Array<Vec4> sums; // colour times coverage, and coverage
};

// Traces `samples` more paths through each pixel.
void expose(Device& device, const Scene& scene, uint32_t samples, Film& film);

// A fresh image, with `linear` once the film has all its samples.
Image develop(Device& device, const Film& film, const RaytraceSettings& settings);

} // namespace warpbench::raytrace
