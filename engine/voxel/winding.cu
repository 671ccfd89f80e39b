#include "voxel/winding.h"

#include "device/launch.h"

namespace warpbench::voxel {
namespace {

using Face = WindingView::Face;
using Node = WindingView::Node;

constexpr int curveBits = 10;

// Orders the triangles along a Hilbert curve, which never jumps, so that any stretch of them is a compact group.
struct PlaceOnCurve {
    Primitives primitives;
    Vec3 low;
    float stepsPerUnit;
    uint32_t* keys;
    uint32_t* order;

    WB_HD void operator()(size_t triangle) const
    {
        const Corners corners = primitives.cornersOf(triangle);
        const Vec3 center =
            corners.isFinite() ? ((corners.a + corners.b + corners.c) / 3.0F - low) * stepsPerUnit : Vec3(0);
        glm::uvec3 cell = lesser(greater(center, Vec3(0)), Vec3((1 << curveBits) - 1));
        // Skilling's method: undo each level's turn and reflection, then read the interleaved bits as a Gray code.
        for (uint32_t bit = 1 << (curveBits - 1); bit > 1; bit /= 2) {
            for (int axis = 0; axis < 3; ++axis) {
                const bool reflects = (cell[axis] & bit) != 0;
                const uint32_t swapped = reflects ? 0 : (cell.x ^ cell[axis]) & (bit - 1);
                cell[axis] ^= swapped;
                cell.x ^= reflects ? bit - 1 : swapped;
            }
        }
        uint32_t key = 0;
        for (int level = curveBits - 1; level >= 0; --level) {
            for (int axis = 0; axis < 3; ++axis) {
                key = key << 1 | ((key ^ cell[axis] >> level) & 1);
            }
        }
        keys[triangle] = key;
        order[triangle] = static_cast<uint32_t>(triangle);
    }
};

struct GatherFaces {
    GridMesh mesh;
    const Orientation* orientations;
    const uint32_t* order;
    Face* faces;

    WB_HD void operator()(size_t index) const
    {
        const Corners given = mesh.triangle(order[index]).corners;
        const Orientation orientation = orientations[order[index]];
        const Vec3 boundary(orientation.boundary[0], orientation.boundary[1], orientation.boundary[2]);
        const Face face = orientation.reversed ? Face{{given.a, given.c, given.b}, {boundary.z, boundary.y, boundary.x}}
                                               : Face{given, boundary};
        faces[index] = given.isFinite() ? face : Face{};
    }
};

// Makes one level of nodes. Each finds its radius from its own triangles near the leaves, and above that from nodes
// a few levels down, which is much tighter than from its children.
struct BuildLevel {
    const Face* faces;
    uint32_t faceCount;
    uint32_t firstLeaf;
    uint32_t firstNode;
    Node* nodes;
    float* areas;

    WB_HD void operator()(size_t offset) const
    {
        const auto index = static_cast<uint32_t>(firstNode + offset);
        const uint64_t facesPerNode = uint64_t{firstLeaf} / firstNode * WindingView::trianglesPerLeaf;
        const uint64_t firstFace = offset * facesPerNode;
        const uint64_t endFace = glm::min(firstFace + facesPerNode, uint64_t{faceCount});
        Node node{};
        float area = 0;
        const auto add = [&](const Node& part, float partArea) {
            area += partArea;
            node.center += (part.center - node.center) * (area > 0 ? partArea / area : 0);
            node.areaNormal += part.areaNormal;
            node.boundaryLength += part.boundaryLength;
        };
        if (index >= firstLeaf) {
            for (uint64_t face = firstFace; face < endFace; ++face) {
                const Node part = nodeOf(faces[face]);
                add(part, greater(glm::length(part.areaNormal), 1e-20F));
            }
        } else {
            for (uint32_t child = 4 * index; child < 4 * index + 4; ++child) {
                add(nodes[child], areas[child]);
            }
        }
        constexpr uint32_t descendants = 16;
        if (descendants * uint64_t{firstNode} > firstLeaf) {
            for (uint64_t face = firstFace; face < endFace; ++face) {
                const Corners& corners = faces[face].corners;
                for (const Vec3& corner : {corners.a, corners.b, corners.c}) {
                    node.radius = greater(node.radius, glm::distance(corner, node.center));
                }
            }
        } else {
            for (uint32_t part = descendants * index; part < descendants * (index + 1); ++part) {
                const float reach = glm::distance(nodes[part].center, node.center) + nodes[part].radius;
                node.radius = greater(node.radius, areas[part] > 0 ? reach : 0);
            }
        }
        nodes[index] = node;
        areas[index] = area;
    }

    WB_HD static Node nodeOf(const Face& face)
    {
        const Corners& corners = face.corners;
        const Vec3 lengths(glm::distance(corners.a, corners.b), glm::distance(corners.b, corners.c),
                           glm::distance(corners.c, corners.a));
        return {(corners.a + corners.b + corners.c) / 3.0F, 0,
                0.5F * glm::cross(corners.b - corners.a, corners.c - corners.a), glm::dot(lengths, face.boundary)};
    }
};

} // namespace

WindingTree::WindingTree(Device& device, const Mesh& mesh, const GridMesh& gridMesh)
{
    const Array<Orientation> orientations = orientParts(device, mesh);
    const KernelTimer timer(device, "build winding tree");
    const auto count = static_cast<uint32_t>(mesh.triangles.size());
    const Box bounds = mesh.bounds();
    const double longest = std::max({bounds.size().x, bounds.size().y, bounds.size().z, 1e-30});
    Array<uint32_t> keys = device.allocate<uint32_t>(count);
    Array<uint32_t> order = device.allocate<uint32_t>(count);
    forEach(device, "place on curve", count,
            PlaceOnCurve{gridMesh.primitives(), bounds.low - mesh.origin,
                         static_cast<float>((1 << curveBits) / longest), keys.writable().data(),
                         order.writable().data()});
    device.sortByKey("sort triangles", keys, order, 3 * curveBits);
    m_faces = device.allocate<Face>(count);
    forEach(
        device, "gather faces", count,
        GatherFaces{gridMesh, device.read(orientations).data(), device.read(order).data(), m_faces.writable().data()});

    uint32_t leaves = 1;
    while (uint64_t{leaves} * WindingView::trianglesPerLeaf < count) {
        leaves *= 4;
    }
    m_nodes = device.allocate<Node>(2 * leaves);
    Array<float> areas = device.allocate<float>(2 * leaves);
    m_view = {device.read(m_faces).data(), device.read(m_nodes).data(), count, leaves};
    for (uint32_t level = leaves; level > 0; level /= 4) {
        forEach(device, "build level", level,
                BuildLevel{m_view.faces, count, leaves, level, m_nodes.writable().data(), areas.writable().data()},
                256);
    }
}

} // namespace warpbench::voxel
