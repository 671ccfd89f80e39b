#include "scene/material_settings.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"

namespace warpbench {
namespace {

// What a preset keeps of the material that it replaces: its name, colour, bumps and holes.
Material presetFrom(const Material& own, MaterialPreset preset)
{
    Material material{.name = own.name,
                      .color = own.color,
                      .texture = own.texture,
                      .normalMap = own.normalMap,
                      .opacityMap = own.opacityMap};
    switch (preset) {
    case MaterialPreset::Own:
        return own;
    case MaterialPreset::Clay:
        break;
    case MaterialPreset::Plastic:
    case MaterialPreset::Metal:
        material.finish = Finish::Glossy;
        material.roughness = 0.25F;
        material.metallic = preset == MaterialPreset::Metal ? 1 : 0;
        break;
    case MaterialPreset::Gold:
        material.finish = Finish::Glossy;
        material.color = {1, 0.86F, 0.57F};
        material.roughness = 0.2F;
        material.metallic = 1;
        material.index = {0.18F, 0.42F, 1.37F};
        material.extinction = {3.42F, 2.35F, 1.77F};
        break;
    case MaterialPreset::Glass:
        material.finish = Finish::Refractive;
        material.roughness = 0;
        break;
    case MaterialPreset::SoapBubble:
        material.finish = Finish::ThinFilm;
        material.color = Vec3(1);
        material.index = Vec3(1.33F);
        material.filmVariation = 0.6F;
        break;
    case MaterialPreset::Lamp:
        material.finish = Finish::Emissive;
        material.glow = 10;
        break;
    }
    const bool clear = preset == MaterialPreset::Glass || preset == MaterialPreset::Lamp;
    material.color = clear && own.color == plainSurfaceColor() ? Vec3(1) : material.color;
    return material;
}

bool replacesColors(const MaterialSettings& settings)
{
    return settings.color || settings.preset == MaterialPreset::Gold || settings.preset == MaterialPreset::SoapBubble;
}

template <class Member, class Given>
void change(Member& member, const std::optional<Given>& given)
{
    member = given ? static_cast<Member>(*given) : member;
}

Material changed(const Material& own, const MaterialSettings& settings)
{
    Material material = presetFrom(own, settings.preset);
    change(material.color, settings.color);
    change(material.roughness, settings.roughness);
    change(material.metallic, settings.metallic);
    change(material.opacity, settings.opacity);
    change(material.index, settings.index);
    change(material.extinction, settings.extinction);
    change(material.absorption, settings.absorption);
    change(material.priority, settings.priority);
    change(material.filmNanometres, settings.filmThickness);
    change(material.filmVariation, settings.filmVariation);
    change(material.glow, settings.glow);
    material.backGlows = material.backGlows && settings.glowSide == GlowSide::Both;
    if (replacesColors(settings)) {
        material.texture = {};
    }
    if (settings.roughness || settings.metallic) {
        material.roughnessMap = {};
        const bool wasMatte = material.finish == Finish::Diffuse && settings.preset == MaterialPreset::Own;
        material.finish = wasMatte ? Finish::Glossy : material.finish;
    }
    return material;
}

} // namespace

Composition withMaterial(Composition scene, const MaterialSettings& settings)
{
    std::vector<std::string> parts;
    for (SceneObject& object : scene.objects) {
        Mesh& mesh = object.mesh;
        if (mesh.materials.empty()) {
            mesh.materials = {{.roughness = 0.45F, .finish = Finish::Glossy}};
            mesh.faceMaterials = {};
        }
        size_t changedCount = 0;
        for (Material& material : mesh.materials) {
            parts.push_back(material.name);
            if (settings.part.empty() || material.name == settings.part) {
                material = changed(material, settings);
                ++changedCount;
            }
        }
        if (replacesColors(settings) && changedCount == mesh.materials.size()) {
            mesh.colors = {};
            mesh.faceColors = {};
            mesh.legend.reset();
        }
    }
    std::erase(parts, "");
    if (!settings.part.empty() && std::ranges::find(parts, settings.part) == parts.end()) {
        throw Error(phrase("part: {}", noSuchName(phrase("material"), settings.part, parts)), Error::Kind::Usage);
    }
    return scene;
}

Mesh withMaterial(Mesh mesh, const MaterialSettings& settings)
{
    return withMaterial(Composition{{{std::move(mesh)}}}, settings).objects.front().mesh;
}

} // namespace warpbench
