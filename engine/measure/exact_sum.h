#pragma once

#include "device/atomic.h"

#include <bit>
#include <cmath>

namespace warpbench {

// A fixed-point number wide enough for any sum of doubles, which all threads add to. Zero bytes are zero.
// Each limb stands for 32 bits and keeps its carries in the other 32.
class WideSum {
public:
    WB_HD void add(double value)
    {
        const auto bits = std::bit_cast<uint64_t>(value);
        const auto exponent = static_cast<uint32_t>(bits >> 52) & 0x7FFU;
        const uint64_t fraction = bits & ((uint64_t{1} << 52) - 1);
        const uint64_t mantissa = exponent == 0 ? fraction : fraction | (uint64_t{1} << 52);
        const uint32_t lowestBit = exponent == 0 ? 0 : exponent - 1;
        const uint64_t upper = mantissa >> (32 - lowestBit % 32);
        const uint64_t parts[] = {(mantissa << (lowestBit % 32)) & limbMask, upper & limbMask, upper >> 32};
        for (uint32_t part = 0; part < 3; ++part) {
            atomic::add(m_limbs[lowestBit / 32 + part], value < 0 ? -parts[part] : parts[part]);
        }
    }

    // The nearest double.
    double rounded() const;
    // The quotient is rounded from 64 bits, and is finite even where the sum is not.
    double dividedBy(uint64_t count) const;
    // Exactly.
    void subtractMultiple(double value, uint64_t count);

private:
    // The sum's leading bits, which round as the sum does, times a power of two.
    struct Leading {
        __int128_t bits;
        int exponent;
    };
    Leading leading() const;

    static constexpr int limbCount = 68;
    static constexpr uint64_t limbMask = 0xFFFFFFFF;

    uint64_t m_limbs[limbCount] = {}; // two's complement; bit 0 is 2^-1074
};

// One thread's share of an exact sum. It holds what fits in three doubles with no rounding, which for nearly
// all data is everything, and passes the rest to the wide sum. The total is thus the same in any order.
class PartialSum {
public:
    WB_HD void add(double value, WideSum& rest)
    {
        constexpr double largestWithoutOverflow = 1e290;
        if (std::abs(value) < largestWithoutOverflow &&
            (absorb(m_high, value) || absorb(m_middle, value) || absorb(m_low, value))) {
            return;
        }
        rest.add(value);
    }

    WB_HD void merge(const PartialSum& other, WideSum& rest)
    {
        add(other.m_high, rest);
        add(other.m_middle, rest);
        add(other.m_low, rest);
    }

    WB_HD void finish(WideSum& total) const
    {
        total.add(m_high);
        total.add(m_middle);
        total.add(m_low);
    }

private:
    // Knuth's two-sum: `value` becomes the rounding error. True where there is none.
    WB_HD static bool absorb(double& term, double& value)
    {
        const double sum = term + value;
        const double taken = sum - term;
        value = (term - (sum - taken)) + (value - taken);
        term = sum;
        return value == 0;
    }

    double m_high = 0;
    double m_middle = 0;
    double m_low = 0;
};

} // namespace warpbench
