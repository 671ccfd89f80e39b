#pragma once

#include "core/vector.h"

#include <bit>
#include <vector>

namespace warpbench::io {

// Its high bits are the good ones.
template <class Point>
uint64_t hashOf(const Point& point)
{
    using Bits = std::conditional_t<sizeof(point.x) == 4, uint32_t, uint64_t>;
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        hash = (std::rotl(hash, 29) ^ std::bit_cast<Bits>(point[axis])) * 0x9E3779B97F4A7C15;
    }
    return hash;
}

// Numbers distinct points in the order in which they first come.
template <class Point>
class Welder {
public:
    explicit Welder(size_t expected)
    {
        m_points.reserve(expected);
        rehash(std::bit_ceil(expected + expected / 2 + 16));
    }

    uint32_t add(Point point)
    {
        point += Point(0); // minus zero has other bits than zero
        size_t slot = homeOf(point);
        for (; m_slots[slot] != vacant; slot = (slot + 1) & (m_slots.size() - 1)) {
            if (m_points[m_slots[slot]] == point) {
                return m_slots[slot];
            }
        }
        const auto index = static_cast<uint32_t>(m_points.size());
        m_slots[slot] = index;
        m_points.push_back(point);
        if (3 * m_points.size() > 2 * m_slots.size()) {
            rehash(2 * m_slots.size());
        }
        return index;
    }

    // The same for many, with the table's cache misses overlapped.
    std::vector<uint32_t> addAll(const std::vector<Point>& points)
    {
        constexpr size_t lookAhead = 16;
        std::vector<uint32_t> indices(points.size());
        for (size_t i = 0; i < points.size(); ++i) {
            __builtin_prefetch(&m_slots[homeOf(points[std::min(i + lookAhead, points.size() - 1)])]);
            const uint32_t soon = m_slots[homeOf(points[std::min(i + lookAhead / 2, points.size() - 1)])];
            __builtin_prefetch(m_points.data() + (soon == vacant ? 0 : soon));
            indices[i] = add(points[i]);
        }
        return indices;
    }

    size_t size() const { return m_points.size(); }
    // Ends its use.
    std::vector<Point> take()
    {
        m_slots = std::vector<uint32_t>();
        return std::move(m_points);
    }

private:
    static constexpr uint32_t vacant = ~0U;

    size_t homeOf(const Point& point) const { return hashOf(point) >> m_shift; }

    void rehash(size_t slotCount)
    {
        m_slots = std::vector<uint32_t>();
        m_slots.resize(slotCount, vacant);
        m_shift = std::countl_zero(slotCount) + 1;
        for (size_t index = 0; index < m_points.size(); ++index) {
            size_t slot = homeOf(m_points[index]);
            while (m_slots[slot] != vacant) {
                slot = (slot + 1) & (slotCount - 1);
            }
            m_slots[slot] = static_cast<uint32_t>(index);
        }
    }

    std::vector<Point> m_points;
    std::vector<uint32_t> m_slots;
    int m_shift = 0;
};

} // namespace warpbench::io
