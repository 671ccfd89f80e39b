#pragma once

#include "core/color.h"

#include <array>

namespace warpbench {

enum class Theme { Dark, Light };

// For all charts and 3D views that are made from now on. It is dark at first, and ray-traced pictures ignore it.
void useTheme(Theme theme);
Theme currentTheme();

// Of the theme in use. The window's palette follows them.
namespace chartColor {
extern const Rgba8& background;
extern const Rgba8& grid;
extern const Rgba8& text;
extern const Rgba8& accent;
} // namespace chartColor

// Of a 3D view, from bottom to top; sRGB, 0 to 1.
std::array<Vec3, 2> viewBackdrop();

} // namespace warpbench
