#include "deform/transform_parameters.h"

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
    declareTransform(declarations);
    return StepType{.name = "transform",
                    .label = "Transform",
                    .help = "Moves, turns and scales a mesh or a volume, to line one up with the other.",
                    .inputs = {{"input", "Mesh or volume", {DataKind::Mesh, DataKind::Samples, DataKind::Volume}}}}
        .define(declarations, runTransform);
}

} // namespace warpbench
