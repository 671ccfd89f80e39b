#pragma once

#include "raytrace/slot_test.h"

namespace warpbench::raytrace {

enum class Search { Nearest, Any };

// The nodes in one node's slots that a ray has still to visit.
struct alignas(8) NodeGroup {
    uint32_t firstNode;
    uint32_t bits; // those to visit in NodeLinks::nodeBits; all that there are, four bits lower

    WB_HD bool empty() const { return (bits & NodeLinks::nodeBits) == 0; }
};

// Apart from the Traversal, so that the GPU can keep that in registers.
using TraversalStack = NodeGroup[mostLevels];

// One ray's walk through a tree, in steps that a scheduler can interleave with those of other rays. Until
// neither is left: testTriangle() while it has triangles, else visitNode().
class Traversal {
public:
    // With nothing to do.
    Traversal() = default;
    WB_HD explicit Traversal(const Ray& ray)
        : m_frame(ray),
          m_slotTest(ray.direction),
          m_hit{ray.reach, noTriangle},
          m_nodes{0, NodeLinks::nodeBit(0) | NodeLinks::nodeBit(0) >> 4}
    {
        const Vec3& step = ray.direction;
        m_nearSides[0] = bySign(step.x, 0x50005000, 0xA000A000);
        m_nearSides[1] = bySign(step.y, 0x30003000, 0xC000C000);
        m_nearSides[2] = bySign(step.z, 0x0000F000, 0xF0000000);
    }

    WB_HD bool hasTriangles() const { return m_triangles != 0; }
    WB_HD bool hasNodes() const { return !m_nodes.empty(); }
    WB_HD const Hit& hit() const { return m_hit; }

    WB_HD void visitNode(const BvhView& bvh, TraversalStack& stack)
    {
        const BvhNode& node = loadRecord(bvh.nodes + takeNearestNode());
        const uint32_t touched = m_slotTest.touched(node, m_frame, m_hit.distance);
        m_firstTriangle = node.links.firstTriangle;
        m_allTriangles = node.links.contents & ~NodeLinks::nodeBits;
        m_triangles = touched & ~NodeLinks::nodeBits;
        if ((touched & NodeLinks::nodeBits) != 0) {
            if (hasNodes()) {
                stack[m_depth++] = m_nodes;
            }
            m_nodes = {node.links.firstNode,
                       (touched & NodeLinks::nodeBits) | (node.links.contents >> 4 & ~NodeLinks::nodeBits)};
        } else if (!hasNodes() && m_depth > 0) {
            m_nodes = stack[--m_depth];
        }
    }

    template <Search Wanted>
    WB_HD void testTriangle(const BvhView& bvh)
    {
        const uint32_t earlier = (m_triangles - 1) & ~m_triangles;
        m_triangles &= m_triangles - 1;
        const BvhTriangle& triangle =
            loadRecord(bvh.triangles + (m_firstTriangle + bitCount(m_allTriangles & earlier)));
        const Hit hit{m_frame.distanceTo({triangle.a, triangle.b, triangle.c}), triangle.index};
        if (hit.distance > 0 && hit.isBefore(m_hit)) {
            m_hit = hit;
            if constexpr (Wanted == Search::Any) {
                m_triangles = 0;
                m_nodes.bits = 0;
            }
        }
    }

private:
    WB_HD uint32_t takeNearestNode()
    {
        uint32_t chosen = m_nodes.bits & NodeLinks::nodeBits;
        for (int axis = 2; axis >= 0; --axis) {
            const uint32_t nearer = chosen & m_nearSides[axis];
            chosen = nearer != 0 ? nearer : chosen;
        }
        m_nodes.bits ^= chosen;
        return m_nodes.firstNode + bitCount(m_nodes.bits & (NodeLinks::nodeBits >> 4) & ((chosen >> 4) - 1));
    }

    RayFrame m_frame;
    SlotTest m_slotTest;
    uint32_t m_nearSides[3]; // the slots that the ray reaches first along each axis
    Hit m_hit;
    NodeGroup m_nodes{}; // empty only when the stack is
    uint32_t m_depth = 0;
    uint32_t m_firstTriangle = 0;
    uint32_t m_allTriangles = 0;
    uint32_t m_triangles = 0;
};

template <Search Wanted>
WB_HD Hit trace(const BvhView& bvh, const Ray& ray)
{
    TraversalStack stack;
    Traversal traversal(ray);
    do {
        traversal.visitNode(bvh, stack);
        while (traversal.hasTriangles()) {
            traversal.testTriangle<Wanted>(bvh);
        }
    } while (traversal.hasNodes());
    return traversal.hit();
}

} // namespace warpbench::raytrace
