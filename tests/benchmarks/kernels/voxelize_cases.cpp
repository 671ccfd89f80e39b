#include "voxel/voxelize.h"

#include "benchmarks/harness.h"
#include "voxel/occupancy.h"

#include <format>

namespace warpbench::bench {
namespace {

VoxelizeSettings settingsFor(int resolution)
{
    return {.resolution = resolution, .bounds = Box{DVec3(-4), DVec3(4)}};
}

void requireCount(size_t count, const std::string& mesh, int resolution)
{
    // At 1024, from an independent voxelizer. Twice the resolution gives four times as many, to within 0.1%.
    const std::map<std::string, double> recorded = {
        {"knot-65k", 2'362'568}, {"knot-1M", 2'383'218}, {"knot-16M", 2'385'039}, {"room", 8'371'226}};
    const double expected = recorded.at(mesh) * std::pow(resolution / 1024.0, 2);
    require(std::abs(static_cast<double>(count) / expected - 1) <= (resolution == 1024 ? 1e-4 : 1e-3),
            std::format("{} voxels are about {}", count, expected));
}

// Occupancy: from the mesh to the sparse bits, with their number on the host.
void addOccupancy(const std::string& name, int resolution)
{
    addCase(std::format("voxelize/{}/{}", name, resolution), [=](Device& device) {
        const Mesh& mesh = benchmarkMesh(name);
        size_t count = 0;
        const double milliseconds = medianMilliseconds(device, [&] {
            count =
                voxel::surfaceOccupancy(device, mesh, gridFor(mesh, settingsFor(resolution)), [](double) {}).voxelCount;
        });
        requireCount(count, name, resolution);
        return milliseconds;
    });
}

double wholeStep(Device& device)
{
    const std::string name = "knot-1M";
    const Mesh& mesh = benchmarkMesh(name);
    Voxels voxels;
    const double milliseconds = medianMilliseconds(device, [&] { voxels = voxelize(device, mesh, settingsFor(1024)); });
    requireCount(voxels.cells.size(), name, 1024);
    std::map<std::array<int, 3>, Vec3> atVertices;
    for (size_t vertex = 0; vertex < mesh.positions.size(); vertex += 101) {
        const IVec3 cell = (mesh.positions.host()[vertex] + 4.0F) * 128.0F;
        atVertices[{cell.x, cell.y, cell.z}] = levelsOf(mesh.colors.host()[vertex]);
    }
    size_t alike = 0;
    const Rgba8* color = voxels.colors.host().data();
    for (const VoxelCell& cell : voxels.cells.host()) {
        const auto vertex = atVertices.find({cell.x, cell.y, cell.z});
        alike += vertex != atVertices.end() && glm::distance(vertex->second, levelsOf(*color)) < 6 ? 1 : 0;
        ++color;
    }
    require(alike == atVertices.size(), "voxels have the colours of the vertices in them");
    return milliseconds;
}

[[maybe_unused]] const bool added = [] {
    addOccupancy("knot-65k", 1024);
    addOccupancy("knot-65k", 2048);
    addOccupancy("knot-1M", 1024);
    addOccupancy("knot-1M", 2048);
    addOccupancy("knot-16M", 1024);
    addOccupancy("room", 1024);
    return addCase("voxelize-color/knot-1M/1024", wholeStep);
}();

} // namespace
} // namespace warpbench::bench
