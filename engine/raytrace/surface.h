#pragma once

#include "core/srgb.h"
#include "raytrace/geometry.h"
#include "raytrace/look.h"

namespace warpbench::raytrace {

// Twice the area, along the normal; accurate for slivers too.
WB_HD inline Vec3 areaVectorOf(const Corners& corners)
{
    const Vec3 u = corners.b - corners.a;
    const Vec3 v = corners.c - corners.a;
    return {differenceOfProducts(u.y, v.z, u.z, v.y), differenceOfProducts(u.z, v.x, u.x, v.z),
            differenceOfProducts(u.x, v.y, u.y, v.x)};
}

// One mesh of a scene, by its own numbers of triangles. Pointers are null for what it lacks.
struct MeshView {
    uint32_t firstTriangle; // among those of the scene
    uint32_t firstLook;
    SurfaceColorView colors;
    const Vec3* vertexNormals;
    const Vec3* cornerNormals;
    const Vec2* cornerUvs;
    const uint32_t* faceMaterials;

    WB_HD uint32_t lookOf(size_t triangle) const
    {
        return firstLook + (faceMaterials != nullptr ? faceMaterials[triangle] : 0);
    }

    WB_HD Vec3 givenNormalAt(size_t triangle, const Vec2& weights) const
    {
        if (cornerNormals != nullptr) {
            const Vec3* normals = cornerNormals + 3 * triangle;
            return interpolate(normals[0], normals[1], normals[2], weights);
        }
        if (vertexNormals != nullptr) {
            const Triangle corners = colors.triangles[triangle];
            return interpolate(vertexNormals[corners.x], vertexNormals[corners.y], vertexNormals[corners.z], weights);
        }
        return Vec3(0);
    }
};

// All the triangles of a scene as kernels read them.
struct SurfaceView {
    Geometry geometry;
    const MeshView* meshes;
    uint32_t meshCount;
    const Look* looks;

    WB_HD const Look& lookOf(uint32_t triangle) const
    {
        const MeshView& mesh = meshOf(triangle);
        return looks[mesh.lookOf(triangle - mesh.firstTriangle)];
    }

    // The point is rebuilt from the corners, so its error does not grow with the length of the ray.
    WB_HD SurfacePoint pointHit(const Ray& ray, uint32_t triangle) const
    {
        const Corners corners = geometry.cornersOf(triangle);
        // At the very edge, a ray that leaves could start behind the next triangle.
        const Bounds bounds = Bounds::of(corners);
        const float height = largestOf(glm::abs(areaVectorOf(corners))) / glm::length(bounds.high - bounds.low);
        const float least = height > 8 * clearanceOf(bounds) ? 2 * clearanceOf(bounds) / height : 0.25F;
        const Vec3 found = glm::abs(RayFrame(ray).weightsOf(corners));
        const Vec3 shares = glm::max(meanOf(found) > 0 ? found / (3 * meanOf(found)) : found, least);
        const Vec2 weights = Vec2(shares.y, shares.z) / (3 * meanOf(shares));
        SurfacePoint point = pointAt(triangle, weights, ray.origin);

        const MeshView& mesh = meshOf(triangle);
        const size_t own = triangle - mesh.firstTriangle;
        const Look& look = looks[point.look];
        point.smoothNormal = unitOr(mesh.givenNormalAt(own, weights), point.normal);
        point.smoothNormal *= glm::dot(point.smoothNormal, point.normal) < 0 ? -1.0F : 1.0F;
        point.roughness = look.roughness;
        point.metallic = look.metallic;
        if (mesh.cornerUvs != nullptr) {
            applyMaps(look, corners, mesh.cornerUvs + 3 * own, weights, point);
        }
        return point;
    }

    // Where the second and third corners have these weights, as seen from `viewer`; with no more than its glow needs.
    WB_HD SurfacePoint pointAt(uint32_t triangle, const Vec2& weights, const Vec3& viewer) const
    {
        const Corners corners = geometry.cornersOf(triangle);
        const Vec3 areaVector = areaVectorOf(corners);
        SurfacePoint point{.position = interpolate(corners.a, corners.b, corners.c, weights)};
        point.normal = unitOr(areaVector, Vec3(0, 1, 0));
        point.area = 0.5F * glm::dot(areaVector, point.normal);
        point.fromBehind = glm::dot(point.normal, viewer - point.position) < 0;
        point.normal *= point.fromBehind ? -1.0F : 1.0F;
        point.clearance = clearanceOf(Bounds::of(corners));
        const MeshView& mesh = meshOf(triangle);
        const size_t own = triangle - mesh.firstTriangle;
        point.look = mesh.lookOf(own);
        point.albedo = linearOf(glm::clamp(mesh.colors.at(own, weights), 0.0F, 1.0F));
        const Look& look = looks[point.look];
        point.opacity = look.opacity;
        if (look.opacityMap.pixels != nullptr && mesh.cornerUvs != nullptr) {
            const Vec2* uvs = mesh.cornerUvs + 3 * own;
            point.opacity *= look.opacityMap.alphaAt(interpolate(uvs[0], uvs[1], uvs[2], weights));
        }
        return point;
    }

private:
    WB_HD static float clearanceOf(const Bounds& bounds)
    {
        return 0x1p-20F * (largestOf(glm::max(-bounds.low, bounds.high)) + largestOf(bounds.high - bounds.low));
    }

    WB_HD const MeshView& meshOf(uint32_t triangle) const
    {
        return meshes[lastNotAbove(meshCount, triangle, [this](uint32_t mesh) { return meshes[mesh].firstTriangle; })];
    }

    // A normal map's red leans towards growing u, and its green towards growing v.
    WB_HD static void applyMaps(const Look& look, const Corners& corners, const Vec2* uvs, const Vec2& weights,
                                SurfacePoint& point)
    {
        const Vec2 uv = interpolate(uvs[0], uvs[1], uvs[2], weights);
        if (look.roughnessMap.pixels != nullptr) {
            const Vec3 factors = look.roughnessMap.levelsAt(uv) / 255.0F;
            point.roughness *= factors.g;
            point.metallic *= factors.b;
        }
        if (look.normalMap.pixels != nullptr) {
            const Vec2 first = uvs[1] - uvs[0];
            const Vec2 second = uvs[2] - uvs[0];
            const float side = glm::sign(first.x * second.y - first.y * second.x);
            const Vec3 normal = point.smoothNormal;
            const auto level = [&](float ofFirst, float ofSecond) {
                const Vec3 along = side * (ofFirst * (corners.b - corners.a) + ofSecond * (corners.c - corners.a));
                return unitOr(along - glm::dot(along, normal) * normal, Vec3(0));
            };
            const Vec3 lean = (look.normalMap.levelsAt(uv) - 128.0F) / 127.0F;
            const Vec3 sideways = lean.x * level(second.y, -first.y) + lean.y * level(-second.x, first.x);
            point.smoothNormal =
                unitOr((point.fromBehind ? -sideways : sideways) + glm::max(lean.z, 0.05F) * normal, normal);
        }
    }
};

} // namespace warpbench::raytrace
