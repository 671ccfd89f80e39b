#include "render/scale.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>
#include <format>

namespace warpbench {
namespace {

double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace

double Scale::shareOf(double value) const
{
    const DVec3 along(range, value);
    const DVec3 even = logarithmic ? glm::log(along) : along;
    const double share = (even.z - even.x) / (even.y - even.x);
    return share > 0 ? std::min(share, 1.0) : 0;
}

double Scale::valueAt(double share) const
{
    return logarithmic ? std::exp(std::lerp(std::log(range.x), std::log(range.y), share))
                       : std::lerp(range.x, range.y, share);
}

std::vector<Scale::Tick> Scale::ticks(int most) const
{
    std::vector<Tick> found;
    if (!names.empty()) {
        for (size_t index = 0; index < names.size(); index += divideRoundingUp(names.size(), std::max(most, 1))) {
            found.push_back({shareOf(static_cast<double>(index)), names[index]});
        }
        return found;
    }
    const double low = std::min(range.x, range.y);
    const double high = std::max(range.x, range.y);
    const bool decades = logarithmic && high >= 30 * low;
    const DVec2 ends = decades ? DVec2(std::log10(low), std::log10(high)) : DVec2(low, high);
    // Even steps crowd at the high end of a logarithmic scale.
    const int steps = std::clamp(logarithmic && !decades ? most / 2 : most, 2, 12);
    const double step = roundStep(std::max((ends.y - ends.x) / steps, decades || whole ? 1.0 : 0.0));
    for (int index = 0; index <= steps; ++index) {
        constexpr double slack = 1e-9;
        const double place = (std::ceil(ends.x / step - slack) + index) * step;
        if (place <= ends.y + slack * step) {
            const double value = decades ? std::pow(10.0, place) : place;
            found.push_back({shareOf(value), labelFor(value, decades ? value : step)});
        }
    }
    return found;
}

std::string labelFor(double value, double resolution)
{
    if (value == 0 || !std::isfinite(value) || !(resolution > 0)) {
        return std::format("{}", value + 0.0);
    }
    const double leading = std::floor(std::log10(std::abs(value)));
    const double digits = leading - std::floor(std::log10(resolution) + 1e-9) + 1;
    // Whole numbers below ten million are written out.
    return std::format("{:.{}g}", value,
                       static_cast<int>(std::clamp(digits, leading < 7 ? std::max(leading + 1, 1.0) : 1.0, 17.0)));
}

} // namespace warpbench
