#pragma once

#include "core/vector.h"

namespace warpbench {

struct Composition;

// In true coordinates.
struct Camera {
    DVec3 position{0, 0, 1};
    DVec3 focus{0};
    DVec3 up{0, 1, 0};
    double fieldOfView = 30; // degrees, from top to bottom
    // Rays are then parallel, and everything is drawn at the size that perspective gives it at the focus.
    bool orthographic = false;

    // Of what is seen at the focus, from top to bottom.
    double heightSeen() const;
    // Its right, up and backward.
    glm::dmat3 axes() const;

    bool operator==(const Camera&) const = default;
};

// It looks at zero from the side `from`, with the axis `upAxis` upright, unless that is the line of sight.
Camera cameraFromSide(const DVec3& from, int upAxis);

// A three-quarter view that holds all of `bounds` in a picture `aspect` times as wide as high.
Camera framingCamera(const Box& bounds, double aspect, int upAxis = 1);

// The same, looking the way that `camera` does.
Camera reframed(const Camera& camera, const Box& bounds, double aspect);

// What a camera is to frame: all of a scene but a ground or backdrop that dwarfs the rest.
Box framedBounds(const Composition& scene);

// The backdrop of ray-traced images and dark 3D views, which blends from top to bottom; sRGB, 0 to 1.
WB_HD inline Vec3 backdropTop()
{
    return {0.20F, 0.22F, 0.27F};
}

WB_HD inline Vec3 backdropBottom()
{
    return {0.08F, 0.09F, 0.11F};
}

} // namespace warpbench
