#pragma once

#include "core/vector.h"

#include <cmath>
#include <numbers>

namespace warpbench {

template <class Real>
struct SinCos {
    Real sin;
    Real cos;
};

// Terms `Power`, `Power` + 2, ... up to `Last` of the Taylor series of sine or cosine, over the first one's power of x.
template <class Real, int Power, int Last>
WB_HD Real taylorTail(Real square, double factorial)
{
    const auto coefficient = static_cast<Real>((Power / 2 % 2 == 0 ? 1 : -1) / factorial);
    if constexpr (Power + 2 > Last) {
        return coefficient;
    } else {
        return std::fma(taylorTail<Real, Power + 2, Last>(square, factorial * (Power + 1) * (Power + 2)), square,
                        coefficient);
    }
}

// Of an angle in whole turns, to about one ulp and with the same bits on every back end. Counting in turns makes
// the reduction exact for any size of angle, and so quarter turns give exactly 0 and ±1.
template <class Real>
WB_HD SinCos<Real> sinCosOfTurns(Real turns)
{
    constexpr int lastPower = sizeof(Real) == 4 ? 9 : 17;
    const Real quarters = 4 * (turns - std::rint(turns));
    const Real quadrant = std::rint(quarters); // -2 to 2
    const Real x = (quarters - quadrant) * (std::numbers::pi_v<Real> / 2);
    const Real square = x * x;
    const Real sine = std::fma(taylorTail<Real, 3, lastPower>(square, 6), square * x, x);
    const Real cosine = taylorTail<Real, 0, lastPower>(square, 1);

    // The quadrant's own sine and cosine are 0 or ±1, so these products are exact.
    const Real quadrantCosine = 1 - std::abs(quadrant);
    const Real quadrantSine = quadrant * (2 - std::abs(quadrant));
    return {std::fma(sine, quadrantCosine, cosine * quadrantSine),
            std::fma(cosine, quadrantCosine, -sine * quadrantSine)};
}

} // namespace warpbench
