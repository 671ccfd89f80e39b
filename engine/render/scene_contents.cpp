#include "render/scene_contents.h"

#include "project/evaluator.h"

namespace warpbench {

bool isSpatial(DataKind kind)
{
    return kind != DataKind::Table && kind != DataKind::Histogram && kind != DataKind::Measurements;
}

SceneContents SceneContents::of(const Project& project, const Frame& frame)
{
    const DataPointer shown = frame.result(project.view.shown);
    if (shown && kindOf(*shown) == DataKind::Image) {
        return {{shown}, subjectBounds(project, frame, project.view.shown), project.view.style};
    }
    SceneContents contents{.style = project.view.style};
    for (const std::string& name : project.names()) {
        const DataPointer data = frame.result(name);
        if (!data || (name != project.view.shown && !project.view.pinned.contains(name))) {
            continue;
        }
        if (const Box box = kindOf(*data) == DataKind::Image ? Box{} : subjectBounds(project, frame, name);
            !box.empty()) {
            contents.bounds.grow(box);
            if (const auto* scene = std::get_if<Composition>(data.get())) {
                std::ranges::transform(scene->objects, std::back_inserter(contents.layers),
                                       [](const SceneObject& object) { return share(object.mesh); });
            } else {
                contents.layers.push_back(data);
            }
        }
    }
    return contents;
}

void SceneContents::fetchToHost() const
{
    for (const DataPointer& layer : layers) {
        std::vector<Bytes> blocks;
        if (const Mesh* mesh = meshOf(*layer)) {
            blocks = {mesh->positions.bytes(),     mesh->triangles.bytes(), mesh->normals.bytes(),
                      mesh->cornerNormals.bytes(), mesh->colors.bytes(),    mesh->faceColors.bytes()};
        } else if (const auto* voxels = std::get_if<Voxels>(layer.get())) {
            blocks = {voxels->cells.bytes(), voxels->colors.bytes()};
        } else if (const auto* image = std::get_if<Image>(layer.get())) {
            blocks = {image->pixels.bytes()};
        }
        std::ranges::for_each(blocks, &Bytes::host);
    }
}

} // namespace warpbench
