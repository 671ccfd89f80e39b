#pragma once

#include "raytrace/lights.h"
#include "raytrace/raytrace.h"

// What surrounds the mesh: the lens, the studio and the floor, all in the space that rays are traced in.
namespace warpbench::raytrace {

struct Lens {
    DVec3 position;
    DVec3 toTopLeft; // the direction of that corner of the picture
    DVec3 perColumn;
    DVec3 perRow;
    // A sphere round all that can be seen. Rays start on it, so a distant camera costs no precision.
    DVec3 sceneCenter;
    double sceneRadius;

    WB_HD Ray rayThrough(const DVec2& pixel) const
    {
        const DVec3 direction = glm::normalize(toTopLeft + pixel.x * perColumn + pixel.y * perRow);
        const double skipped = glm::max(0.0, glm::dot(sceneCenter - position, direction) - sceneRadius);
        return {position + skipped * direction, endless, direction, 0};
    }
};

// A disc under the mesh, seen only from above.
struct FloorDisc {
    Vec3 center{0};
    Vec3 normal{0};
    float radius = 0;     // 0 for no floor
    bool visible = false; // else only its shadows are

    // A cool grey, which the warm key light brings close to the backdrop's hue.
    WB_HD static Vec3 albedo() { return {0.11F, 0.128F, 0.165F}; }

    // Not above zero for a miss.
    WB_HD float distanceAlong(const Ray& ray) const
    {
        const float descent = -glm::dot(ray.direction, normal);
        const float distance = descent > 0 ? glm::dot(ray.origin - center, normal) / descent : 0;
        return glm::distance(ray.origin + distance * ray.direction, center) < radius ? distance : 0;
    }

    // It fades out towards the rim.
    WB_HD float strengthAt(const Vec3& point) const
    {
        const float fade = 1 - glm::smoothstep(0.1F, 1.0F, glm::distance(point, center) / radius);
        return visible ? fade * fade : fade;
    }
};

struct Stage {
    glm::uvec2 size;
    Placement placement;
    Lens lens;
    Environment environment;
    FloorDisc floor;
};

// Throws a usage error for a camera or size that gives no picture.
Stage stageFor(const Mesh& mesh, const RaytraceSettings& settings, const Viewpoint& viewpoint);

} // namespace warpbench::raytrace
