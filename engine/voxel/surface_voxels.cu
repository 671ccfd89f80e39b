#include "voxel/surface_voxels.h"

#include "voxel/nearest_point.h"
#include "voxel/raster.h"

namespace warpbench::voxel {
namespace {

// Leaves with each voxel the least of its triangles' keys: the distance, and below that the index.
struct FindNearest {
    SparseView set;
    uint64_t* keys;

    struct ForTriangle {
        const FindNearest& shared;
        uint32_t triangle;
        NearestPoint nearest;

        WB_HD void operator()(const IVec3& corner, uint64_t bits) const
        {
            forEachBit(bits, [&](int place) {
                const IVec3 cell = corner + positionAt(place);
                // Coarse steps let equal distances tie, though each triangle rounds in its own way.
                constexpr float stepsPerVoxel = 1 << 13;
                const float distance = lesser(std::sqrt(nearest.to(Vec3(cell) + 0.5F).squaredDistance), 1 << 16);
                const auto steps = static_cast<uint32_t>(std::fma(distance, stepsPerVoxel, 0.5F));
                atomic::min(shared.keys[shared.set.rankOf(cell)], uint64_t{steps} << 32 | triangle);
            });
        }
    };

    WB_HD ForTriangle begin(uint32_t triangle, const Corners& corners) const
    {
        return {*this, triangle, NearestPoint(corners)};
    }
};

struct ColorFromNearest {
    GridMesh mesh;
    ColorSourceView source;
    const VoxelCell* cells;
    const uint64_t* keys;
    Rgba8* colors;

    WB_HD void operator()(size_t voxel) const
    {
        const auto triangle = static_cast<uint32_t>(keys[voxel]);
        const NearestPoint nearest(mesh.triangle(triangle).corners);
        colors[voxel] = source.at(triangle, nearest.to(Vec3(positionOf(cells[voxel])) + 0.5F).weights);
    }
};

} // namespace

Array<Rgba8> colorSurfaceVoxels(Device& device, const GridMesh& mesh, const Occupancy& occupancy,
                                const Array<VoxelCell>& cells, const ColorSourceView& source)
{
    if (cells.empty()) {
        return {};
    }
    Array<uint64_t> keys = device.allocate<uint64_t>(cells.size());
    Array<Rgba8> colors = device.allocate<Rgba8>(cells.size());
    {
        const KernelTimer timer(device, "find nearest triangles");
        device.fillBytes(std::as_writable_bytes(keys.writable()), 0xFF);
        visitOverlaps(device, "compare triangles", mesh, occupancy,
                      FindNearest{occupancy.set.view(), keys.writable().data()});
    }
    forEach(
        device, "colour voxels", cells.size(),
        ColorFromNearest{mesh, source, device.read(cells).data(), device.read(keys).data(), colors.writable().data()});
    return colors;
}

} // namespace warpbench::voxel
