#pragma once

#include "device/device.h"
#include "raytrace/traversal.h"

namespace warpbench::raytrace {

// Rays and the places for their hits, in the device's memory.
struct RayBatch {
    const Ray* rays;
    Hit* hits;
    uint32_t capacity;
    // How many of the rays there are, where only the device knows; null for all.
    const uint32_t* count = nullptr;
    // For rays through the pixels of a picture, row by row, its width: neighbours are then traced together.
    uint32_t rowLength = 0;

    WB_HD uint32_t size() const { return count != nullptr ? *count : capacity; }
};

void traceRays(Device& device, const BvhView& bvh, const RayBatch& batch, Search search);

} // namespace warpbench::raytrace
