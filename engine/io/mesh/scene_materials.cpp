#include "io/mesh/scene_materials.h"

#include "core/error.h"
#include "core/message.h"
#include "io/image/pictures.h"
#include "io/mesh/scene_import.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "raytrace/srgb.h"

#include <QImage>
#include <assimp/GltfMaterial.h>

namespace warpbench::io {
namespace {

// glTF says whether alpha is ignored, blended, or cut off at a level. Other formats have a plain opacity.
void readOpacity(const aiMaterial& given, Material& material)
{
    aiString mode;
    given.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    if (mode != aiString("OPAQUE")) {
        given.Get(AI_MATKEY_OPACITY, material.opacity);
    }
    if (mode == aiString("BLEND")) {
        material.opacityMap = material.texture;
    } else if (mode == aiString("MASK")) {
        float cutoff = 0.5F;
        given.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
        const auto isKept = [cutoff, factor = material.opacity](float alpha) { return factor * alpha >= cutoff; };
        Array<Rgba8> pixels(material.texture.pixels.size());
        std::ranges::transform(material.texture.pixels.host(), pixels.writable().begin(), [&](Rgba8 pixel) {
            pixel.a = isKept(static_cast<float>(pixel.a) / 255) ? 255 : 0;
            return pixel;
        });
        material.texture.pixels = std::move(pixels);
        material.opacityMap = material.texture;
        material.opacity = isKept(1) ? 1 : 0;
    }
}

// glTF's glass is a thin sheet unless it has a thickness.
void readGlass(const aiMaterial& given, Material& material)
{
    float transmission = 0;
    float thickness = 0;
    given.Get(AI_MATKEY_TRANSMISSION_FACTOR, transmission);
    given.Get(AI_MATKEY_VOLUME_THICKNESS_FACTOR, thickness);
    if (transmission < 0.5F) {
        return;
    }
    if (thickness <= 0) {
        constexpr float sheetOpacity = 0.15F;
        material.opacity *= std::max(1 - transmission, sheetOpacity);
        return;
    }
    material.finish = Finish::Refractive;
    float distance = 0;
    if (aiColor4D left; given.Get(AI_MATKEY_VOLUME_ATTENUATION_COLOR, left) == AI_SUCCESS &&
                        given.Get(AI_MATKEY_VOLUME_ATTENUATION_DISTANCE, distance) == AI_SUCCESS && distance > 0) {
        material.absorption = glm::abs(glm::log(glm::clamp(Vec3(left.r, left.g, left.b), 1e-30F, 1.0F))) / distance;
    }
}

} // namespace

Vec3 SceneMaterials::toSrgb(const aiColor4D& color) const
{
    const Vec3 given = glm::clamp(Vec3(color.r, color.g, color.b), 0.0F, 1.0F);
    return m_isGltf ? raytrace::srgbOf(given) : given;
}

Image SceneMaterials::textureNamed(const std::string& name)
{
    const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.c_str());
    if (embedded == nullptr || embedded->mHeight != 0) {
        // glTF's references are URIs.
        const bool asWritten = !m_isGltf || findSideFile(m_reading.path, name);
        return readTexture(m_reading, m_reading.path, asWritten ? name : percentDecoded(name));
    }
    try {
        return toImage(decodePicture({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth},
                                     embedded->achFormatHint));
    } catch (const Error& error) {
        m_reading.warn(phrase("the embedded texture {} was not read: {}", excerpt(name), error.what()));
        return {};
    }
}

// A mesh keeps one set of texture coordinates: that of the first texture here. Those on another set are left out.
void SceneMaterials::readTextures(const aiMaterial& given, Material& material, unsigned& uvChannel)
{
    bool isFirst = true;
    const auto textureOf = [&](aiTextureType type) {
        aiString name;
        unsigned channel = 0;
        if (given.GetTexture(type, 0, &name, nullptr, &channel) != AI_SUCCESS || (!isFirst && channel != uvChannel)) {
            return Image();
        }
        isFirst = false;
        uvChannel = channel;
        if (!m_textures.contains(name.C_Str())) {
            m_textures[name.C_Str()] = textureNamed(name.C_Str());
        }
        return m_textures[name.C_Str()];
    };
    const Vec3 factor = material.color;
    setTexture(material, textureOf(aiTextureType_DIFFUSE));
    // FBX's texture replaces the colour, and glTF's multiplies it.
    material.color = m_isGltf ? factor : material.color;
    material.normalMap = textureOf(aiTextureType_NORMALS);
    material.roughnessMap = textureOf(aiTextureType_GLTF_METALLIC_ROUGHNESS);
}

Material SceneMaterials::read(const aiMaterial& given, unsigned& uvChannel)
{
    Material material{.name = validText(given.GetName().C_Str()), .finish = Finish::Glossy};
    if (aiColor4D color; given.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS) {
        material.color = toSrgb(color);
    }
    readTextures(given, material, uvChannel);
    // A glow that a texture confines to a few spots would light the whole surface.
    if (aiColor4D glow;
        given.Get(AI_MATKEY_COLOR_EMISSIVE, glow) == AI_SUCCESS && given.GetTextureCount(aiTextureType_EMISSIVE) == 0) {
        float strength = 1;
        given.Get(AI_MATKEY_EMISSIVE_INTENSITY, strength);
        material.emission = strength * Vec3(glow.r, glow.g, glow.b);
    }
    readOpacity(given, material);
    // Likewise these factors mean little without the texture that they scale.
    if (given.GetTextureCount(aiTextureType_METALNESS) == 0 || !material.roughnessMap.pixels.empty()) {
        given.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        given.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
    }
    if (float index = 0; given.Get(AI_MATKEY_REFRACTI, index) == AI_SUCCESS && index >= 1 && index <= 10) {
        material.index = Vec3(index);
    }
    readGlass(given, material);
    return material;
}

} // namespace warpbench::io
