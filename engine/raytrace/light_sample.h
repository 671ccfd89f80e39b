#pragma once

#include "raytrace/ray.h"

namespace warpbench::raytrace {

// Light that reaches a point unless something is in the way.
struct LightSample {
    Vec3 direction;
    float distance;
    Vec3 radiance;
    float density;         // per steradian; 0 for no sample
    bool pinpoint = false; // no bouncing ray can find it
    int light = -1;        // which Light it is from
};

// The power heuristic of multiple importance sampling: a way of finding light's share beside the other's.
WB_HD inline float shareOf(float density, float otherDensity)
{
    const float ratio = otherDensity > 0 ? otherDensity / density : 0;
    return 1 / (1 + ratio * ratio);
}

} // namespace warpbench::raytrace
