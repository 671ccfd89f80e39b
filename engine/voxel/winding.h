#pragma once

#include "voxel/grid.h"
#include "voxel/orientation.h"

#include <numbers>

namespace warpbench::voxel {

enum class Side : uint8_t { Outside, Inside, Unknown };

// Within 2e-5 radians, in arithmetic that both back ends round alike.
WB_HD inline float angleOf(float y, float x)
{
    constexpr float pi = std::numbers::pi_v<float>;
    const float larger = greater(std::abs(x), std::abs(y));
    const float ratio = larger > 0 ? lesser(std::abs(x), std::abs(y)) / larger : 0;
    // Abramowitz and Stegun, 4.4.47.
    const float square = ratio * ratio;
    float angle = std::fma(0.0208351F, square, -0.0851330F);
    angle = std::fma(angle, square, 0.1801410F);
    angle = std::fma(angle, square, -0.3302995F);
    angle = std::fma(angle, square, 0.9998660F) * ratio;
    angle = std::abs(y) > std::abs(x) ? pi / 2 - angle : angle;
    return std::copysign(x < 0 ? pi - angle : angle, y);
}

// The mesh's winding number, from a tree in which a far group of triangles counts as one dipole (Barill and others,
// "Fast winding numbers for soups and clouds"). Lengths are in voxels.
struct WindingView {
    static constexpr uint32_t trianglesPerLeaf = 4;

    struct alignas(16) Face {
        Corners corners;
        Vec3 boundary; // as in Orientation
    };

    // The root is node 1, and node n has the children 4n to 4n + 3.
    struct alignas(16) Node {
        Vec3 center;
        float radius;
        Vec3 areaNormal;
        float boundaryLength;
    };

    const Face* faces;
    const Node* nodes;
    uint32_t faceCount;
    uint32_t firstLeaf;

    // The side of the points within `radius` of `point` that no surface cuts off from it; for a radius of zero it
    // is never unknown.
    WB_HD Side sideOf(const Vec3& point, float radius) const
    {
        // A group is far beyond so many of its radii, and the sum is then good to this error.
        const Vec2 efforts[] = {{2, 0.15F}, {5, 0.02F}, {20, 0}};
        for (const Vec2& effort : efforts) {
            const Estimate estimate = windingAt(point, radius, effort.x);
            const float excess = std::abs(estimate.winding) - 0.5F;
            if (radius > 0 && std::abs(excess) <= estimate.change) {
                return Side::Unknown;
            }
            if (std::abs(excess) >= estimate.change + effort.y) {
                return excess > 0 ? Side::Inside : Side::Outside;
            }
        }
        return Side::Outside;
    }

private:
    struct Estimate {
        float winding;
        float change; // the most that it differs within the radius
    };

    WB_HD static float lengthOf(const Vec3& vector) { return std::sqrt(glm::dot(vector, vector)); }

    // Away from the surface the gradient is that of a current along the boundary: at most length / distance².
    WB_HD static float gradientBound(float length, float distance, float radius)
    {
        const float gap = greater(distance - radius, 1e-3F);
        return length / (gap * gap);
    }

    WB_HD static float solidAngle(const Corners& arms)
    {
        const Vec3 lengths(lengthOf(arms.a), lengthOf(arms.b), lengthOf(arms.c));
        const float spread = lengths.x * lengths.y * lengths.z + glm::dot(arms.a, arms.b) * lengths.z +
                             glm::dot(arms.b, arms.c) * lengths.x + glm::dot(arms.c, arms.a) * lengths.y;
        return 2 * angleOf(glm::dot(arms.a, glm::cross(arms.b - arms.a, arms.c - arms.a)), spread);
    }

    WB_HD static float edgeGradientBound(const Vec3& from, const Vec3& to, float radius)
    {
        const Vec3 edge = to - from;
        const float length = lengthOf(edge);
        const float share = lesser(greater(-glm::dot(from, edge) / greater(length * length, 1e-30F), 0), 1);
        const float distance = lengthOf(from + share * edge);
        // However long a straight edge is, it gives at most 2 / distance.
        return gradientBound(lesser(length, 2 * greater(distance - radius, 1e-3F)), distance, radius);
    }

    WB_HD void addLeaf(uint32_t leaf, const Vec3& point, float radius, Estimate& sums) const
    {
        const uint32_t end = glm::min(trianglesPerLeaf * (leaf + 1), faceCount);
        for (uint32_t index = trianglesPerLeaf * leaf; index < end; ++index) {
            const Face face = faces[index];
            const Corners arms{face.corners.a - point, face.corners.b - point, face.corners.c - point};
            sums.winding += solidAngle(arms);
            if (radius > 0 && face.boundary != Vec3(0)) {
                sums.change += glm::dot(face.boundary, Vec3(edgeGradientBound(arms.a, arms.b, radius),
                                                            edgeGradientBound(arms.b, arms.c, radius),
                                                            edgeGradientBound(arms.c, arms.a, radius)));
            }
        }
    }

    WB_HD Estimate windingAt(const Vec3& point, float radius, float farRadii) const
    {
        Estimate sums{0, 0};
        for (uint32_t index = 1; index != 2;) {
            const Node node = nodes[index];
            const Vec3 arm = node.center - point;
            const float squared = glm::dot(arm, arm);
            const float far = farRadii * node.radius;
            if (squared > far * far) {
                const float distance = std::sqrt(squared);
                sums.winding += glm::dot(arm, node.areaNormal) / (squared * distance);
                if (radius > 0 && node.boundaryLength > 0) {
                    sums.change += gradientBound(node.boundaryLength, distance - node.radius, radius);
                }
            } else if (index < firstLeaf) {
                index *= 4;
                continue;
            } else {
                addLeaf(index - firstLeaf, point, radius, sums);
            }
            for (++index; index % 4 == 0;) {
                index /= 4;
            }
        }
        constexpr float perSphere = 0.25F * std::numbers::inv_pi_v<float>;
        return {sums.winding * perSphere, sums.change * radius * perSphere};
    }
};

// Holds the tree that a view points to.
class WindingTree {
public:
    // The mesh must have triangles.
    WindingTree(Device& device, const Mesh& mesh, const GridMesh& gridMesh);

    const WindingView& view() const { return m_view; }

private:
    Array<WindingView::Face> m_faces;
    Array<WindingView::Node> m_nodes;
    WindingView m_view{};
};

} // namespace warpbench::voxel
