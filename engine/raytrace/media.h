#pragma once

#include "raytrace/look.h"

namespace warpbench::raytrace {

// The refractive bodies that a path is inside, by their looks, in the order of entering. Each crossing of a body's
// surface enters or leaves it, so the way that its triangles face does not matter.
class Media {
public:
    static constexpr uint32_t mostLooks = 0xFFFE;

    // The one of the highest priority, and among equals the last entered; null in air.
    WB_HD const Look* current(const Look* looks) const
    {
        const Look* found = nullptr;
        for (uint64_t rest = m_entries; rest != 0; rest >>= entryBits) {
            const Look& look = looks[(rest & entryMask) - 1];
            found = found == nullptr || look.priority > found->priority ? &look : found;
        }
        return found;
    }

    // Beyond four bodies, the first is forgotten.
    WB_HD Media afterCrossing(uint32_t look) const
    {
        Media after;
        after.m_entries = m_entries << entryBits | (look + 1);
        for (int shift = 0; shift < 64; shift += entryBits) {
            if ((m_entries >> shift & entryMask) == look + 1) {
                const uint64_t later = (uint64_t{1} << shift) - 1;
                after.m_entries = (m_entries >> entryBits & ~later) | (m_entries & later);
            }
        }
        return after;
    }

private:
    static constexpr int entryBits = 16;
    static constexpr uint64_t entryMask = 0xFFFF;

    uint64_t m_entries = 0; // each look + 1, with the last entered lowest
};

// The share of light that is left after this distance; `medium` is null for air.
WB_HD inline Vec3 transmittanceOf(const Look* medium, float distance)
{
    if (medium == nullptr) {
        return Vec3(1);
    }
    const Vec3 depth = -distance * medium->absorption;
    return {std::exp(depth.r), std::exp(depth.g), std::exp(depth.b)};
}

} // namespace warpbench::raytrace
