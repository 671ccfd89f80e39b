#include "voxel/sample_volume.h"

namespace warpbench {
namespace {

StepResult runSampleVolume(StepContext& context, const SampleVolumeSettings& settings)
{
    const Mesh& mesh = *meshOf(*context.inputs[0]);
    const auto& volume = std::get<Volume>(*context.inputs[1]);
    if (settings.output == SampleOutput::Mesh) {
        return {colorVertices(context.device, mesh, volume, settings.interpolation)};
    }
    return {sampleVolume(context.device, mesh, volume, settings)};
}

} // namespace

StepType sampleVolumeStep()
{
    Declarations<SampleVolumeSettings> declarations;
    declarations
        .add(&SampleVolumeSettings::spacing,
             {.key = "spacing",
              .label = "Spacing",
              .help = "The most that points lie apart along a triangle's edges; auto is the volume's finest spacing.",
              .range = positive,
              .logarithmic = true})
        .add(&SampleVolumeSettings::interpolation,
             {.key = "interpolation",
              .label = "Interpolation",
              .help = "Blend the eight stored values round a point, or take the nearest.",
              .words = {"linear", "nearest"}})
        .add(&SampleVolumeSettings::output,
             {.key = "result",
              .label = "Output",
              .help = "Points that fill the triangles, or the mesh itself with its vertices coloured.",
              .words = {"samples", "mesh"}});
    return StepType{
        .name = "sample-volume",
        .label = "Sample volume",
        .help = "Reads a volume's colours on the surface of a mesh.",
        .inputs = {{"input", "Mesh", {DataKind::Mesh, DataKind::Samples}}, {"volume", "Volume", {DataKind::Volume}}}}
        .define(declarations, runSampleVolume);
}

} // namespace warpbench
