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

std::vector<Bytes> SceneContents::blocks() const
{
    std::vector<Bytes> all;
    for (const DataPointer& layer : layers) {
        if (const Mesh* mesh = meshOf(*layer)) {
            all.insert(all.end(), {mesh->positions.bytes(), mesh->triangles.bytes(), mesh->normals.bytes(),
                                   mesh->cornerNormals.bytes(), mesh->colors.bytes(), mesh->faceColors.bytes()});
        } else if (const auto* voxels = std::get_if<Voxels>(layer.get())) {
            all.insert(all.end(), {voxels->cells.bytes(), voxels->colors.bytes()});
        } else if (const auto* image = std::get_if<Image>(layer.get())) {
            all.push_back(image->pixels.bytes());
        }
    }
    return all;
}

void SceneContents::fetchToHost() const
{
    std::ranges::for_each(blocks(), &Bytes::host);
}

void SceneContents::sendTo(Device& gpu) const
{
    // Sharing a buffer with CUDA takes milliseconds, so smaller blocks go to OpenGL from the host.
    constexpr size_t leastBytes = size_t{8} << 20;
    for (const Bytes& block : blocks()) {
        if (block.size() >= leastBytes) {
            gpu.readBytes(block);
        }
    }
}

} // namespace warpbench
