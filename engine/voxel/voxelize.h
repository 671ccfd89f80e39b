#pragma once

#include "core/step.h"
#include "voxel/grid.h"

namespace warpbench {

enum class Fill { Surface, Solid };
enum class ColorSource { Auto, Material, Vertices, Faces, Attribute, Volume };

struct VoxelizeSettings {
    int resolution = 128;
    std::optional<double> voxelSize; // none: from the resolution
    std::optional<Box> bounds;       // none: the mesh's
    Fill fill = Fill::Surface;
    ColorSource color = ColorSource::Auto;
    std::string attribute;
    std::optional<double> memoryLimit; // in GB; none: from the device
};

// Throws a usage error for bounds or sizes that give no grid.
voxel::Grid gridFor(const Mesh& mesh, const VoxelizeSettings& settings);

// The memory that voxelize() will need beside its inputs. More than the limit is refused.
double expectedVoxelBytes(Device& device, const Mesh& mesh, const VoxelizeSettings& settings);

// `volume` is a source of colour, and may be null.
Voxels voxelize(Device& device, const Mesh& mesh, const VoxelizeSettings& settings, const Volume* volume = nullptr);

StepType voxelizeStep();

} // namespace warpbench
