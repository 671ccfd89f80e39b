#include "voxel/voxelize.h"

#include "core/error.h"
#include "voxel/memory_limit.h"
#include "voxel/surface_voxels.h"

#include <format>

namespace warpbench {

using namespace voxel;

Grid gridFor(const Mesh& mesh, const VoxelizeSettings& settings)
{
    if (mesh.positions.empty() && !settings.bounds) {
        throw Error("the input has no points, so there is nothing to voxelize");
    }
    const Box bounds = settings.bounds ? *settings.bounds : mesh.bounds();
    const DVec3 size = bounds.size();
    const double longest = std::max({size.x, size.y, size.z});
    if (settings.bounds && (std::min({size.x, size.y, size.z}) < 0 || longest == 0)) {
        throw Error("bounds: give the low corner and then a higher one", Error::Kind::Usage);
    }
    if (!std::isfinite(size.x + size.y + size.z)) {
        throw Error("the bounds are not finite");
    }
    // A lone point has no size to divide.
    const double voxelSize = settings.voxelSize.value_or(longest > 0 ? longest / settings.resolution : 1);
    Box reach = mesh.bounds();
    reach.grow(bounds.low);
    if (glm::length(reach.size()) > 1e9 * voxelSize || voxelSize < 1e-30 || voxelSize > 1e30) {
        throw Error(std::format("voxels of size {:.3g} are beyond what float32 can place on this mesh", voxelSize),
                    Error::Kind::Usage);
    }
    return gridOver(bounds, voxelSize);
}

Voxels voxelize(Device& device, const Mesh& mesh, const VoxelizeSettings& settings, const Volume* volume)
{
    const Grid grid = gridFor(mesh, settings);
    const ColorSourceReader source(device, mesh, volume, settings);
    if (settings.fill == Fill::Solid) {
        throw Error("fill: solid is not available yet", Error::Kind::Usage);
    }
    const MemoryCheck checkMemory = [limit = memoryLimit(device, settings.memoryLimit)](double bytes) {
        if (bytes > limit) {
            throw Error(std::format("the voxels need {}, and the limit is {}", sizeText(bytes), sizeText(limit)));
        }
    };
    Occupancy surface = surfaceOccupancy(device, mesh, grid, checkMemory);
    checkMemory(static_cast<double>(surface.voxelCount) * 20);
    surface.set.rankVoxels(device);
    Voxels voxels{grid.dimensions, grid.origin, grid.voxelSize, surface.set.listVoxels(device, surface.voxelCount)};
    voxels.colors = colorSurfaceVoxels(device, GridMesh(device, mesh, grid), surface, voxels.cells, source.view());
    return voxels;
}

} // namespace warpbench
