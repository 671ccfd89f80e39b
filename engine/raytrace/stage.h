#pragma once

#include "raytrace/lights.h"
#include "raytrace/raytrace.h"

// What surrounds a scene: the lens, the studio and the floor, all in the space that rays are traced in.
namespace warpbench::raytrace {

// Brings a scene to about unit size near zero, where no product of its coordinates overflows or underflows. The
// scale is a power of two, which loses no precision.
struct Placement {
    DVec3 center{0};
    double scale = 1;

    WB_HD DVec3 placed(const DVec3& point) const { return (point - center) * scale; }
    bool operator==(const Placement&) const = default;
};

struct Lens {
    DVec3 position;
    Vec3 forward;
    // On the plane that is in focus, from the lens's centre.
    DVec3 toFocus;
    DVec3 toTopLeft;
    DVec3 perColumn;
    DVec3 perRow;
    // The lens's radius, across and up.
    DVec3 right;
    DVec3 up;
    // A sphere round all that can be seen. Rays start on it, so a distant camera costs no precision.
    DVec3 sceneCenter;
    double sceneRadius;
    bool orthographic;

    WB_HD Ray rayThrough(const DVec2& pixel, const Vec2& random) const
    {
        const SinCos<float> round = sinCosOfTurns(random.y);
        const DVec2 onLens = std::sqrt(random.x) * Vec2(round.cos, round.sin);
        const DVec3 inFocus = toTopLeft + pixel.x * perColumn + pixel.y * perRow;
        DVec3 offset = onLens.x * right + onLens.y * up;
        DVec3 direction = glm::normalize(inFocus - offset);
        double skipped = glm::max(0.0, glm::dot(sceneCenter - position, direction) - sceneRadius);
        if (orthographic) {
            // Each pixel has its own lens, and sees what lies behind the camera too.
            direction = glm::normalize(toFocus - offset);
            offset += inFocus - toFocus;
            skipped = glm::dot(sceneCenter - position - offset, direction) - sceneRadius;
        }
        return {position + offset + skipped * direction, endless, direction, 0};
    }
};

// A disc under the scene, seen only from above.
struct FloorDisc {
    Vec3 center{0};
    float radius = 0;     // 0 for no floor
    bool visible = false; // else only its shadows are

    // A cool grey, which the warm key light brings close to the backdrop's hue.
    WB_HD static Vec3 albedo() { return {0.11F, 0.128F, 0.165F}; }

    struct Crossing {
        Vec3 position;
        float strength; // it fades out towards the rim; 0 for a miss
    };

    WB_HD Crossing crossingOf(const Ray& ray, const Vec3& up) const
    {
        const float descent = -glm::dot(ray.direction, up);
        const float distance = descent > 0 && radius > 0 ? glm::dot(ray.origin - center, up) / descent : 0;
        if (distance <= 0 || distance >= ray.reach) {
            return {ray.origin, 0};
        }
        const Vec3 position = ray.origin + distance * ray.direction;
        const float fade = 1 - glm::smoothstep(0.1F, 1.0F, glm::distance(position, center) / radius);
        return {position, visible ? fade * fade : fade};
    }
};

struct Stage {
    glm::uvec2 size;
    Placement placement;
    Vec3 up;
    Lens lens;
    FloorDisc floor;
    glm::mat3 cameraAxes; // right, up and backward
};

// Throws a usage error for a camera or size that gives no picture. With no camera, `subject` is framed, or else all.
Stage stageFor(const Box& sceneBounds, const RaytraceSettings& settings, const Viewpoint& viewpoint,
               const Box& subject = {});

} // namespace warpbench::raytrace
