#include "measure/exact_sum.h"

#include <array>

namespace warpbench {

double WideSum::rounded() const
{
    std::array<uint64_t, limbCount> digits{};
    // Returns the carry out of the top, which is negative for a negative number.
    const auto carryThrough = [&](int64_t sign) {
        int64_t carry = 0;
        for (int limb = 0; limb < limbCount; ++limb) {
            carry += sign * static_cast<int64_t>(m_limbs[limb]);
            digits[limb] = static_cast<uint64_t>(carry) & limbMask;
            carry >>= 32;
        }
        return carry;
    };
    const bool negative = carryThrough(1) < 0;
    if (negative) {
        carryThrough(-1);
    }

    int top = limbCount - 1;
    while (top > 2 && digits[top] == 0) {
        --top;
    }
    // Three digits hold more than a double does; a last bit for whatever lies below them settles ties.
    __uint128_t leading = (__uint128_t{digits[top]} << 64) | (digits[top - 1] << 32) | digits[top - 2];
    for (int limb = 0; limb < top - 2; ++limb) {
        leading |= digits[limb] != 0 ? 1 : 0;
    }
    const double magnitude = std::ldexp(static_cast<double>(leading), 32 * (top - 2) - 1074);
    return negative ? -magnitude : magnitude;
}

} // namespace warpbench
