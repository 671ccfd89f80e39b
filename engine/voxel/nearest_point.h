#pragma once

#include "voxel/overlap.h"

namespace warpbench::voxel {

// Finds the point of one triangle that is nearest to others. The triangle may be a sliver, a line or a point.
class NearestPoint {
public:
    struct Result {
        Vec2 weights; // of the second and third corners
        float squaredDistance;
    };

    WB_HD explicit NearestPoint(const Corners& corners)
        : m_first(corners.a), m_toSecond(corners.b - corners.a), m_toThird(corners.c - corners.a)
    {
        const Vec3 normal = accurateCross(m_toSecond, m_toThird);
        const float perSquaredArea = reciprocalOrZero(dot(normal, normal));
        m_normal = normal * std::sqrt(perSquaredArea);
        m_secondGradient = glm::cross(m_toThird, normal * perSquaredArea);
        m_thirdGradient = glm::cross(normal * perSquaredArea, m_toSecond);
        const Vec3 across = m_toThird - m_toSecond;
        m_perSquaredLength = {reciprocalOrZero(dot(m_toSecond, m_toSecond)),
                              reciprocalOrZero(dot(m_toThird, m_toThird)), reciprocalOrZero(dot(across, across))};
    }

    WB_HD Result to(const Vec3& point) const
    {
        const Vec3 arm = point - m_first;
        const Vec2 weights(dot(arm, m_secondGradient), dot(arm, m_thirdGradient));
        if (weights.x > 0 && weights.y > 0 && weights.x + weights.y < 1) {
            const float height = dot(arm, m_normal);
            return {weights, height * height};
        }
        const Vec2 first = onEdge(arm, m_toSecond, m_perSquaredLength.x);
        const Vec2 second = onEdge(arm, m_toThird, m_perSquaredLength.y);
        const Vec2 third = onEdge(arm - m_toSecond, m_toThird - m_toSecond, m_perSquaredLength.z);
        const Result better = second.y < first.y ? Result{{0, second.x}, second.y} : Result{{first.x, 0}, first.y};
        return third.y < better.squaredDistance ? Result{{1 - third.x, third.x}, third.y} : better;
    }

private:
    WB_HD static float dot(const Vec3& first, const Vec3& second)
    {
        return std::fma(first.x, second.x, std::fma(first.y, second.y, first.z * second.z));
    }
    WB_HD static float reciprocalOrZero(float value) { return value > 1e-30F ? 1 / value : 0; }

    // How far along the edge the nearest point is, and the squared distance to it.
    WB_HD static Vec2 onEdge(const Vec3& arm, const Vec3& edge, float perSquaredLength)
    {
        const float share = lesser(greater(dot(arm, edge) * perSquaredLength, 0), 1);
        const Vec3 gap(std::fma(-share, edge.x, arm.x), std::fma(-share, edge.y, arm.y),
                       std::fma(-share, edge.z, arm.z));
        return {share, dot(gap, gap)};
    }

    Vec3 m_first, m_toSecond, m_toThird;
    Vec3 m_normal, m_secondGradient, m_thirdGradient;
    Vec3 m_perSquaredLength;
};

} // namespace warpbench::voxel
