#pragma once

#include "device/surface_color.h"
#include "raytrace/geometry.h"
#include "raytrace/srgb.h"

namespace warpbench::raytrace {

// What a material gives off.
struct Emission {
    Vec3 radiance;
    float glow; // and this many times the surface's own colour

    WB_HD float peak() const { return largestOf(radiance) + glow; }
};

// A point that a path has reached. Both normals are on the side that it came from.
struct SurfacePoint {
    Vec3 position;
    Vec3 normal;
    Vec3 smoothNormal;
    // How far off the surface a ray must start to be clear of it, despite rounding.
    float clearance;
    float area; // of its triangle
    Vec3 albedo;
    Vec3 emitted;

    WB_HD Vec3 lifted() const { return position + clearance * normal; }
};

// Twice the area, along the normal; accurate for slivers too.
WB_HD inline Vec3 areaVectorOf(const Corners& corners)
{
    const Vec3 u = corners.b - corners.a;
    const Vec3 v = corners.c - corners.a;
    return {differenceOfProducts(u.y, v.z, u.z, v.y), differenceOfProducts(u.z, v.x, u.x, v.z),
            differenceOfProducts(u.x, v.y, u.y, v.x)};
}

// A mesh's surface as kernels read it. Pointers are null for what it lacks.
struct SurfaceView {
    Geometry geometry;
    SurfaceColorView colors;
    const Vec3* vertexNormals;
    const Vec3* cornerNormals;
    const uint32_t* faceMaterials;
    const Emission* emissions; // one for each material, and at least one
    bool backsEmit;

    WB_HD const Emission& emissionOf(size_t triangle) const
    {
        return emissions[faceMaterials != nullptr ? faceMaterials[triangle] : 0];
    }

    // The point is rebuilt from the corners, so its error does not grow with the length of the ray.
    WB_HD SurfacePoint pointHit(const Ray& ray, uint32_t triangle) const
    {
        const Vec3 weights = RayFrame(ray).weightsOf(geometry.cornersOf(triangle));
        return pointAt(triangle, Vec2(weights.y, weights.z) / (weights.x + weights.y + weights.z), ray.origin);
    }

    // Where the second and third corners have these weights, as seen from `viewer`.
    WB_HD SurfacePoint pointAt(uint32_t triangle, const Vec2& weights, const Vec3& viewer) const
    {
        const Corners corners = geometry.cornersOf(triangle);
        const Bounds bounds = Bounds::of(corners);
        const Vec3 areaVector = areaVectorOf(corners);
        SurfacePoint point{.position = interpolate(corners.a, corners.b, corners.c, weights)};
        point.normal = unitOr(areaVector, Vec3(0, 1, 0));
        point.area = 0.5F * glm::dot(areaVector, point.normal);
        const bool fromBehind = glm::dot(point.normal, viewer - point.position) < 0;
        point.normal *= fromBehind ? -1.0F : 1.0F;
        point.smoothNormal = unitOr(givenNormalAt(triangle, weights), point.normal);
        point.smoothNormal *= glm::dot(point.smoothNormal, point.normal) < 0 ? -1.0F : 1.0F;
        point.clearance =
            0x1p-20F * (largestOf(glm::max(-bounds.low, bounds.high)) + largestOf(bounds.high - bounds.low));
        point.albedo = linearOf(glm::clamp(colors.at(triangle, weights), 0.0F, 1.0F));
        if (backsEmit || !fromBehind) {
            point.emitted = emissionOf(triangle).radiance + emissionOf(triangle).glow * point.albedo;
        }
        return point;
    }

private:
    WB_HD static Vec3 unitOr(const Vec3& vector, const Vec3& fallback)
    {
        // Dividing first keeps the squares of a tiny triangle from underflowing.
        const Vec3 scaled = vector * (1 / largestOf(glm::abs(vector)));
        return std::isfinite(scaled.x + scaled.y + scaled.z) ? glm::normalize(scaled) : fallback;
    }

    WB_HD Vec3 givenNormalAt(size_t triangle, const Vec2& weights) const
    {
        if (cornerNormals != nullptr) {
            const Vec3* normals = cornerNormals + 3 * triangle;
            return interpolate(normals[0], normals[1], normals[2], weights);
        }
        if (vertexNormals != nullptr) {
            const Triangle corners = geometry.triangles[triangle];
            return interpolate(vertexNormals[corners.x], vertexNormals[corners.y], vertexNormals[corners.z], weights);
        }
        return Vec3(0);
    }
};

} // namespace warpbench::raytrace
