#pragma once

#include "core/mesh.h"

namespace warpbench {

// A solid that rays meet exactly, with no facets. A plane is a rectangle across its own y axis.
struct Shape {
    enum class Form { Sphere, Box, Plane };

    Form form = Form::Sphere;
    DVec3 center{0};
    glm::dmat3 axes{1}; // of unit length
    DVec3 halfSize{1};
};

struct SceneObject {
    // In its place, with its materials. For a shape, this stands in for it in the raster view.
    Mesh mesh;
    std::optional<Shape> shape;
};

struct Lamp {
    enum class Form { Directional, Point };

    Form form = Form::Directional;
    DVec3 place{0};           // a point's position, or the direction towards a distant light
    Vec3 power{1};            // irradiance for a distant light, intensity for a point
    double angularRadius = 0; // of a distant light, in degrees
};

// What the manual calls a scene: objects and lights that are rendered together.
struct Composition {
    std::vector<SceneObject> objects;
    std::vector<Lamp> lamps;
};

} // namespace warpbench
