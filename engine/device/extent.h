#pragma once

#include "device/atomic.h"

#include <algorithm>
#include <bit>
#include <type_traits>

namespace warpbench {

// The lowest and highest of some numbers. It compares them as integers, which orders -0 below +0, so the
// result has the same bits in any order, and lets compilers vectorise the reduction.
template <class Real>
class Extent {
    using Key = std::conditional_t<sizeof(Real) == 4, int32_t, int64_t>;
    using Word = std::make_unsigned_t<Key>;

public:
    // An extent that threads add to atomically. With every bit set it is empty.
    struct Shared {
        Word low;
        Word invertedHigh;
    };

    WB_HD void addTo(Shared& shared) const
    {
        atomic::min(shared.low, static_cast<Word>(m_low) ^ signBit);
        atomic::min(shared.invertedHigh, ~static_cast<Word>(m_high) ^ signBit);
    }
    WB_HD static Extent of(const volatile Shared& shared)
    {
        Extent extent;
        extent.widen(static_cast<Key>(shared.low ^ signBit), static_cast<Key>(~shared.invertedHigh ^ signBit));
        return extent;
    }

    WB_HD void add(Real value)
    {
        const Key key = flipNegative(std::bit_cast<Key>(value));
        widen(key, key);
    }
    WB_HD void merge(const Extent& other) { widen(other.m_low, other.m_high); }

    WB_HD bool empty() const { return m_low > m_high; }
    WB_HD Real low() const { return empty() ? infinity : std::bit_cast<Real>(flipNegative(m_low)); }
    WB_HD Real high() const { return empty() ? -infinity : std::bit_cast<Real>(flipNegative(m_high)); }

    // Extents side by side, so that a loop over rows of numbers needs no work across a vector's lanes.
    template <size_t Lanes>
    class Row {
    public:
        Row()
        {
            std::ranges::fill(m_lows, largestKey);
            std::ranges::fill(m_highs, -largestKey);
        }
        void add(const Real* values)
        {
            for (size_t lane = 0; lane < Lanes; ++lane) {
                const Key key = flipNegative(std::bit_cast<Key>(values[lane]));
                m_lows[lane] = key < m_lows[lane] ? key : m_lows[lane];
                m_highs[lane] = key > m_highs[lane] ? key : m_highs[lane];
            }
        }
        Extent operator[](size_t lane) const
        {
            Extent extent;
            extent.widen(m_lows[lane], m_highs[lane]);
            return extent;
        }

    private:
        Key m_lows[Lanes];
        Key m_highs[Lanes];
    };

private:
    static constexpr Word signBit = ~(~Word{0} >> 1);
    static constexpr Key largestKey = std::numeric_limits<Key>::max();
    static constexpr Real infinity = std::numeric_limits<Real>::infinity();

    WB_HD static Key flipNegative(Key bits) { return bits ^ ((bits >> (8 * sizeof(Key) - 1)) & largestKey); }
    WB_HD void widen(Key low, Key high)
    {
        m_low = low < m_low ? low : m_low;
        m_high = high > m_high ? high : m_high;
    }

    Key m_low = largestKey;
    Key m_high = -largestKey;
};

// The bounds of some points, with the same properties.
template <class Real>
struct Extent3 {
    Extent<Real> x, y, z;

    WB_HD void add(const Vector3<Real>& point)
    {
        x.add(point.x);
        y.add(point.y);
        z.add(point.z);
    }
    WB_HD void merge(const Extent3& other)
    {
        x.merge(other.x);
        y.merge(other.y);
        z.merge(other.z);
    }
    WB_HD Box box(const DVec3& origin = DVec3(0)) const
    {
        return {origin + DVec3(x.low(), y.low(), z.low()), origin + DVec3(x.high(), y.high(), z.high())};
    }
};

} // namespace warpbench
