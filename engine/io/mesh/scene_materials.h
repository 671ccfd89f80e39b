#pragma once

#include "io/formats.h"

#include <assimp/scene.h>

namespace warpbench::io {

// The materials of a glTF or FBX scene. Those that share a texture share its pixels.
class SceneMaterials {
public:
    SceneMaterials(const aiScene& scene, Reading& reading, bool isGltf)
        : m_scene(scene), m_reading(reading), m_isGltf(isGltf)
    {
    }

    // Also tells which set of texture coordinates it uses.
    Material read(const aiMaterial& given, unsigned& uvChannel);
    // glTF's colours are linear.
    Vec3 toSrgb(const aiColor4D& color) const;

private:
    Image textureNamed(const std::string& name);
    void readTextures(const aiMaterial& given, Material& material, unsigned& uvChannel);

    const aiScene& m_scene;
    Reading& m_reading;
    bool m_isGltf;
    std::map<std::string, Image> m_textures;
};

} // namespace warpbench::io
