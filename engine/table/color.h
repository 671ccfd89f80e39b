#pragma once

#include "histogram/histogram.h"
#include "table/color_maps.h"

namespace warpbench {

struct ColorSettings {
    std::string column;
    ColorMap map = ColorMap::Viridis;
    std::optional<double> min;
    std::optional<double> max;
    Spacing spacing = Spacing::Linear;
};

// Of a cell that is missing.
constexpr Rgba8 missingColor{128, 128, 128, 255};

// A mesh or samples with colours from a column of the vertices or the faces, and a legend for them.
Data colorByColumn(Device& device, Data data, const ColorSettings& settings);

} // namespace warpbench
