#include "io/gltf/looks.h"

#include "core/srgb.h"
#include "io/gltf/gltf_formats.h"
#include "io/image/pictures.h"
#include "io/support/generated.h"

namespace warpbench::io::gltf {
namespace {

float realIn(const Json& object, const char* key, float usual)
{
    return object.contains(key) ? object.at(key).get<float>() : usual;
}

float fractionIn(const Json& object, const char* key, float usual)
{
    return std::clamp(realIn(object, key, usual), 0.0F, 1.0F);
}

std::pair<size_t, glm::mat3x2> mappingOf(const Json& texture)
{
    const Json& transform = extension(texture, "KHR_texture_transform");
    const Vec2 scale = vectorOf(member(transform, "scale"), Vec2(1));
    const float angle = realIn(transform, "rotation", 0);
    // Anticlockwise, with v running down.
    return {wholeOf(member(transform, "texCoord"), wholeOf(member(texture, "texCoord"))),
            {scale.x * Vec2(std::cos(angle), -std::sin(angle)), scale.y * Vec2(std::sin(angle), std::cos(angle)),
             vectorOf(member(transform, "offset"), Vec2(0))}};
}

// Alpha is ignored, blended, or cut off at a level.
void readOpacity(const Json& given, float factor, Material& material)
{
    if (member(given, "alphaMode") == "BLEND") {
        material.opacity = factor;
        material.opacityMap = material.texture;
    } else if (member(given, "alphaMode") == "MASK") {
        const auto isKept = [cutoff = realIn(given, "alphaCutoff", 0.5F), factor](float alpha) {
            return factor * alpha >= cutoff;
        };
        material.texture.pixels = converted<Rgba8>(material.texture.pixels, [&](Rgba8 pixel) {
            pixel.a = isKept(static_cast<float>(pixel.a) / 255) ? 255 : 0;
            return pixel;
        });
        material.opacityMap = material.texture;
        material.opacity = isKept(1) ? 1 : 0;
    }
}

// Glass is a thin sheet unless it has a thickness.
void readGlass(const Json& given, Material& material)
{
    if (const float index = realIn(extension(given, "KHR_materials_ior"), "ior", 0); index >= 1 && index <= 10) {
        material.index = Vec3(index);
    }
    const float transmission = fractionIn(extension(given, "KHR_materials_transmission"), "transmissionFactor", 0);
    const Json& volume = extension(given, "KHR_materials_volume");
    if (transmission < 0.5F) {
        return;
    }
    if (realIn(volume, "thicknessFactor", 0) <= 0) {
        constexpr float sheetOpacity = 0.15F;
        material.opacity *= std::max(1 - transmission, sheetOpacity);
        return;
    }
    material.finish = Finish::Refractive;
    if (const float distance = realIn(volume, "attenuationDistance", 0); distance > 0) {
        const Vec3 left = vectorOf(member(volume, "attenuationColor"), Vec3(1));
        material.absorption = glm::abs(glm::log(glm::clamp(left, 1e-30F, 1.0F))) / distance;
    }
}

// A factor means little without the texture that it scales, so it is then left as it is.
void readFinish(const Json& given, Material& material)
{
    const Json& metal = member(given, "pbrMetallicRoughness");
    const Json& gloss = extension(given, "KHR_materials_pbrSpecularGlossiness");
    if (!gloss.is_null() && !gloss.contains("specularGlossinessTexture")) {
        material.roughness = 1 - fractionIn(gloss, "glossinessFactor", 1);
    } else if (gloss.is_null() &&
               (!metal.contains("metallicRoughnessTexture") || !material.roughnessMap.pixels.empty())) {
        material.roughness = fractionIn(metal, "roughnessFactor", 1);
        material.metallic = fractionIn(metal, "metallicFactor", 1);
    }
    // Scans are often unlit, and leave the metalness at its default of 1.
    const bool unlit = !extension(given, "KHR_materials_unlit").is_null();
    material.metallic = unlit ? 0 : material.metallic;
    const bool matte = realIn(extension(given, "KHR_materials_specular"), "specularFactor", 1) == 0;
    material.finish = unlit || (matte && material.metallic == 0) ? Finish::Diffuse : Finish::Glossy;
}

} // namespace

Image Looks::imageOf(const Json& texture)
{
    const Json* source = &member(texture, "source");
    for (const Json& other : member(texture, "extensions")) {
        source = source->is_null() ? &member(other, "source") : source;
    }
    if (source->is_null()) {
        return {};
    }
    const Json& image = m_document.entry("images", *source);
    const auto [entry, added] = m_images.try_emplace(&image);
    if (!added) {
        return entry->second;
    }
    const std::string uri = image.value("uri", "");
    if (!uri.empty() && !uri.starts_with("data:")) {
        return entry->second = readTexture(m_reading, m_reading.path, uri);
    }
    const std::string_view bytes =
        uri.empty() ? m_document.bytesOfView(member(image, "bufferView")) : m_document.bytesOfUri(uri);
    return entry->second = readEmbeddedTexture(m_reading, image.value("name", source->dump()), bytes);
}

Material Looks::read(const Json& given, Look& look)
{
    bool isFirst = true;
    const auto textureOf = [&](const Json& use) {
        if (use.is_null() || (!isFirst && mappingOf(use).first != look.uvSet)) {
            return Image();
        }
        if (std::exchange(isFirst, false)) {
            std::tie(look.uvSet, look.uvTransform) = mappingOf(use);
        }
        return imageOf(m_document.entry("textures", member(use, "index")));
    };
    const Json& metal = member(given, "pbrMetallicRoughness");
    const Json& gloss = extension(given, "KHR_materials_pbrSpecularGlossiness");
    const Json& factor = gloss.is_null() ? member(metal, "baseColorFactor") : member(gloss, "diffuseFactor");
    const Vec4 color = glm::clamp(vectorOf(factor, Vec4(1)), 0.0F, 1.0F);
    look.tint = color;
    Material material{
        .name = given.value("name", ""),
        .color = srgbOf(color),
        .texture = textureOf(gloss.is_null() ? member(metal, "baseColorTexture") : member(gloss, "diffuseTexture")),
        .normalMap = textureOf(member(given, "normalTexture")),
        .roughnessMap = gloss.is_null() ? textureOf(member(metal, "metallicRoughnessTexture")) : Image()};
    // A glow that a texture confines to a few spots would light the whole surface.
    if (!given.contains("emissiveTexture")) {
        material.emission = realIn(extension(given, "KHR_materials_emissive_strength"), "emissiveStrength", 1) *
                            vectorOf(member(given, "emissiveFactor"), Vec3(0));
    }
    readFinish(given, material);
    readOpacity(given, color.a, material);
    readGlass(given, material);
    return material;
}

const Look& Looks::of(const Json& primitive)
{
    const Json& index = member(primitive, "material");
    const Json* given = index.is_null() ? nullptr : &m_document.entry("materials", index);
    const auto [entry, added] = m_looks.try_emplace(given, Look{static_cast<uint32_t>(m_materials.size())});
    if (added) {
        const bool plain = given == nullptr || member(*given, "extras").contains(plainMark);
        m_materials.push_back(plain ? std::nullopt : std::optional(read(*given, entry->second)));
    }
    return entry->second;
}

} // namespace warpbench::io::gltf
