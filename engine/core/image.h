#pragma once

#include "core/array.h"
#include "core/color.h"

namespace warpbench {

// Rows run from the top.
struct Image {
    int width = 0;
    int height = 0;
    // What a screen shows.
    Array<Rgba8> pixels;
    // The same picture as linear light and alpha, where its source has more than 8 bits; else empty.
    Array<Vec4> linear;
    // Paths traced for each pixel; 0 unless it is ray traced.
    int samples = 0;
    // Of what each pixel of a finished ray-traced picture shows; else empty.
    Array<Vec4> albedo;         // linear, with its coverage
    Array<Vec4> normalAndDepth; // depth is the distance along the line of sight, and infinite for the background
};

} // namespace warpbench
