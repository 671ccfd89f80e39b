#pragma once

#include "core/color.h"

#include <span>
#include <vector>

namespace warpbench::io {

// At most 255 colours that stand for many.
class Palette {
public:
    explicit Palette(std::span<const Rgba8> colors);

    const std::vector<Rgba8>& entries() const { return m_entries; }
    // Of a colour that was given.
    uint8_t indexOf(Rgba8 color) const { return m_indices[keyOf(color)]; }
    size_t distinctColors() const { return m_distinctColors; }

private:
    static uint32_t keyOf(Rgba8 color) { return color.r << 16 | color.g << 8 | color.b; }

    std::vector<Rgba8> m_entries;
    std::vector<uint8_t> m_indices;
    size_t m_distinctColors = 0;
};

} // namespace warpbench::io
