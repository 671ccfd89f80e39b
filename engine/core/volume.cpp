#include "core/volume.h"

#include <cmath>

namespace warpbench {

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
    visitScalar(type, [this](auto zero) {
        using Scalar = decltype(zero);
        Scalar low = std::numeric_limits<Scalar>::max();
        Scalar high = std::numeric_limits<Scalar>::lowest();
        for (const Brick& brick : bricks) {
            const Array<Scalar> values(brick.values);
            for (const Scalar value : values.host()) {
                if (std::isfinite(value)) {
                    low = std::min(low, value);
                    high = std::max(high, value);
                }
            }
        }
        valueRange = low <= high ? DVec2(low, high) : DVec2(0, 1);
    });
}

} // namespace warpbench
