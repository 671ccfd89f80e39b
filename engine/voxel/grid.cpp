#include "voxel/grid.h"

#include "core/error.h"
#include "core/message.h"

namespace warpbench::voxel {
namespace {

// How far float32 rounding can move a point within `box`, in voxels.
DVec3 roundingWithin(const Box& box, double voxelSize)
{
    const DVec3 reach = glm::max(glm::abs(box.low), glm::abs(box.high)) + box.size();
    return glm::min(reach / voxelSize * 0x1p-22, 0.02);
}

} // namespace

Grid gridOver(const Box& bounds, double voxelSize)
{
    // A side of 0.3 holds three voxels of 0.1, whichever way each was rounded.
    const DVec3 origin = originFor(bounds);
    const DVec3 slack = roundingWithin({bounds.low - origin, bounds.high - origin}, voxelSize) / 4.0;
    const DVec3 counts = glm::max(glm::ceil(bounds.size() / voxelSize - slack), 1.0);
    const double most = std::max({counts.x, counts.y, counts.z});
    if (most > mostVoxelsAlongSide) {
        throw Error(phrase("voxel-size: {} needs {:.0f} voxels along the longest side, and the most is {}", voxelSize,
                           most, mostVoxelsAlongSide),
                    Error::Kind::Usage);
    }
    return {counts, bounds.low, voxelSize};
}

Primitives::Primitives(Device& device, const Mesh& mesh)
    : positions(device.read(mesh.positions).data()),
      triangles(device.read(mesh.triangles).data()),
      count(mesh.triangles.empty() ? mesh.positions.size() : mesh.triangles.size())
{
}

GridMesh::GridMesh(Device& device, const Mesh& mesh, const Grid& grid)
    : m_primitives(device, mesh),
      m_low(grid.origin - mesh.origin),
      m_voxelsPerUnit(static_cast<float>(1 / grid.voxelSize))
{
    const DVec3 counts = grid.dimensions;
    m_top = counts + roundingWithin({m_low, DVec3(m_low) + counts * grid.voxelSize}, grid.voxelSize);
    for (int axis = 0; axis < 3; ++axis) {
        m_last[axis] = std::nextafter(static_cast<float>(counts[axis]), 0.0F);
    }
}

} // namespace warpbench::voxel
