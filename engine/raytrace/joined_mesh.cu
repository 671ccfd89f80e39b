#include "raytrace/joined_mesh.h"

#include "core/error.h"
#include "core/message.h"
#include "device/launch.h"

namespace warpbench::raytrace {
namespace {

struct PlacePoints {
    const Vec3* from;
    Placement placement;
    Vec3* to;

    WB_HD void operator()(size_t vertex) const { to[vertex] = placement.placed(from[vertex]); }
};

struct ShiftTriangles {
    const Triangle* from;
    uint32_t firstVertex;
    Triangle* to;

    WB_HD void operator()(size_t triangle) const { to[triangle] = from[triangle] + firstVertex; }
};

} // namespace

const Mesh& JoinedMesh::update(Device& device, const std::vector<const Mesh*>& meshes, const Placement& placement)
{
    PositionsKey positionsKey;
    TrianglesKey trianglesKey;
    size_t vertexCount = 0;
    size_t triangleCount = 0;
    for (const Mesh* mesh : meshes) {
        positionsKey.emplace_back(mesh->positions, mesh->origin);
        trianglesKey.emplace_back(mesh->triangles, vertexCount);
        vertexCount += mesh->positions.size();
        triangleCount += mesh->triangles.size();
    }
    if (vertexCount > std::numeric_limits<uint32_t>::max()) {
        throw Error(phrase("the scene has more vertices than can be ray traced"));
    }
    if (positionsKey != m_positionsKey || placement != m_placement) {
        m_positionsKey.clear();
        m_mesh.positions = device.allocate<Vec3>(vertexCount);
        Vec3* next = m_mesh.positions.writable().data();
        for (const auto& [positions, origin] : positionsKey) {
            const KernelTimer timer(device, "place meshes", {positions.size(), 2 * positions.bytes().size()});
            forEach(device, "place meshes", positions.size(),
                    PlacePoints{device.read(positions).data(), {placement.center - origin, placement.scale}, next});
            next += positions.size();
        }
    }
    if (meshes.size() == 1) {
        m_mesh.triangles = meshes.front()->triangles;
    } else if (trianglesKey != m_trianglesKey) {
        m_trianglesKey.clear();
        m_mesh.triangles = device.allocate<Triangle>(triangleCount);
        Triangle* next = m_mesh.triangles.writable().data();
        for (const auto& [triangles, firstVertex] : trianglesKey) {
            const KernelTimer timer(device, "place meshes", {triangles.size(), 2 * triangles.bytes().size()});
            forEach(device, "place meshes", triangles.size(),
                    ShiftTriangles{device.read(triangles).data(), static_cast<uint32_t>(firstVertex), next});
            next += triangles.size();
        }
    }
    m_positionsKey = std::move(positionsKey);
    m_trianglesKey = std::move(trianglesKey);
    m_placement = placement;
    return m_mesh;
}

} // namespace warpbench::raytrace
