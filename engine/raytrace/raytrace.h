#pragma once

#include "scene/material_settings.h"

namespace warpbench {

enum class NamedBackground { Backdrop, Transparent, Environment };
enum class Lighting { Auto, Studio, Uniform, None };
enum class Floor { None, Shadows, Matte };
enum class UpAxis { X, Y, Z };
enum class ToneMapping { Soft, None };
enum class Denoising { On, Off };
enum class PictureOutput { Color, Depth, Normal, Albedo };

constexpr int largestPictureSide = 16384;

struct RaytraceSettings : MaterialSettings {
    int width = 1280;
    int height = 720;
    int samples = 128;
    uint32_t seed = 0;
    Denoising denoising = Denoising::On;
    PictureOutput output = PictureOutput::Color;

    int bounces = 16;
    std::optional<int> diffuseBounces;
    std::optional<int> reflectionBounces;
    std::optional<int> transmissionBounces;

    Lighting lighting = Lighting::Auto;
    double brightness = 1;
    double environmentTurn = 0; // degrees
    Floor floor = Floor::None;
    std::variant<NamedBackground, DVec3> background = NamedBackground::Backdrop;

    UpAxis up = UpAxis::Y;
    std::optional<DVec3> viewFrom;
    double aperture = 0;
    std::optional<double> focusDistance;
    double exposure = 0;
    ToneMapping toneMapping = ToneMapping::Soft;

    bool hasBackground(NamedBackground named) const { return background == decltype(background)(named); }
};

// Its result is an Image, whose `linear` is exposed but not tone mapped, with straight alpha.
StepType raytraceStep();

Declarations<RaytraceSettings> raytraceParameters();

} // namespace warpbench
