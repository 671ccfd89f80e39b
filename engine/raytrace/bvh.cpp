#include "raytrace/bvh.h"

#include "core/error.h"
#include "core/message.h"

namespace warpbench::raytrace {

Geometry geometryOf(Device& device, const Mesh& mesh)
{
    if (mesh.triangles.size() > Branch::mostTriangles) {
        throw Error(phrase("the mesh has {} triangles; at most {} can be ray traced", mesh.triangles.size(),
                           Branch::mostTriangles));
    }
    return {device.read(mesh.positions).data(), device.read(mesh.triangles).data(),
            static_cast<uint32_t>(mesh.triangles.size())};
}

Bvh::Update Bvh::update(Device& device, const Mesh& mesh)
{
    const bool sameTriangles = !m_tree.nodes.empty() && mesh.triangles == m_triangles;
    if (sameTriangles && (mesh.triangles.empty() || mesh.positions == m_positions)) {
        return Update::Unchanged;
    }
    const Geometry geometry = geometryOf(device, mesh);
    // The old boxes make room for the new, and no half-made tree passes for whole if memory runs out.
    m_tree = {};
    m_positions = mesh.positions;
    m_triangles = mesh.triangles;
    if (sameTriangles) {
        m_tree = fit(device, geometry, m_topology);
        if (m_tree.overhead <= toleratedSlowdown * m_overheadWhenBuilt) {
            return Update::Refitted;
        }
    }
    build(device, geometry);
    return Update::Built;
}

void Bvh::build(Device& device, const Geometry& geometry)
{
    m_tree = {};
    m_topology = {.levelStarts = {0, 1}};
    if (geometry.count == 0) {
        m_tree.nodes = device.allocateZeroed<BvhNode>(1);
        return;
    }
    std::optional<Topology> topology;
    // A balanced tree of the most triangles has 30 levels, so the second try cannot fail.
    for (auto clustering = Clustering::Nearest; !topology; clustering = Clustering::Balanced) {
        topology = collapse(device, geometry, cluster(device, geometry, clustering));
    }
    m_topology = std::move(*topology);
    m_tree = fit(device, geometry, m_topology);
    m_overheadWhenBuilt = m_tree.overhead;
}

BvhView Bvh::view(Device& device) const
{
    return {device.read(m_tree.nodes).data(), device.read(m_tree.triangles).data()};
}

} // namespace warpbench::raytrace
