#pragma once

#include "voxel/voxelize.h"

namespace warpbench::voxel {

// Knows the memory that voxelizing will take, and refuses too much with the largest resolution that fits.
class Budget {
public:
    Budget(Device& device, const Mesh& mesh, const VoxelizeSettings& settings);

    // From two coarse trial grids, with a tenth to spare.
    double expectedBytes();
    // Makes the trials only if a full grid would not fit.
    void checkExpected();
    // For what the run finds as it goes, before each large allocation.
    void check(double bytes);

    struct Counts {
        double surfaceBricks = 0;
        double surfaceVoxels = 0;
        double solidBricks = 0;
        double solidVoxels = 0;
    };
    double bytesFor(const Counts& counts, const IVec3& dimensions) const;

private:
    // Of the number of voxels with the resolution r: (cubic × r + square) × r² + linear × r.
    struct Growth {
        double cubic = 0;
        double square = 0;
        double linear = 0;

        double at(double resolution) const;
    };

    void makeTrials();
    double expectedAt(double resolution);
    [[noreturn]] void refuse(double bytes);

    Device& m_device;
    const Mesh& m_mesh;
    bool m_solid;
    Grid m_grid;
    double m_resolution;
    double m_limit;
    bool m_tried = false;
    Growth m_surface;
    Growth m_filled;
};

} // namespace warpbench::voxel
