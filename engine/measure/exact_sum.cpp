#include "measure/exact_sum.h"

#include <array>

namespace warpbench {

WideSum::Leading WideSum::leading() const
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
    __uint128_t bits = (__uint128_t{digits[top]} << 64) | (digits[top - 1] << 32) | digits[top - 2];
    for (int limb = 0; limb < top - 2; ++limb) {
        bits |= digits[limb] != 0 ? 1 : 0;
    }
    return {static_cast<__int128_t>(negative ? -bits : bits), 32 * (top - 2) - 1074};
}

double WideSum::rounded() const
{
    const auto [bits, exponent] = leading();
    return std::ldexp(static_cast<double>(bits), exponent);
}

double WideSum::dividedBy(uint64_t count) const
{
    const auto [bits, exponent] = leading();
    return static_cast<double>(std::ldexp(static_cast<long double>(bits) / static_cast<long double>(count), exponent));
}

void WideSum::subtractMultiple(double value, uint64_t count)
{
    WideSum one;
    one.add(-value);
    for (int limb = 0; limb + 1 < limbCount; ++limb) {
        const __int128_t product = __int128_t{static_cast<int64_t>(one.m_limbs[limb])} * count;
        m_limbs[limb] += static_cast<uint64_t>(product) & limbMask;
        m_limbs[limb + 1] += static_cast<uint64_t>(product >> 32);
    }
}

} // namespace warpbench
