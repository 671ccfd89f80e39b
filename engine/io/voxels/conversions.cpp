#include "core/error.h"
#include "core/message.h"
#include "io/support/generated.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/table/table_formats.h"
#include "io/voxels/voxel_formats.h"
#include "voxel/memory_limit.h"
#include "voxel/voxel_faces.h"

namespace warpbench::io {
namespace {

// Every cell of the grid, with x running fastest.
Array<Rgba8> fullGrid(const Voxels& voxels)
{
    const glm::vec<3, size_t> size = voxels.dimensions;
    const size_t count = size.x * size.y * size.z;
    if (const auto bytes = static_cast<double>(count * sizeof(Rgba8));
        bytes > voxel::memoryLimit(*openDevice(DeviceChoice::Cpu))) {
        throw Error(phrase("this format stores empty cells too, which comes to {} and is more than memory holds; "
                           "lower the resolution, or use .ply, .vox or .csv",
                           voxel::sizeText(bytes)));
    }
    Array<Rgba8> grid = generated<Rgba8>(count, [](size_t /*cell*/) { return Rgba8{}; });
    const std::span<Rgba8> cells = grid.writable();
    const Rgba8* color = voxels.colors.host().data();
    for (const VoxelCell& cell : voxels.cells.host()) {
        cells[(cell.z * size.y + cell.y) * size.x + cell.x] = *color++;
    }
    return grid;
}

} // namespace

void writeVoxelNpy(const Data& data, Writing& writing)
{
    const auto& voxels = std::get<Voxels>(data);
    const IVec3 size = voxels.dimensions;
    const Array<Rgba8> grid = fullGrid(voxels);
    writing.out.write(npyHeader("'|u1'", formatted("{}, {}, {}, 4", size.z, size.y, size.x)));
    writeInSteps(writing.out, grid.bytes(), writing.progress);
}

Data voxelsAsVolume(const Voxels& voxels)
{
    return Volume{.components = 4,
                  .spacing = DVec3(voxels.voxelSize),
                  .bricks = {{voxels.dimensions, voxels.origin + 0.5 * voxels.voxelSize, fullGrid(voxels).bytes()}},
                  .valueRange = {0, 255}};
}

Data voxelsAsPoints(const Voxels& voxels)
{
    const Array<DVec3> centers = converted<DVec3>(voxels.cells, [&voxels](const VoxelCell& cell) {
        return voxels.origin + (DVec3(cell.x, cell.y, cell.z) + 0.5) * voxels.voxelSize;
    });
    Mesh cloud{.colors = voxels.colors};
    cloud.setPositions(centers);
    // Near zero, float32 places a centre to a small part of its voxel.
    if (cloud.origin == DVec3(0)) {
        cloud.precisePositions = {};
    }
    return cloud;
}

Data voxelsAsFaces(const Voxels& voxels)
{
    return voxelFaces(*openDevice(DeviceChoice::Cpu), voxels);
}

} // namespace warpbench::io
