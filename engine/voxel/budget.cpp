#include "voxel/budget.h"

#include "core/error.h"
#include "core/message.h"
#include "voxel/memory_limit.h"
#include "voxel/solid.h"

namespace warpbench::voxel {
namespace {

// No voxel takes fewer than 12 bytes, so this keeps their ranks within 32 bits.
constexpr double mostBytes = 50e9;

double cellsOf(const Lattice& lattice)
{
    return static_cast<double>(lattice.size());
}

} // namespace

Budget::Budget(Device& device, const Mesh& mesh, const VoxelizeSettings& settings)
    : m_device(device),
      m_mesh(mesh),
      m_solid(settings.fill == Fill::Solid),
      m_grid(gridFor(mesh, settings)),
      m_resolution(std::max({m_grid.dimensions.x, m_grid.dimensions.y, m_grid.dimensions.z})),
      m_limit(std::min(memoryLimit(device, settings.memoryLimit), mostBytes))
{
}

double Budget::bytesFor(const Counts& counts, const IVec3& dimensions) const
{
    constexpr double listed = sizeof(VoxelCell) + sizeof(Rgba8);
    constexpr double nearestKey = sizeof(uint64_t);
    const double surface =
        SparseGrid::bytesFor(dimensions, counts.surfaceBricks) + counts.surfaceVoxels * (listed + nearestKey);
    if (!m_solid) {
        return surface;
    }
    constexpr double seedsPerBrick = 2 * wordsPerBrick * sizeof(VoxelCell);
    constexpr double topologyPerTriangle = 160;
    return surface + SparseGrid::bytesFor(dimensions, counts.solidBricks) + counts.solidBricks * seedsPerBrick +
           counts.solidVoxels * listed + static_cast<double>(m_mesh.triangles.size()) * topologyPerTriangle;
}

double Budget::Growth::at(double resolution) const
{
    return std::max(((cubic * resolution + square) * resolution + linear) * resolution, 1.0);
}

void Budget::makeTrials()
{
    // The counts, each divided by the power of the resolution that leaves a straight line.
    const DVec2 resolutions(64, 128);
    DVec2 surface(0);
    DVec2 filled(0);
    for (int trial = 0; trial < 2; ++trial) {
        const double scale = resolutions[trial] / m_resolution;
        const Grid grid{glm::ceil(DVec3(m_grid.dimensions) * scale - 1e-9), m_grid.origin, m_grid.voxelSize / scale};
        const MemoryCheck allow = [](double) {};
        const Occupancy occupancy = surfaceOccupancy(m_device, m_mesh, grid, allow);
        surface[trial] = static_cast<double>(occupancy.voxelCount) / resolutions[trial];
        if (m_solid) {
            const Solid solid = fillSolid(m_device, m_mesh, grid, occupancy.set.view(), allow);
            filled[trial] = static_cast<double>(solid.voxelCount) / resolutions[trial] / resolutions[trial];
        }
    }
    const auto slopeOf = [&](const DVec2& line) {
        return std::max(line.y - line.x, 0.0) / (resolutions.y - resolutions.x);
    };
    m_surface = {0, slopeOf(surface), surface.y - slopeOf(surface) * resolutions.y};
    m_filled = {slopeOf(filled), filled.y - slopeOf(filled) * resolutions.y, 0};
    m_tried = true;
}

double Budget::expectedAt(double resolution)
{
    if (!m_tried) {
        makeTrials();
    }
    const auto surfaceAt = [this](double at) {
        const double count = m_surface.at(at);
        return m_mesh.triangles.empty() ? std::min(count, static_cast<double>(m_mesh.positions.size())) : count;
    };
    const double inBricks = resolution / brickSide;
    const Counts counts{surfaceAt(inBricks), surfaceAt(resolution), m_filled.at(inBricks), m_filled.at(resolution)};
    return 1.1 * bytesFor(counts, glm::ceil(DVec3(m_grid.dimensions) * (resolution / m_resolution)));
}

double Budget::expectedBytes()
{
    return expectedAt(m_resolution);
}

void Budget::checkExpected()
{
    const double bricks = cellsOf(Lattice::covering(m_grid.dimensions, brickSide));
    const double voxels = cellsOf({m_grid.dimensions});
    if (bytesFor({bricks, voxels, bricks, voxels}, m_grid.dimensions) > m_limit) {
        check(expectedBytes());
    }
}

void Budget::check(double bytes)
{
    if (bytes > m_limit) {
        refuse(bytes);
    }
}

void Budget::refuse(double bytes)
{
    // Detail that the trials were too coarse to see makes a run need more than expected.
    const double surprise = bytes > expectedBytes() ? 1.1 * bytes / expectedBytes() : 1;
    double fitting = m_resolution - 1;
    while (fitting >= 1 && surprise * expectedAt(fitting) > m_limit) {
        --fitting;
    }
    const std::string advice = fitting < 1 ? phrase("no resolution fits")
                                           : phrase("the largest resolution that fits is {} (voxel-size {:.4g})",
                                                    fitting, m_grid.voxelSize * m_resolution / fitting);
    throw Error(phrase("resolution: {} needs about {} of memory, and the limit is {}; {}", m_resolution,
                       sizeText(std::max(bytes, expectedBytes())), sizeText(m_limit), advice));
}

} // namespace warpbench::voxel
