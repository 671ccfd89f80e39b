#pragma once

#include "core/color.h"

#include <array>
#include <span>
#include <vector>

namespace warpbench::io {

// At most 255 colours that stand for many.
class Palette {
public:
    explicit Palette(std::span<const Rgba8> colors);

    const std::vector<Rgba8>& entries() const { return m_entries; }
    // Of a colour that was given.
    uint8_t indexOf(Rgba8 color) const { return static_cast<uint8_t>(m_pages[color.r][placeOf(color)]); }
    size_t distinctColors() const { return m_distinctColors; }

private:
    static size_t placeOf(Rgba8 color) { return color.g << 8 | color.b; }
    uint32_t& slotOf(Rgba8 color);

    std::vector<Rgba8> m_entries;
    // For each colour, first how often it comes and then its entry. A level of red has a page once it is used.
    std::array<std::vector<uint32_t>, 256> m_pages;
    size_t m_distinctColors = 0;
};

} // namespace warpbench::io
