#pragma once

#include "core/mesh.h"
#include "raytrace/bvh_build.h"

namespace warpbench::raytrace {

// Throws where there are more triangles than a tree can hold.
Geometry geometryOf(Device& device, const Mesh& mesh);

// A refitted tree is rebuilt once it is this many times as slow as when it was built.
constexpr float toleratedSlowdown = 1.4F;

// A bounding volume hierarchy over a mesh's triangles, on one device.
class Bvh {
public:
    enum class Update { Unchanged, Refitted, Built };

    // Does the least that makes it this mesh's tree: a mesh with the same `triangles` block as the last is
    // refitted, unless that leaves the tree slow.
    Update update(Device& device, const Mesh& mesh);

    // Valid from one update to the next.
    BvhView view(Device& device) const;
    size_t levels() const { return m_topology.levelStarts.size() - 1; }

private:
    void build(Device& device, const Geometry& geometry);

    Array<Vec3> m_positions;
    Array<Triangle> m_triangles;
    Topology m_topology;
    FittedTree m_tree;
    float m_overheadWhenBuilt = 1;
};

} // namespace warpbench::raytrace
