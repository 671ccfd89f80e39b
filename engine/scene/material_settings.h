#pragma once

#include "core/step.h"

namespace warpbench {

enum class MaterialPreset { Own, Clay, Plastic, Metal, Gold, Glass, SoapBubble, Lamp };
enum class GlowSide { Both, Front };

// A preset, and changes to it. What is not given stays as the preset or the file has it.
struct MaterialSettings {
    MaterialPreset preset = MaterialPreset::Own;
    std::string part;
    std::optional<DVec3> color;
    std::optional<double> roughness;
    std::optional<double> metallic;
    std::optional<double> opacity;
    std::optional<DVec3> index;
    std::optional<DVec3> extinction;
    std::optional<DVec3> absorption;
    std::optional<int> priority;
    std::optional<double> filmThickness;
    std::optional<double> filmVariation;
    std::optional<double> glow;
    GlowSide glowSide = GlowSide::Both;
};

// The result has at least one material. Throws a usage error where the mesh has no such part.
Mesh withMaterial(Mesh mesh, const MaterialSettings& settings);
// The same for every object; one that lacks the part is left as it is.
Composition withMaterial(Composition scene, const MaterialSettings& settings);

// For each step whose settings are, or derive from, MaterialSettings.
template <class Settings>
void declareMaterial(Declarations<Settings>& declarations, bool hasParts = true)
{
    using Role = Parameter::Role;
    const auto with = [](std::vector<std::string> presets) {
        return Parameter::Condition{"material", std::move(presets)};
    };
    declarations.add(&MaterialSettings::preset,
                     {.key = "material",
                      .label = "Material",
                      .help = "The one that it has, or a preset. Gold and soap have no use for the mesh's colours; "
                              "the others keep them.",
                      .words = {"own", "clay", "plastic", "metal", "gold", "glass", "soap-bubble", "lamp"},
                      .section = "Material"});
    if (hasParts) {
        declarations.add(&MaterialSettings::part,
                         {.key = "part",
                          .label = "Part",
                          .help = "The name of the one material of the file to change; empty for all."});
    }
    declarations
        .add(&MaterialSettings::color, {.key = "color",
                                        .label = "Colour",
                                        .help = "In sRGB. It replaces the mesh's colours and textures.",
                                        .range = {0, 1},
                                        .role = Role::Color,
                                        .shownWhen = with({"own", "clay", "plastic", "metal", "glass", "lamp"})})
        .add(&MaterialSettings::roughness, {.key = "roughness",
                                            .label = "Roughness",
                                            .help = "0 is polished and 1 is matte.",
                                            .range = {0, 1},
                                            .shownWhen = with({"own", "plastic", "metal", "gold", "glass"})})
        .add(&MaterialSettings::metallic, {.key = "metallic",
                                           .label = "Metallic",
                                           .help = "0 is plastic and 1 is metal.",
                                           .range = {0, 1},
                                           .shownWhen = with({"own", "plastic", "metal"})})
        .add(&MaterialSettings::index,
             {.key = "index",
              .label = "Refractive index",
              .help = "For red, green and blue light. Glass splits white light where they differ.",
              .range = {0.01, 10},
              .slider = Interval{0.1, 3},
              .role = Role::Color,
              .shownWhen = with({"own", "plastic", "gold", "glass", "soap-bubble"})})
        .add(&MaterialSettings::extinction,
             {.key = "extinction",
              .label = "Extinction",
              .help = "The index's imaginary part. Inside glass it also absorbs, with lengths taken as metres.",
              .range = {0, 100},
              .slider = Interval{0, 5},
              .role = Role::Color,
              .shownWhen = with({"gold", "glass"})})
        .add(&MaterialSettings::absorption,
             {.key = "absorption",
              .label = "Absorption",
              .help = "Inside glass, red, green and blue light fall as exp(−absorption × distance).",
              .range = {0, 1e30},
              .slider = Interval{0, 5},
              .role = Role::Color,
              .shownWhen = with({"glass"})})
        .add(&MaterialSettings::priority, {.key = "priority",
                                           .label = "Priority",
                                           .help = "Where glass bodies overlap, the one with the higher is there.",
                                           .range = {0, 100},
                                           .slider = Interval{0, 10},
                                           .shownWhen = with({"glass"})})
        .add(&MaterialSettings::filmThickness, {.key = "film-thickness",
                                                .label = "Film thickness",
                                                .help = "It sets the colours of the film's reflections.",
                                                .unit = "nm",
                                                .range = {0, 10000},
                                                .slider = Interval{0, 1200},
                                                .shownWhen = with({"soap-bubble"})})
        .add(&MaterialSettings::filmVariation, {.key = "film-variation",
                                                .label = "Film variation",
                                                .help = "How far the thickness swirls, as a share of it.",
                                                .range = {0, 1},
                                                .shownWhen = with({"soap-bubble"})})
        .add(&MaterialSettings::opacity, {.key = "opacity",
                                          .label = "Opacity",
                                          .help = "The share of light that does not pass straight through.",
                                          .range = {0, 1},
                                          .shownWhen = with({"own", "clay", "plastic", "metal", "gold"})})
        .add(&MaterialSettings::glow, {.key = "glow",
                                       .label = "Glow",
                                       .help = "Makes the surface give off this many times its own colour.",
                                       .range = {0, 1e6},
                                       .slider = Interval{0, 50},
                                       .shownWhen = with({"own", "clay", "plastic", "lamp"})})
        .add(&MaterialSettings::glowSide,
             {.key = "glow-side",
              .label = "Glowing side",
              .help = "Which sides give off light. Seen from the front, a triangle's corners run anticlockwise.",
              .words = {"both", "front"},
              .shownWhen = with({"own", "lamp"})});
}

} // namespace warpbench
