#pragma once

#include "raytrace/scene.h"

namespace warpbench::raytrace {

// The sums of the samples so far. A pixel adds its samples in order, so they do not depend on the passes.
struct Film {
    glm::uvec2 size{0};
    uint32_t samples = 0;
    Array<Vec4> light;          // with the share of the background that it hides
    Array<Vec4> albedo;         // with the number of samples that met a surface
    Array<Vec4> normalAndDepth; // of those surfaces

    // A pass that was stopped: how many samples it adds, and the rows that have them.
    uint32_t passSamples = 0;
    uint32_t passRows = 0;

    static Film blank(Device& device, const glm::uvec2& size)
    {
        const size_t pixels = size_t{size.x} * size.y;
        return {size, 0, device.allocate<Vec4>(pixels), device.allocate<Vec4>(pixels), device.allocate<Vec4>(pixels)};
    }
};

// Traces `samples` more paths through each pixel, a band of rows at a time. If `progress` stops it, the next call
// finishes that pass instead.
void expose(Device& device, const Scene& scene, uint32_t samples, Film& film, const Progress& progress = {});

// What a screen shows of the film so far.
Image develop(Device& device, const Film& film, const RaytraceSettings& settings);
// The same with linear light and the other outputs, which take over the film's memory.
Image developFully(Device& device, Film film, const RaytraceSettings& settings);

} // namespace warpbench::raytrace
