#pragma once

#include "core/vector.h"

#include <cmath>

namespace warpbench {

WB_HD inline Vec3 linearOf(Vec3 color)
{
    for (int channel = 0; channel < 3; ++channel) {
        const float level = color[channel];
        color[channel] = level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
    }
    return color;
}

WB_HD inline Vec3 srgbOf(Vec3 light)
{
    for (int channel = 0; channel < 3; ++channel) {
        const float level = light[channel];
        light[channel] = level <= 0.0031308F ? level * 12.92F : 1.055F * std::pow(level, 1 / 2.4F) - 0.055F;
    }
    return light;
}

} // namespace warpbench
