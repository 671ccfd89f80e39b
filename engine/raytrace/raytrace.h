#pragma once

#include "core/step.h"

namespace warpbench {

enum class NamedBackground { Backdrop, Transparent };
enum class Lighting { Studio, Uniform, None };
enum class Floor { None, Shadows, Matte };
enum class GlowSide { Both, Front };
enum class UpAxis { X, Y, Z };
enum class ToneMapping { Soft, None };

constexpr int largestPictureSide = 16384;

struct RaytraceSettings {
    int width = 1280;
    int height = 720;
    int samples = 128;
    uint32_t seed = 0;
    int bounces = 6;
    std::variant<NamedBackground, DVec3> background = NamedBackground::Backdrop;
    Lighting lighting = Lighting::Studio;
    double brightness = 1;
    Floor floor = Floor::None;
    UpAxis up = UpAxis::Y;
    std::optional<DVec3> viewFrom;
    double glow = 0;
    std::string glowMaterial;
    GlowSide glowSide = GlowSide::Both;
    double exposure = 0;
    ToneMapping toneMapping = ToneMapping::Soft;
};

// Its result is an Image, whose `linear` is exposed but not tone mapped, with straight alpha.
StepType raytraceStep();

} // namespace warpbench
