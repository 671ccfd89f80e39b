#pragma once

#include "core/color.h"

#include <vector>

namespace warpbench {

enum class ColorMap { Viridis, Magma, Plasma, Cividis, CoolWarm };

// 256 colours, from the low end to the high.
std::vector<Rgba8> colorsOf(ColorMap map);

// For things that have no order. Neighbours differ widely, and the first few are the easiest to tell apart.
Rgba8 categoryColor(size_t index);

} // namespace warpbench
