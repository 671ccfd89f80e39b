#pragma once

#include "voxel/overlap.h"

namespace warpbench::voxel {

// Overlap::bitsIn() for a triangle within 2 × 2 × 2 cells, at a fifth of the cost. Those cells are the octants
// about one grid point, so each separating axis needs only the side on which that point lies, and rules out only
// the cells that lead straight away from the triangle.
WB_HD inline uint32_t overlappedOctants(const Corners& corners, const CellRange& cells)
{
    const IVec3 span = cells.high - cells.low;
    const uint32_t bounds = (1U + 2 * span.x) * (1U + 0x10 * span.y) * (1U + 0x10000 * span.z);
    if (span.x + span.y + span.z <= 1) {
        return bounds;
    }
    const Vec3 center = cells.low + 1;
    const Vec3 points[] = {corners.a - center, corners.b - center, corners.c - center};
    const Vec3 reach = greater(glm::abs(points[0]), greater(glm::abs(points[1]), glm::abs(points[2])));
    const Vec3 normal = accurateCross(points[1] - points[0], points[2] - points[0]);
    // The cells on the side of an axis that the sign of `direction` points to.
    const auto toward = [](int axis, float direction) {
        const uint32_t lowSide = axis == 0 ? 0x110011U : (axis == 1 ? 0x30003U : 0x33U);
        return ~lowSide ^ static_cast<uint32_t>(std::bit_cast<int32_t>(direction) >> 31);
    };
    constexpr float rounding = 0x1p-19F;

    const float height = glm::dot(normal, points[0]);
    const Vec3 facing = height > 0 ? -normal : normal;
    const bool offPlane = std::abs(height) > rounding * glm::dot(glm::abs(normal), reach);
    uint32_t missed = offPlane ? toward(0, facing.x) & toward(1, facing.y) & toward(2, facing.z) : 0;
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        // Along an edge's normal the triangle spans from zero to normal[axis], and the point is `offset` from the
        // middle.
        const float middle = normal[axis] / 2;
        const float halfWidth = std::fma(rounding * reach[u], reach[v], std::abs(middle));
        for (int edge = 0; edge < 3; ++edge) {
            const Vec3& from = points[edge];
            const Vec3& to = points[(edge + 1) % 3];
            const float offset = std::fma(from[u], to[v], std::fma(-from[v], to[u], -middle));
            const uint32_t quadrant = toward(u, -offset * (to[v] - from[v])) & toward(v, offset * (to[u] - from[u]));
            missed |= std::abs(offset) > halfWidth ? quadrant : 0;
        }
    }
    return bounds & ~missed;
}

} // namespace warpbench::voxel
