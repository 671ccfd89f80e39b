#pragma once

#include "core/vector.h"

namespace warpbench {

// In true coordinates, with perspective.
struct Camera {
    DVec3 position{0, 0, 1};
    DVec3 focus{0};
    DVec3 up{0, 1, 0};
    double fieldOfView = 30; // degrees, from top to bottom

    bool operator==(const Camera&) const = default;
};

// A three-quarter view that holds all of `bounds` in a picture `aspect` times as wide as high.
Camera framingCamera(const Box& bounds, double aspect);

// The same, looking the way that `camera` does.
Camera reframed(const Camera& camera, const Box& bounds, double aspect);

// The backdrop of 3D views and ray-traced images, which blends from top to bottom; sRGB, 0 to 1.
WB_HD inline Vec3 backdropTop()
{
    return {0.20F, 0.22F, 0.27F};
}

WB_HD inline Vec3 backdropBottom()
{
    return {0.08F, 0.09F, 0.11F};
}

} // namespace warpbench
