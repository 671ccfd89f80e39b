#include "table/color_maps.h"

#include <array>

namespace warpbench {
namespace {

constexpr int lastStop = 16;

// Magma and plasma are van der Walt and Smith's (CC0), cividis is Nuñez, Anderton and Renslow's, and cool-warm is
// Moreland's; each is sampled from Matplotlib's table.
constexpr uint32_t stops[][lastStop + 1] = {
    {0x000004, 0x0A0822, 0x1D1147, 0x36106B, 0x51127C, 0x6A1C81, 0x832681, 0x9C2E7F, 0xB73779, 0xD0416F, 0xE75263,
     0xF56B5C, 0xFC8961, 0xFEA772, 0xFEC488, 0xFDE2A3, 0xFCFDBF},
    {0x0D0887, 0x310597, 0x4C02A1, 0x6600A7, 0x7E03A8, 0x9511A1, 0xAA2395, 0xBC3587, 0xCC4778, 0xDA5A6A, 0xE66C5C,
     0xF0804E, 0xF89540, 0xFDAC33, 0xFDC527, 0xF8DF25, 0xF0F921},
    {0x00224E, 0x002E6A, 0x1A386F, 0x32436D, 0x434E6C, 0x535A6D, 0x61656F, 0x6F7073, 0x7D7C78, 0x8C8878, 0x9B9476,
     0xABA072, 0xBCAE6C, 0xCDBB63, 0xDEC958, 0xF0D846, 0xFEE838},
    {0x3B4CC0, 0x4E68D8, 0x6282EA, 0x779AF7, 0x8DB0FE, 0xA3C2FE, 0xB9D0F9, 0xCCD9ED, 0xDDDCDC, 0xECD3C5, 0xF5C4AC,
     0xF7B093, 0xF4987A, 0xEB7D62, 0xDD5F4B, 0xCA3B37, 0xB40426}};

Vec3 unpacked(uint32_t color)
{
    return {color >> 16, (color >> 8) & 255, color & 255};
}

Rgba8 colorAt(ColorMap map, float position)
{
    if (map == ColorMap::Viridis) {
        return colorMap(position);
    }
    const uint32_t* own = stops[static_cast<int>(map) - 1];
    const int stop = std::min(static_cast<int>(position * lastStop), lastStop - 1);
    return toRgba8(
        glm::mix(unpacked(own[stop]), unpacked(own[stop + 1]), position * lastStop - static_cast<float>(stop)));
}

} // namespace

std::vector<Rgba8> colorsOf(ColorMap map)
{
    std::vector<Rgba8> colors(256);
    for (size_t index = 0; index < colors.size(); ++index) {
        colors[index] = colorAt(map, static_cast<float>(index) / 255);
    }
    return colors;
}

Rgba8 categoryColor(size_t index)
{
    constexpr std::array first = {0x4DABF7U, 0xFF922BU, 0x51CF66U, 0xF06595U, 0xB197FCU,
                                  0xFFD43BU, 0x22C3C3U, 0xB5784EU, 0xC0EB75U, 0x5C6FE0U};
    if (index < first.size()) {
        return toRgba8(unpacked(first[index]));
    }
    // Steps by the golden ratio leave the widest gaps.
    return colorAt(ColorMap::Plasma, static_cast<float>(glm::fract(0.618034 * static_cast<double>(index))));
}

} // namespace warpbench
