#pragma once

#include "raytrace/look.h"

namespace warpbench::raytrace {

// An exact sphere or box. A plane is a box with no height.
struct Solid {
    bool round;
    Vec3 center;
    glm::mat3 axes;
    Vec3 halfSize;
    Vec3 albedo;
    uint32_t look;
    int light; // the one that stands for its glow, or -1

    // Where the ray's line enters and leaves it. Both are negative for a miss, and the second for a plane.
    WB_HD Vec2 crossingsOf(const Ray& ray) const
    {
        if (round) {
            // From the point nearest to the centre, which loses nothing to a distant origin.
            const float along = glm::dot(center - ray.origin, ray.direction);
            const Vec3 nearest = ray.origin + along * ray.direction - center;
            const float square = halfSize.x * halfSize.x - glm::dot(nearest, nearest);
            return square > 0 ? along + Vec2(-1, 1) * std::sqrt(square) : Vec2(-1);
        }
        const Vec3 origin = (ray.origin - center) * axes;
        const Vec3 direction = ray.direction * axes;
        Vec2 span(-endless, endless);
        for (int axis = 0; axis < 3; ++axis) {
            const float step = std::copysign(glm::max(std::abs(direction[axis]), 1e-30F), direction[axis]);
            const float wall = std::copysign(halfSize[axis], step);
            span = {glm::max(span.x, (-wall - origin[axis]) / step), glm::min(span.y, (wall - origin[axis]) / step)};
        }
        return span.x > span.y ? Vec2(-1) : Vec2(span.x, span.x < span.y ? span.y : -1);
    }

    // Not above zero for a miss.
    WB_HD float distanceAlong(const Ray& ray) const
    {
        const Vec2 crossings = crossingsOf(ray);
        return crossings.x > 0 ? crossings.x : crossings.y;
    }

    // The point is put back on the surface, so its error does not grow with the length of the ray.
    WB_HD SurfacePoint pointHit(const Ray& ray, float distance, const Look& given) const
    {
        SurfacePoint point{.clearance = 0x1p-19F * (largestOf(glm::abs(center)) + 2 * largestOf(halfSize)),
                           .look = look,
                           .albedo = albedo,
                           .roughness = given.roughness,
                           .metallic = given.metallic,
                           .opacity = given.opacity};
        const Vec3 offset = ray.origin + distance * ray.direction - center;
        if (round) {
            point.normal = unitOr(offset, -ray.direction);
            point.position = center + halfSize.x * point.normal;
        } else {
            const Vec3 local = offset * axes;
            const Vec3 beyond = glm::abs(local) - halfSize;
            const int nearest = beyond.x > beyond.z ? 0 : 2;
            const int axis = halfSize.y == 0 || beyond.y > beyond[nearest] ? 1 : nearest;
            const float side = halfSize[axis] > 0 && local[axis] < 0 ? -1 : 1;
            // Off the edges, or a ray that starts inside could be outside the next face.
            const Vec3 inner = glm::max(halfSize - point.clearance, 0.0F);
            Vec3 onFace = glm::clamp(local, -inner, inner);
            onFace[axis] = side * halfSize[axis];
            point.normal = side * axes[axis];
            point.position = center + axes * onFace;
        }
        const bool hasInside = round || (halfSize.x > 0 && halfSize.y > 0 && halfSize.z > 0);
        point.fromBehind = hasInside ? crossingsOf(ray).x <= 0 : glm::dot(point.normal, ray.direction) > 0;
        point.normal *= point.fromBehind ? -1.0F : 1.0F;
        point.smoothNormal = point.normal;
        return point;
    }
};

} // namespace warpbench::raytrace
