#include "deform/transform_parameters.h"
#include "scene/material_settings.h"
#include "scene/scenery.h"
#include "scene/steps.h"

namespace warpbench {
namespace {

struct ObjectSettings : TransformSettings, MaterialSettings {};

StepResult runObject(StepContext& context, const ObjectSettings& settings)
{
    auto& scenery = context.kept<Scenery>();
    Composition scene = scenery.sceneOf(context, 1);
    const Mesh mesh = withMaterial(scenery.sceneOf(context, 0).objects.front().mesh, settings);
    scene.objects.push_back({transform(context.device, mesh, settings)});
    return {std::move(scene)};
}

} // namespace

StepType objectStep()
{
    Declarations<ObjectSettings> declarations;
    declareTransform(declarations);
    declareMaterial(declarations);
    return StepType{.name = "object",
                    .label = "Object",
                    .help = "Puts a mesh or voxels in a scene, with a place and a material.",
                    .inputs = {{"input", "Mesh or voxels", {DataKind::Mesh, DataKind::Voxels}}, sceneSoFar()}}
        .define(declarations, runObject);
}

} // namespace warpbench
