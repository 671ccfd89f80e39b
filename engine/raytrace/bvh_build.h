#pragma once

#include "device/device.h"
#include "raytrace/bvh_node.h"
#include "raytrace/geometry.h"

#include <optional>

// The stages of building a Bvh: cluster into a binary tree, collapse that into wide nodes, fit their boxes.
namespace warpbench::raytrace {

// The time to test a triangle, where visiting a node takes 1.
constexpr float triangleCost = 0.5F;

// A part of the binary tree: one triangle, or a fork.
struct Branch {
    static constexpr uint32_t mostTriangles = (1U << 30) - 1;

    uint32_t bits;

    // `triangles` is their number where they are best kept in one slot, and 0 where they are worth a node.
    WB_HD static Branch of(uint32_t index, uint32_t triangles) { return {triangles << 30 | index}; }
    WB_HD uint32_t triangles() const { return bits >> 30; }
    WB_HD bool isTriangle() const { return triangles() == 1; }
    WB_HD uint32_t index() const { return bits & mostTriangles; }
};

struct alignas(16) Fork {
    Branch left;
    Branch right;
    Vec3 center;
    uint32_t shares;     // three bits for each number of slots
    uint32_t padding[2]; // loadRecord() reads it, so it is written

    // How many of `slots` the left branch should get; 0 where the fork is best kept whole, in one.
    WB_HD uint32_t leftShare(uint32_t slots) const { return shares >> 3 * slots & 7; }
};

struct BinaryTree {
    Array<Fork> forks;
    Array<Branch> root; // one
};

enum class Clustering {
    Nearest,  // the fastest tree
    Balanced, // the shallowest
};

// There must be a triangle.
BinaryTree cluster(Device& device, const Geometry& geometry, Clustering clustering);

// A triangle in the order of the tree.
struct alignas(16) ListedTriangle {
    Triangle vertices;
    uint32_t index;
};

// All of a tree that stays as it is when vertices move.
struct Topology {
    Array<NodeLinks> links;
    std::vector<uint32_t> levelStarts; // from the root down, and then the number of nodes
    Array<ListedTriangle> triangles;
};

// Nothing where the tree would have more than `mostLevels`.
std::optional<Topology> collapse(Device& device, const Geometry& geometry, const BinaryTree& tree);

struct FittedTree {
    Array<BvhNode> nodes;
    Array<BvhTriangle> triangles;
    // The expected work of a ray, over that of testing only the triangles whose own boxes it touches.
    float overhead = 1;
};

FittedTree fit(Device& device, const Geometry& geometry, const Topology& topology);

} // namespace warpbench::raytrace
