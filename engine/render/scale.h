#pragma once

#include "core/vector.h"

#include <string>
#include <vector>

namespace warpbench {

// Lays values along an axis or a colour bar. The range may run backwards.
struct Scale {
    struct Tick {
        double share;
        std::string label;
    };

    DVec2 range{0, 1};
    bool logarithmic = false;
    bool whole = false;             // has ticks at whole numbers only
    std::vector<std::string> names; // if any, they label the whole numbers from 0

    // From 0 to 1, clamped.
    double shareOf(double value) const;
    double valueAt(double share) const;
    // At round values; about `most` at the most.
    std::vector<Tick> ticks(int most) const;
};

// With the digits that tell it from a value `resolution` away.
std::string labelFor(double value, double resolution);

} // namespace warpbench
