#pragma once

#include "core/vector.h"

#include <cmath>

namespace warpbench::raytrace {

constexpr uint32_t noTriangle = 0xFFFFFFFF;
constexpr float endless = std::numeric_limits<float>::max();

struct alignas(16) Ray {
    Vec3 origin;
    float reach;    // hits beyond this distance are ignored
    Vec3 direction; // of unit length
    uint32_t owner; // the caller's own
};

struct alignas(8) Hit {
    float distance;
    uint32_t triangle;

    WB_HD bool found() const { return triangle != noTriangle; }
    // Ties go to the lowest triangle, so the nearest hit does not depend on the tree.
    WB_HD bool isBefore(const Hit& other) const
    {
        return (distance < other.distance) | ((distance == other.distance) & (triangle < other.triangle));
    }
    bool operator==(const Hit&) const = default;
};

struct Corners {
    Vec3 a, b, c;
};

WB_HD inline float fusedDot(const Vec3& first, const Vec3& second)
{
    return std::fma(first.x, second.x, std::fma(first.y, second.y, first.z * second.z));
}

// a·b − c·d by Kahan's method: within two ulps however much cancels, so its sign is exact.
WB_HD inline float differenceOfProducts(float a, float b, float c, float d)
{
    const float rounded = c * d;
    return std::fma(a, b, -rounded) + std::fma(-c, d, rounded);
}

WB_HD inline float largestOf(const Vec3& vector)
{
    return glm::max(vector.x, glm::max(vector.y, vector.z));
}

WB_HD inline float meanOf(const Vec3& vector)
{
    return (vector.x + vector.y + vector.z) / 3;
}

WB_HD inline Vec3 unitOr(const Vec3& vector, const Vec3& fallback)
{
    // Dividing first keeps the squares of a tiny vector from underflowing.
    const Vec3 scaled = vector * (1 / largestOf(glm::abs(vector)));
    return std::isfinite(scaled.x + scaled.y + scaled.z) ? glm::normalize(scaled) : fallback;
}

// Space as seen along a ray. The test of triangles is watertight because a vertex lands on the same point for every
// triangle that shares it, and the side of each edge on which the ray passes is then found exactly.
class RayFrame {
public:
    RayFrame() = default;
    WB_HD explicit RayFrame(const Ray& ray)
        : m_origin(ray.origin),
          m_forward(ray.direction),
          m_right(std::abs(m_forward.x) > std::abs(m_forward.z) ? Vec3(-m_forward.y, m_forward.x, 0)
                                                                : Vec3(0, -m_forward.z, m_forward.y)),
          m_up(glm::cross(m_forward, m_right))
    {
    }

    WB_HD const Vec3& origin() const { return m_origin; }
    WB_HD const Vec3& direction() const { return m_forward; }

    // The corners' shares of the point where the ray's line meets the triangle's plane, times a common factor.
    WB_HD Vec3 weightsOf(const Corners& corners) const
    {
        const Vec2 a = project(corners.a);
        const Vec2 b = project(corners.b);
        const Vec2 c = project(corners.c);
        return {differenceOfProducts(b.x, c.y, b.y, c.x), differenceOfProducts(c.x, a.y, c.y, a.x),
                differenceOfProducts(a.x, b.y, a.y, b.x)};
    }

    // Not above zero for a miss. Both sides of a triangle count; one without area is never hit.
    WB_HD float distanceTo(const Corners& corners) const
    {
        const Vec3 weights = weightsOf(corners);
        const bool someNegative = (weights.x < 0) | (weights.y < 0) | (weights.z < 0);
        const bool somePositive = (weights.x > 0) | (weights.y > 0) | (weights.z > 0);
        if (someNegative == somePositive) {
            return 0;
        }
        const Vec3 depths(depthOf(corners.a), depthOf(corners.b), depthOf(corners.c));
        return fusedDot(weights, depths) / (weights.x + weights.y + weights.z);
    }

private:
    WB_HD Vec2 project(const Vec3& point) const
    {
        return {fusedDot(point - m_origin, m_right), fusedDot(point - m_origin, m_up)};
    }
    WB_HD float depthOf(const Vec3& point) const { return fusedDot(point - m_origin, m_forward); }

    Vec3 m_origin;
    Vec3 m_forward;
    Vec3 m_right;
    Vec3 m_up;
};

} // namespace warpbench::raytrace
