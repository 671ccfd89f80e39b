#pragma once

#include "core/array.h"
#include "core/scalar.h"

namespace warpbench {

struct Brick {
    IVec3 dimensions{0};
    DVec3 origin{0}; // the position of its first sample
    Bytes values;    // components together, then x, y and z

    size_t sampleCount() const { return static_cast<size_t>(dimensions.x) * dimensions.y * dimensions.z; }
    bool operator==(const Brick&) const = default;
};

// One grid, or several bricks that differ only in size and position. Sample (i, j, k) of a brick lies at
// origin + direction × (spacing × (i, j, k)).
struct Volume {
    ScalarType type = ScalarType::UInt8;
    int components = 1; // 3 or 4 for colour; else the first goes through the colour map
    DVec3 spacing{1};
    glm::dmat3 direction{1};
    std::vector<Brick> bricks;
    // The smallest and largest finite value, over all components.
    DVec2 valueRange{0, 1};

    bool hasColor() const { return components >= 3; }
    DVec3 positionOf(const Brick& brick, const DVec3& index) const
    {
        return brick.origin + direction * (spacing * index);
    }
    Box bounds() const;
    // The stored values that stand for the two ends of a colour channel or of the colour map.
    DVec2 displayRange() const;
    // Sets `valueRange` from the bricks.
    void findValueRange();

    bool operator==(const Volume&) const = default;
};

} // namespace warpbench
