#include "scene/material_settings.h"
#include "scene/scenery.h"
#include "scene/steps.h"

namespace warpbench {
namespace {

StepResult runMaterial(StepContext& context, const MaterialSettings& settings)
{
    return {withMaterial(context.kept<Scenery>().sceneOf(context, 0).objects.front().mesh, settings)};
}

} // namespace

StepType materialStep()
{
    Declarations<MaterialSettings> declarations;
    declareMaterial(declarations);
    return StepType{.name = "material",
                    .label = "Material",
                    .help = "Changes the material of a mesh, or of one of its parts.",
                    .inputs = {{"input", "Mesh or voxels", {DataKind::Mesh, DataKind::Voxels}}}}
        .define(declarations, runMaterial);
}

} // namespace warpbench
