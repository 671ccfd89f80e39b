#include "voxel/voxelize.h"

#include "core/error.h"
#include "core/message.h"
#include "voxel/budget.h"
#include "voxel/inner_colors.h"
#include "voxel/solid.h"
#include "voxel/surface_voxels.h"

namespace warpbench {

using namespace voxel;

Grid gridFor(const Mesh& mesh, const VoxelizeSettings& settings)
{
    if (mesh.positions.empty() && !settings.bounds) {
        throw Error(phrase("the input has no points, so there is nothing to voxelize"));
    }
    const Box bounds = settings.bounds ? *settings.bounds : mesh.bounds();
    const DVec3 size = bounds.size();
    const double longest = std::max({size.x, size.y, size.z});
    if (settings.bounds && (std::min({size.x, size.y, size.z}) < 0 || longest == 0)) {
        throw Error(phrase("bounds: give the low corner and then a higher one"), Error::Kind::Usage);
    }
    if (!std::isfinite(size.x + size.y + size.z)) {
        throw Error(phrase("the bounds are not finite"));
    }
    if (settings.fill == Fill::Solid && mesh.triangles.empty()) {
        throw Error(phrase("fill: a point cloud has no inside, so it cannot be solid"), Error::Kind::Usage);
    }
    // A lone point has no size to divide.
    const double voxelSize = settings.voxelSize.value_or(longest > 0 ? longest / settings.resolution : 1);
    Box reach = mesh.bounds();
    reach.grow(bounds.low);
    if (glm::length(reach.size()) > 1e9 * voxelSize || voxelSize < 1e-30 || voxelSize > 1e30) {
        throw Error(phrase("voxels of size {:.3g} are beyond what float32 can place on this mesh", voxelSize),
                    Error::Kind::Usage);
    }
    return gridOver(bounds, voxelSize);
}

double expectedVoxelBytes(Device& device, const Mesh& mesh, const VoxelizeSettings& settings)
{
    return Budget(device, mesh, settings).expectedBytes();
}

Voxels voxelize(Device& device, const Mesh& mesh, const VoxelizeSettings& settings, const Volume* volume)
{
    const Grid grid = gridFor(mesh, settings);
    const GridMesh gridMesh(device, mesh, grid);
    const ColorSourceReader source(device, mesh, volume, settings);
    Budget budget(device, mesh, settings);
    budget.checkExpected();
    const MemoryCheck checkMemory = [&budget](double bytes) { budget.check(bytes); };

    Occupancy surface = surfaceOccupancy(device, mesh, grid, checkMemory);
    Budget::Counts counts{static_cast<double>(surface.set.brickCount()), static_cast<double>(surface.voxelCount)};
    checkMemory(budget.bytesFor(counts, grid.dimensions));
    surface.set.rankVoxels(device);
    Voxels voxels{grid.dimensions, grid.origin, grid.voxelSize, surface.set.listVoxels(device, surface.voxelCount)};
    voxels.colors = colorSurfaceVoxels(device, gridMesh, surface, voxels.cells, source.view());
    if (settings.fill == Fill::Surface) {
        return voxels;
    }

    Solid solid = fillSolid(device, mesh, grid, surface.set.view(), checkMemory);
    counts.solidBricks = static_cast<double>(solid.set.brickCount());
    counts.solidVoxels = static_cast<double>(solid.voxelCount);
    checkMemory(budget.bytesFor(counts, grid.dimensions));
    solid.set.rankVoxels(device);
    voxels.cells = solid.set.listVoxels(device, solid.voxelCount);
    voxels.colors = colorSolidVoxels(device, gridMesh, solid.set, solid.voxelCount, surface.set.view(), voxels.colors,
                                     source.view());
    return voxels;
}

} // namespace warpbench
