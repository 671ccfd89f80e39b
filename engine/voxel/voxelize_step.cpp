#include "voxel/voxelize.h"

namespace warpbench {
namespace {

StepResult runVoxelize(StepContext& context, const VoxelizeSettings& settings)
{
    const auto* volume = context.inputs.size() > 1 ? std::get_if<Volume>(context.inputs[1].get()) : nullptr;
    return {voxelize(context.device, *meshOf(*context.inputs.front()), settings, volume)};
}

} // namespace

StepType voxelizeStep()
{
    Declarations<VoxelizeSettings> declarations;
    declarations
        .add(&VoxelizeSettings::resolution, {.key = "resolution",
                                             .label = "Resolution",
                                             .help = "Voxels along the longest side of the bounds.",
                                             .range = {1, voxel::mostVoxelsAlongSide},
                                             .slider = Interval{8, 2048},
                                             .logarithmic = true})
        .add(&VoxelizeSettings::voxelSize, {.key = "voxel-size",
                                            .label = "Voxel size",
                                            .help = "The edge of a voxel. If given, it replaces the resolution.",
                                            .range = positive,
                                            .logarithmic = true})
        .add(&VoxelizeSettings::bounds,
             {.key = "bounds",
              .label = "Bounds",
              .help = "The low corner of the grid and then the high one; auto takes the mesh's."})
        .add(&VoxelizeSettings::fill, {.key = "fill",
                                       .label = "Fill",
                                       .help = "The voxels that the surface overlaps, or those inside it too.",
                                       .words = {"surface", "solid"}})
        .add(&VoxelizeSettings::color,
             {.key = "color",
              .label = "Colour",
              .help = "Where colours come from. Auto takes the first there is of a named attribute, the volume, face "
                      "colours, vertex colours, and the material with its texture.",
              .words = {"auto", "material", "vertices", "faces", "attribute", "volume"}})
        .add(&VoxelizeSettings::attribute,
             {.key = "attribute",
              .label = "Attribute",
              .help = "The name of a per-vertex or per-face attribute to show through the colour map.",
              .role = Parameter::Role::Column})
        .add(&VoxelizeSettings::memoryLimit,
             {.key = "memory-limit",
              .label = "Memory limit",
              .help = "A grid that needs more is refused; auto is three quarters of the device's memory.",
              .unit = "GB",
              .range = positive,
              .slider = Interval{0.1, 128},
              .logarithmic = true});
    return StepType{.name = "voxelize",
                    .label = "Voxelize",
                    .help = "Turns a mesh or a point cloud into coloured cubes.",
                    .inputs = {{"input", "Mesh", {DataKind::Mesh, DataKind::Samples}},
                               {"volume", "Colour volume", {DataKind::Volume}, true}}}
        .define(declarations, runVoxelize);
}

} // namespace warpbench
