// Copies the triangles into the tree's order, and finds the nodes' boxes a level at a time from the bottom.

#include "device/launch.h"
#include "raytrace/bvh_build.h"

namespace warpbench::raytrace {
namespace {

struct GatherTriangles {
    Geometry geometry;
    const ListedTriangle* listed;
    BvhTriangle* triangles;

    WB_HD void operator()(size_t place) const
    {
        const ListedTriangle triangle = loadRecord(listed + place);
        const Corners corners = geometry.cornersOf(triangle.vertices);
        triangles[place] = {corners.a, triangle.index, corners.b, 0, corners.c, 0};
    }
};

// Of a node with all below it. Costs are weighted by area.
struct alignas(16) Subtree {
    Bounds bounds;
    float cost;
    float leastCost;
};

struct FitLevel {
    const NodeLinks* links;
    const BvhTriangle* triangles;
    uint32_t firstNode;
    Subtree* subtrees;
    BvhNode* nodes;

    WB_HD static BvhNode quantized(const NodeLinks& links, const Bounds& whole, const Bounds (&slots)[slotsPerNode])
    {
        // Rounding must not carry the far side past the last cell, and a point must have a finite scale.
        const float cellsPerUnit = 254.99F / glm::max(largestOf(whole.high - whole.low), 0x1p-60F);
        BvhNode node{whole.low, cellsPerUnit * BvhNode::scaledCell, links, {}};
        for (int slot = 0; slot < slotsPerNode; ++slot) {
            if ((links.contents & NodeLinks::slotBits(slot)) != 0) {
                const glm::uvec3 low = (slots[slot].low - whole.low) * cellsPerUnit;
                const glm::uvec3 high = glm::ceil((slots[slot].high - whole.low) * cellsPerUnit);
                for (int axis = 0; axis < 3; ++axis) {
                    node.extents[axis].words[slot % 4] |= (low[axis] | high[axis] << 8) << (slot / 4 * 16);
                }
            }
        }
        return node;
    }

    WB_HD void operator()(size_t offset) const
    {
        const NodeLinks own = loadRecord(links + firstNode + offset);
        const Subtree* child = subtrees + own.firstNode;
        const BvhTriangle* next = triangles + own.firstTriangle;
        Subtree whole{Bounds::none()};
        Bounds slots[slotsPerNode];
        for (int slot = 0; slot < slotsPerNode; ++slot) {
            Subtree part{Bounds::none()};
            if ((own.contents & NodeLinks::nodeBit(slot)) != 0) {
                part = loadRecord(child++);
            } else if (const uint32_t count = bitCount(own.contents & NodeLinks::triangleBits(slot)); count != 0) {
                for (uint32_t item = 0; item < mostTrianglesPerSlot; ++item) {
                    if (item < count) {
                        const BvhTriangle triangle = loadRecord(next++);
                        const Bounds bounds = Bounds::of({triangle.a, triangle.b, triangle.c});
                        part.bounds = part.bounds.with(bounds);
                        part.leastCost += bounds.halfArea() * triangleCost;
                    }
                }
                part.cost = part.bounds.halfArea() * triangleCost * static_cast<float>(count);
            }
            slots[slot] = part.bounds;
            whole = {whole.bounds.with(part.bounds), whole.cost + part.cost, whole.leastCost + part.leastCost};
        }
        whole.cost += whole.bounds.halfArea();
        subtrees[firstNode + offset] = whole;
        nodes[firstNode + offset] = quantized(own, whole.bounds, slots);
    }
};

} // namespace

FittedTree fit(Device& device, const Geometry& geometry, const Topology& topology)
{
    FittedTree tree{device.allocate<BvhNode>(topology.links.size()), device.allocate<BvhTriangle>(geometry.count)};
    Array<Subtree> subtrees = device.allocate<Subtree>(topology.links.size());
    {
        const KernelTimer timer(device, "fit BVH");
        forEach(device, "gather triangles", geometry.count,
                GatherTriangles{geometry, device.read(topology.triangles).data(), tree.triangles.writable().data()});
        const std::vector<uint32_t>& starts = topology.levelStarts;
        for (size_t level = starts.size() - 1; level-- > 0;) {
            forEach(device, "fit level", starts[level + 1] - starts[level],
                    FitLevel{device.read(topology.links).data(), tree.triangles.writable().data(), starts[level],
                             subtrees.writable().data(), tree.nodes.writable().data()},
                    256);
        }
    }
    const Subtree root = subtrees.at(0);
    tree.overhead = root.leastCost > 0 ? root.cost / root.leastCost : 1;
    return tree;
}

} // namespace warpbench::raytrace
