#include "core/data.h"

namespace warpbench {

std::string nounFor(DataKind kind)
{
    constexpr std::array<const char*, std::variant_size_v<Data>> nouns = {
        "a mesh", "samples", "voxels", "a volume", "an image", "a table", "a histogram", "measurements", "a scene"};
    return nouns.at(static_cast<size_t>(kind));
}

const Mesh* meshOf(const Data& data)
{
    const auto* samples = std::get_if<Samples>(&data);
    return samples != nullptr ? &samples->points : std::get_if<Mesh>(&data);
}

Box boundsOf(const Data& data)
{
    if (const Mesh* mesh = meshOf(data)) {
        return mesh->bounds();
    }
    if (const auto* voxels = std::get_if<Voxels>(&data)) {
        return voxels->bounds();
    }
    if (const auto* volume = std::get_if<Volume>(&data)) {
        return volume->bounds();
    }
    Box bounds;
    if (const auto* composition = std::get_if<Composition>(&data)) {
        for (const SceneObject& object : composition->objects) {
            bounds.grow(object.mesh.bounds());
        }
    }
    return bounds;
}

} // namespace warpbench
