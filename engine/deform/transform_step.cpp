#include "deform/transform.h"

namespace warpbench {
namespace {

StepResult runTransform(StepContext& context, const TransformSettings& settings)
{
    const Data& input = *context.inputs.front();
    if (const auto* volume = std::get_if<Volume>(&input)) {
        return {transform(*volume, settings)};
    }
    return {transform(context.device, *meshOf(input), settings)};
}

} // namespace

StepType transformStep()
{
    Declarations<TransformSettings> declarations;
    declarations
        .add(&TransformSettings::translation,
             {.key = "translate", .label = "Translate", .help = "How far to move, after scaling and rotating."})
        .add(&TransformSettings::rotation, {.key = "rotate",
                                            .label = "Rotate",
                                            .help = "Anticlockwise about x, then y, then z.",
                                            .unit = "degrees",
                                            .slider = Interval{-180, 180}})
        .add(&TransformSettings::scale, {.key = "scale",
                                         .label = "Scale",
                                         .help = "The factor for all lengths.",
                                         .range = {1e-12, 1e12},
                                         .slider = Interval{0.001, 1000},
                                         .logarithmic = true})
        .add(&TransformSettings::pivot, {.key = "pivot",
                                         .label = "Pivot",
                                         .help = "The point that scaling and rotating leave in place.",
                                         .words = {"center", "origin"}});
    return StepType{.name = "transform",
                    .label = "Transform",
                    .help = "Moves, turns and scales a mesh or a volume, to line one up with the other.",
                    .inputs = {{"input", "Mesh or volume", {DataKind::Mesh, DataKind::Samples, DataKind::Volume}}}}
        .define(declarations, runTransform);
}

} // namespace warpbench
