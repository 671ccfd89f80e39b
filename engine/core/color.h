#pragma once

#include "core/vector.h"

#include <cmath>

namespace warpbench {

// sRGB with straight alpha, as files store it.
struct alignas(4) Rgba8 {
    uint8_t r, g, b, a;

    bool operator==(const Rgba8&) const = default;
};

// Of a surface that has no colour of its own; sRGB, 0 to 1.
WB_HD inline Vec3 plainSurfaceColor()
{
    return {0.80F, 0.80F, 0.78F};
}

// From 0 to 255, rounded and clamped.
WB_HD inline uint8_t toByte(float level)
{
    const float rounded = std::floor(level + 0.5F);
    return static_cast<uint8_t>(rounded > 0.0F ? (rounded < 255.0F ? rounded : 255.0F) : 0.0F);
}

WB_HD inline Rgba8 toRgba8(const Vec3& levels)
{
    return {toByte(levels.x), toByte(levels.y), toByte(levels.z), 255};
}

WB_HD inline Vec3 levelsOf(Rgba8 color)
{
    return {color.r, color.g, color.b};
}

// The colour map for scalars from 0 to 1: nine stops of viridis (van der Walt and Smith, CC0).
WB_HD inline Rgba8 colorMap(float position)
{
    constexpr int lastStop = 8;
    constexpr uint32_t stops[] = {0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C,
                                  0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
    const float scaled = (position > 0.0F ? (position < 1.0F ? position : 1.0F) : 0.0F) * lastStop;
    const int stop = scaled < lastStop ? static_cast<int>(scaled) : lastStop - 1;
    const Vec3 from(stops[stop] >> 16, (stops[stop] >> 8) & 255, stops[stop] & 255);
    const Vec3 to(stops[stop + 1] >> 16, (stops[stop + 1] >> 8) & 255, stops[stop + 1] & 255);
    return toRgba8(from + (to - from) * (scaled - static_cast<float>(stop)));
}

} // namespace warpbench
