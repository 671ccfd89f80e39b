#include "voxel/voxel_faces.h"

#include "core/error.h"
#include "core/message.h"
#include "device/extent.h"
#include "device/reduce.h"
#include "voxel/memory_limit.h"
#include "voxel/sparse_grid.h"

namespace warpbench {
namespace {

using namespace voxel;

// Corner `index` of a face, anticlockwise from outside. Faces are numbered 2 × axis, plus 1 on the high side.
WB_HD int cornerOfFace(int face, int index)
{
    const int axis = face / 2;
    const int side = face % 2;
    const int along = (index ^ (index >> 1)) & 1;
    const int across = index >> 1;
    return side << axis | (side != 0 ? along : across) << (axis + 1) % 3 |
           (side != 0 ? across : along) << (axis + 2) % 3;
}

struct MarkBricks {
    const VoxelCell* cells;
    SparseView voxels;
    SparseView corners;

    WB_HD void operator()(size_t voxel) const
    {
        const IVec3 cell = positionOf(cells[voxel]);
        const IVec3 span = brickOf(cell + 1) - brickOf(cell);
        voxels.mark(voxels.bricks.indexOf(brickOf(cell)));
        corners.bricks.forEachInBox(brickOf(cell), span, [this](uint32_t brick) { corners.mark(brick); });
    }
};

struct AddVoxels {
    const VoxelCell* cells;
    SparseView voxels;

    WB_HD void operator()(size_t voxel) const { voxels.add(positionOf(cells[voxel])); }
};

// Notes each voxel's visible faces, and adds their corners.
struct FindFaces {
    const VoxelCell* cells;
    size_t count;
    SparseView voxels;
    SparseView corners;
    uint8_t* visible;
    uint64_t* faceCounts;

    WB_HD void operator()(size_t voxel) const
    {
        if (voxel == count) {
            faceCounts[voxel] = 0;
            return;
        }
        const IVec3 cell = positionOf(cells[voxel]);
        uint32_t faces = 0;
        uint32_t used = 0;
        for (int face = 0; face < 6; ++face) {
            if (!voxels.holds(cell + cornerAt(1 << face / 2) * (face % 2 != 0 ? 1 : -1))) {
                faces |= 1U << face;
                for (int index = 0; index < 4; ++index) {
                    used |= 1U << cornerOfFace(face, index);
                }
            }
        }
        forEachBit(used, [&](int corner) { corners.add(cell + cornerAt(corner)); });
        visible[voxel] = static_cast<uint8_t>(faces);
        faceCounts[voxel] = countBits(faces);
    }
};

struct WriteFaces {
    const VoxelCell* cells;
    const Rgba8* colors;
    const uint8_t* visible;
    const uint64_t* faceStarts;
    SparseView corners;
    Triangle* triangles;
    Rgba8* faceColors;

    WB_HD void operator()(size_t voxel) const
    {
        const IVec3 cell = positionOf(cells[voxel]);
        size_t next = 2 * faceStarts[voxel];
        forEachBit(visible[voxel], [&](int face) {
            const auto vertex = [&](int index) { return corners.rankOf(cell + cornerAt(cornerOfFace(face, index))); };
            const glm::uvec4 quad(vertex(0), vertex(1), vertex(2), vertex(3));
            triangles[next] = {quad.x, quad.y, quad.z};
            triangles[next + 1] = {quad.x, quad.z, quad.w};
            faceColors[next] = colors[voxel];
            faceColors[next + 1] = colors[voxel];
            next += 2;
        });
    }
};

struct PlaceCorners {
    using Value = Extent3<float>;

    const VoxelCell* corners;
    DVec3 low; // about the mesh's origin
    double voxelSize;
    DVec3 origin;
    Vec3* positions;
    Box* bounds;

    WB_HD void add(Value& extent, size_t /*series*/, size_t vertex) const
    {
        const Vec3 position = low + DVec3(positionOf(corners[vertex])) * voxelSize;
        positions[vertex] = position;
        extent.add(position);
    }
    WB_HD void merge(Value& extent, const Value& other, size_t /*series*/) const { extent.merge(other); }
    WB_HD void finish(const Value& extent, size_t /*series*/) const { *bounds = extent.box(origin); }
};

} // namespace

Mesh voxelFaces(Device& device, const Voxels& voxels)
{
    Mesh mesh;
    const size_t count = voxels.cells.size();
    if (count == 0) {
        return mesh;
    }
    const KernelTimer timer(device, "voxel faces");
    const VoxelCell* cells = device.read(voxels.cells).data();
    SparseGrid set(device, voxels.dimensions);
    SparseGrid corners(device, voxels.dimensions + 1);
    forEach(device, "mark bricks", count, MarkBricks{cells, set.view(), corners.view()});
    set.makeEmptyBricks(device);
    corners.makeEmptyBricks(device);
    forEach(device, "add voxels", count, AddVoxels{cells, set.view()});

    Array<uint8_t> visible = device.allocate<uint8_t>(count);
    Array<uint64_t> faceStarts = device.allocate<uint64_t>(count + 1);
    forEach(
        device, "find faces", count + 1,
        FindFaces{cells, count, set.view(), corners.view(), visible.writable().data(), faceStarts.writable().data()});
    device.exclusiveScan("sum faces", faceStarts.writable());
    corners.rankVoxels(device);
    const uint64_t faces = faceStarts.at(count);
    // Two triangles with their colours, and about one vertex with its cell.
    const double bytes =
        static_cast<double>(faces) * (2 * (sizeof(Triangle) + sizeof(Rgba8)) + sizeof(Vec3) + sizeof(VoxelCell));
    if (faces >= uint64_t{1} << 31 || bytes > memoryLimit(device)) {
        throw Error(phrase("the voxels have {} visible faces, which need {} as a mesh; use a lower resolution", faces,
                           sizeText(bytes)));
    }

    const Array<VoxelCell> vertices = corners.listVoxels(device, corners.countVoxels());
    mesh.origin = originFor(voxels.bounds());
    mesh.positions = device.allocate<Vec3>(vertices.size());
    mesh.boundsCell = device.allocate<Box>(1);
    mesh.triangles = device.allocate<Triangle>(2 * faces);
    mesh.faceColors = device.allocate<Rgba8>(2 * faces);
    reduce(device, "place corners", 1, vertices.size(),
           PlaceCorners{device.read(vertices).data(), voxels.origin - mesh.origin, voxels.voxelSize, mesh.origin,
                        mesh.positions.writable().data(), mesh.boundsCell.writable().data()});
    forEach(device, "write faces", count,
            WriteFaces{cells, device.read(voxels.colors).data(), device.read(visible).data(),
                       device.read(faceStarts).data(), corners.view(), mesh.triangles.writable().data(),
                       mesh.faceColors.writable().data()});
    return mesh;
}

} // namespace warpbench
