#include "render/theme.h"

#include "core/camera.h"

namespace warpbench {
namespace {

struct Colors {
    Theme theme;
    Rgba8 background;
    Rgba8 grid;
    Rgba8 text;
    Rgba8 accent;
};

constexpr Colors dark{Theme::Dark, {30, 33, 39, 255}, {52, 56, 65, 255}, {196, 201, 211, 255}, {77, 171, 247, 255}};
constexpr Colors light{
    Theme::Light, {255, 255, 255, 255}, {222, 226, 232, 255}, {52, 58, 68, 255}, {28, 119, 204, 255}};
constinit Colors inUse = dark;

} // namespace

const Rgba8& chartColor::background = inUse.background;
const Rgba8& chartColor::grid = inUse.grid;
const Rgba8& chartColor::text = inUse.text;
const Rgba8& chartColor::accent = inUse.accent;

void useTheme(Theme theme)
{
    inUse = theme == Theme::Dark ? dark : light;
}

Theme currentTheme()
{
    return inUse.theme;
}

std::array<Vec3, 2> viewBackdrop()
{
    return inUse.theme == Theme::Dark ? std::array{backdropBottom(), backdropTop()}
                                      : std::array{Vec3(0.87F, 0.89F, 0.92F), Vec3(0.98F, 0.985F, 0.995F)};
}

} // namespace warpbench
