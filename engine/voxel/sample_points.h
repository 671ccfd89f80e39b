#pragma once

#include "voxel/grid.h"

// The points that fill a triangle: v₀ + (i/n₁)e₁ + (j/n₂)e₂ for i·n₂ + j·n₁ ≤ n₁·n₂. Row i holds
// ⌊(n₁ − i)·n₂ / n₁⌋ + 1 of them.
namespace warpbench::voxel {

// n₁ and n₂. A cloud's point has n₁ = 1 and n₂ = 0, and only its first row counts.
using Divisions = glm::uvec2;

WB_HD inline uint64_t pointsFilling(const Divisions& divisions)
{
    uint32_t divisor = divisions.x;
    for (uint32_t rest = divisions.y; rest != 0;) {
        const uint32_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    // Half of the parallelogram's points, and half of those on its diagonal.
    return ((divisions.x + uint64_t{1}) * (divisions.y + uint64_t{1}) + divisor + 1) / 2;
}

// Σ ⌊(slope × k + start) / divisor⌋ for k below `count`, by Euclid's algorithm.
WB_HD inline uint64_t sumOfFloors(uint64_t count, uint64_t slope, uint64_t start, uint64_t divisor)
{
    uint64_t sum = 0;
    while (count != 0) {
        sum += count * (count - 1) / 2 * (slope / divisor) + count * (start / divisor);
        const uint64_t reducedSlope = slope % divisor;
        const uint64_t top = reducedSlope * count + start % divisor;
        count = top / divisor;
        start = top % divisor;
        slope = divisor;
        divisor = reducedSlope;
    }
    return sum;
}

// The points of all triangles, numbered in order.
struct PointSequence {
    Primitives primitives;
    const Divisions* divisions;
    const uint64_t* starts; // the number of each triangle's first point, and then the total
};

// Walks a sequence from any point.
class PointCursor {
public:
    WB_HD PointCursor(const PointSequence& sequence, uint64_t number) : m_sequence(sequence), m_number(number)
    {
        enter(lastStartingBy(0));
        uint64_t rest = number - sequence.starts[m_triangle];
        if (m_divisions.x > rowsWorthWalking) {
            rest -= jumpToward(rest);
        }
        while (rest > m_lastInRow) {
            rest -= m_lastInRow + 1;
            nextRow();
        }
        m_j = static_cast<uint32_t>(rest);
    }

    WB_HD uint32_t triangle() const { return m_triangle; }

    // The corners come out exactly.
    WB_HD Vec3 position() const
    {
        const float second = m_i == m_divisions.x ? 1.0F : static_cast<float>(m_i) * m_steps.x;
        const float third = m_j == m_divisions.y && m_j != 0 ? 1.0F : static_cast<float>(m_j) * m_steps.y;
        const auto along = [&](int axis) {
            const float first = m_corners.a[axis];
            return std::fma(third, m_corners.c[axis] - first, std::fma(second, m_corners.b[axis] - first, first));
        };
        return second == 1 ? m_corners.b : (third == 1 ? m_corners.c : Vec3(along(0), along(1), along(2)));
    }

    // There must be another point.
    WB_HD void advance()
    {
        if (++m_number == m_end) {
            const uint32_t next = m_triangle + 1;
            enter(m_sequence.starts[next + 1] > m_number ? next : lastStartingBy(next));
        } else if (m_j++ == m_lastInRow) {
            m_j = 0;
            nextRow();
        }
    }

private:
    static constexpr uint32_t rowsWorthWalking = 256;

    WB_HD uint32_t lastStartingBy(uint32_t first) const
    {
        for (auto length = static_cast<uint32_t>(m_sequence.primitives.count - first); length > 1;) {
            const uint32_t half = length / 2;
            first += m_sequence.starts[first + half] <= m_number ? half : 0;
            length -= half;
        }
        return first;
    }

    WB_HD void enter(uint32_t triangle)
    {
        m_triangle = triangle;
        m_end = m_sequence.starts[triangle + 1];
        m_corners = m_sequence.primitives.cornersOf(triangle);
        m_divisions = m_sequence.divisions[triangle];
        m_steps = 1.0F / Vec2(m_divisions.x, glm::max(m_divisions.y, 1U));
        m_shrink = m_divisions.y / m_divisions.x;
        m_i = 0;
        m_j = 0;
        m_lastInRow = m_divisions.y;
        m_remainder = 0;
    }

    // Keeps (n₁ − i)·n₂ = lastInRow·n₁ + remainder without dividing.
    WB_HD void nextRow()
    {
        const uint32_t owed = m_divisions.y - m_shrink * m_divisions.x;
        const bool borrows = m_remainder < owed;
        m_remainder += (borrows ? m_divisions.x : 0) - owed;
        m_lastInRow -= m_shrink + (borrows ? 1 : 0);
        ++m_i;
    }

    // Moves to a row shortly before the triangle's point `index`, and returns the number of points passed.
    WB_HD uint64_t jumpToward(uint64_t index)
    {
        const uint64_t rows = m_divisions.x;
        const uint64_t columns = m_divisions.y;
        uint64_t passed = 0;
        for (uint32_t length = m_divisions.x + 1; length > rowsWorthWalking; length -= length / 2) {
            const uint32_t row = m_i + length / 2;
            const uint64_t before = row + sumOfFloors(row, columns, (rows - row + 1) * columns, rows);
            if (before <= index) {
                m_i = row;
                passed = before;
            }
        }
        m_lastInRow = static_cast<uint32_t>((rows - m_i) * columns / rows);
        m_remainder = static_cast<uint32_t>((rows - m_i) * columns % rows);
        return passed;
    }

    const PointSequence& m_sequence;
    uint64_t m_number;
    uint64_t m_end = 0;
    uint32_t m_triangle = 0;
    Corners m_corners{};
    Divisions m_divisions{};
    Vec2 m_steps{};
    uint32_t m_shrink = 0;
    uint32_t m_i = 0;
    uint32_t m_j = 0;
    uint32_t m_lastInRow = 0;
    uint32_t m_remainder = 0;
};

} // namespace warpbench::voxel
