#include "scene/scenery.h"

#include "core/error.h"
#include "core/message.h"
#include "voxel/voxel_faces.h"

namespace warpbench {

StepInput sceneSoFar()
{
    return {"scene", "Add to", {DataKind::Composition, DataKind::Mesh, DataKind::Voxels}, true};
}

Composition Scenery::sceneOf(StepContext& context, size_t input)
{
    const DataPointer& data = context.inputs.at(input);
    if (const auto* voxels = std::get_if<Voxels>(data.get())) {
        Faces& faces = m_faces[input];
        if (faces.voxels.lock() != data) {
            faces = {};
            faces = {data, voxelFaces(context.device, *voxels)};
        }
        return {{{faces.mesh}}};
    }
    m_faces.erase(input);
    if (const auto* mesh = std::get_if<Mesh>(data.get())) {
        if (mesh->triangles.empty() && !mesh->positions.empty()) {
            throw Error(phrase("a point cloud has no triangles for rays to hit; voxelize it first"));
        }
        return {{{*mesh}}};
    }
    return data ? std::get<Composition>(*data) : Composition{};
}

} // namespace warpbench
