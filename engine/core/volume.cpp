#include "core/volume.h"

#include <cmath>

namespace warpbench {
namespace {

// Reversed where no value is finite. It keeps a range for each lane of a few vectors, since the compiler may not
// reorder the comparisons of one range.
template <class Scalar>
DVec2 finiteRangeOf(std::span<const Scalar> values)
{
    constexpr size_t lanes = 256 / sizeof(Scalar);
    constexpr Scalar most = std::numeric_limits<Scalar>::max();
    constexpr Scalar least = std::numeric_limits<Scalar>::lowest();
    std::array<Scalar, lanes> lows{};
    std::array<Scalar, lanes> highs{};
    lows.fill(most);
    highs.fill(least);
    for (size_t first = 0; first < values.size(); first += lanes) {
        const size_t count = std::min(lanes, values.size() - first);
        for (size_t lane = 0; lane < count; ++lane) {
            // NaN fails each comparison.
            const Scalar value = values[first + lane];
            const Scalar asLow = value >= least ? value : most;
            const Scalar asHigh = value <= most ? value : least;
            lows[lane] = asLow < lows[lane] ? asLow : lows[lane];
            highs[lane] = asHigh > highs[lane] ? asHigh : highs[lane];
        }
    }
    return {std::ranges::min(lows), std::ranges::max(highs)};
}

} // namespace

Box Volume::bounds() const
{
    Box box;
    for (const Brick& brick : bricks) {
        for (int corner = 0; corner < 8; ++corner) {
            box.grow(positionOf(brick, (brick.dimensions - 1) * IVec3(corner & 1, (corner >> 1) & 1, corner >> 2)));
        }
    }
    return box;
}

DVec2 Volume::displayRange() const
{
    if (!hasColor()) {
        return valueRange.x < valueRange.y ? valueRange : valueRange + DVec2(-0.5, 0.5);
    }
    // Files do not say what stands for full colour; the usual three are told apart by the values.
    const bool fractions = (type == ScalarType::Float32 || type == ScalarType::Float64) && valueRange.y <= 1;
    if (fractions) {
        return {0, 1};
    }
    return {0, valueRange.y <= 255 ? 255 : std::max(valueRange.y, 65535.0)};
}

void Volume::findValueRange()
{
    valueRange = {HUGE_VAL, -HUGE_VAL};
    for (const Brick& brick : bricks) {
        const DVec2 range = visitScalar(
            type, [&brick](auto zero) { return finiteRangeOf(Array<decltype(zero)>(brick.values).host()); });
        if (range.x <= range.y) {
            valueRange = {std::min(valueRange.x, range.x), std::max(valueRange.y, range.y)};
        }
    }
    valueRange = valueRange.x <= valueRange.y ? valueRange : DVec2(0, 1);
}

} // namespace warpbench
