#pragma once

#include "voxel/grid.h"

namespace warpbench::voxel {

// Each component is right to the last bit or two, however thin the triangle with these edges is.
WB_HD inline Vec3 accurateCross(const Vec3& first, const Vec3& second)
{
    const auto difference = [](float a, float b, float c, float d) {
        const float product = c * d;
        return std::fma(a, b, -product) + std::fma(-c, d, product);
    };
    return {difference(first.y, second.z, first.z, second.y), difference(first.z, second.x, first.x, second.z),
            difference(first.x, second.y, first.y, second.x)};
}

// Which voxels a triangle overlaps. It is the separating-axis test, solved for whole rows: each axis confines
// the triangle to a band, which gives the stretch of y in a layer and the stretch of x in a row. Bands are widened
// by the most that rounding can move them, so a voxel that the exact test sets is never missed.
// The caller applies the three axes of the grid, exactly, by asking only for cells within the triangle's bounds.
class Overlap {
public:
    Overlap() = default;

    // `base` is a cell near the triangle; working about it keeps the numbers small.
    WB_HD Overlap(const Corners& corners, const IVec3& base) : m_base(base)
    {
        const Corners local{corners.a - Vec3(base), corners.b - Vec3(base), corners.c - Vec3(base)};
        const Vec3 slack = (greater(local.high(), -local.low()) + 1.0F) * 0x1p-21F;
        setEdge<0>(local.a, local.b, local.c, slack);
        setEdge<1>(local.b, local.c, local.a, slack);
        setEdge<2>(local.c, local.a, local.b, slack);

        const Vec3 normal = accurateCross(local.b - local.a, local.c - local.a);
        const bool facesX = std::abs(normal.x) > std::fma(flat, std::abs(normal.y) + std::abs(normal.z), 1e-30F);
        m_planeSlopes = Vec2(normal.y, normal.z) * (facesX ? -1 / normal.x : 0.0F);
        const auto offset = [this](const Vec3& point) {
            return std::fma(-m_planeSlopes.x, point.y, std::fma(-m_planeSlopes.y, point.z, point.x));
        };
        const Vec3 offsets(offset(local.a), offset(local.b), offset(local.c));
        const float pad = std::fma(std::abs(m_planeSlopes.x), 0.5F + slack.y,
                                   std::fma(std::abs(m_planeSlopes.y), 0.5F + slack.z, slack.x));
        m_plane = {lesser(offsets.x, lesser(offsets.y, offsets.z)) - pad,
                   greater(offsets.x, greater(offsets.y, offsets.z)) + pad};
    }

    // Cuts `cells` in y to what the triangle can reach in their layers. They may become empty.
    WB_HD void narrowY(CellRange& cells) const
    {
        const Stretch reach = within(m_yOfZ, middle(cells, 2), spread(cells, 2), stretchOf(cells, 1));
        cut(cells, 1, reach);
    }

    // The same in x, for their rows.
    WB_HD void narrowX(CellRange& cells) const
    {
        const Vec2 at(middle(cells, 1), middle(cells, 2));
        const Vec2 by(spread(cells, 1), spread(cells, 2));
        Stretch reach = within(m_xOfY, at.x, by.x, within(m_xOfZ, at.y, by.y, stretchOf(cells, 0)));
        const float shift = std::fma(m_planeSlopes.x, at.x, m_planeSlopes.y * at.y);
        const float pad = glm::dot(glm::abs(m_planeSlopes), by);
        reach.cut(m_plane.low + shift - pad, m_plane.high + shift + pad);
        cut(cells, 0, reach);
    }

    // For at most 4 × 4 × 4 cells: bit x + 4y + 16z, counted from the low corner, is set where there is overlap.
    WB_HD uint64_t bitsIn(const CellRange& window) const
    {
        const IVec3 first = window.low - m_base;
        const Stretch allX = stretchOf(window, 0);
        const Stretch allY = stretchOf(window, 1);
        uint64_t bits = 0;
        float z = static_cast<float>(first.z) + 0.5F;
        for (int layer = 0; layer <= window.high.z - window.low.z; ++layer, z += 1) {
            const Stretch rows = within(m_yOfZ, z, allY);
            if (rows.empty()) {
                continue;
            }
            const Stretch layerX = within(m_xOfZ, z, allX);
            const Stretch plane{std::fma(m_planeSlopes.y, z, m_plane.low), std::fma(m_planeSlopes.y, z, m_plane.high)};
            uint32_t layerBits = 0;
            int shift = 4 * (static_cast<int>(rows.low) - first.y);
            float y = std::floor(rows.low) + 0.5F;
            for (const int last = 4 * (static_cast<int>(rows.high) - first.y); shift <= last; shift += 4, y += 1) {
                Stretch row = within(m_xOfY, y, layerX);
                row.cut(std::fma(m_planeSlopes.x, y, plane.low), std::fma(m_planeSlopes.x, y, plane.high));
                layerBits |= row.bitsFrom(first.x) << shift;
            }
            bits |= uint64_t{layerBits} << (16 * layer);
        }
        return bits;
    }

private:
    // An edge or plane that leans less than this from an axis is left to the other tests.
    static constexpr float flat = 1e-9F;

    // Coordinates about the base; the cells that hold its two ends and all between.
    struct Stretch {
        float low, high;

        WB_HD void cut(float from, float to)
        {
            low = greater(low, from);
            high = lesser(high, to);
        }
        WB_HD bool empty() const { return std::floor(low) > high; }
        WB_HD uint32_t bitsFrom(int cell) const
        {
            return empty() ? 0 : (2U << (static_cast<int>(high) - cell)) - (1U << (static_cast<int>(low) - cell));
        }
    };

    // In the slab of cells centred on p, the triangle keeps q between slope × p + low and slope × p + high.
    struct Band {
        float slope, low, high;
    };
    using Bands = Band[3];

    WB_HD static Band bandOf(float slope, const Vec2& onEdge, const Vec2& opposite, const Vec2& slack)
    {
        const float near = std::fma(-slope, onEdge.x, onEdge.y);
        const float far = std::fma(-slope, opposite.x, opposite.y);
        const float pad = std::fma(std::abs(slope), 0.5F + slack.x, slack.y);
        return {slope, lesser(near, far) - pad, greater(near, far) + pad};
    }

    template <int Edge>
    WB_HD void setEdge(const Vec3& from, const Vec3& to, const Vec3& opposite, const Vec3& slack)
    {
        const Vec3 edge = to - from;
        const auto awayFromZero = [](float run) { return std::abs(run) > flat ? run : flat; };
        const float perY = 1 / awayFromZero(edge.y);
        const float perZ = 1 / awayFromZero(edge.z);
        m_xOfY[Edge] = bandOf(edge.x * perY, {from.y, from.x}, {opposite.y, opposite.x}, {slack.y, slack.x});
        m_xOfZ[Edge] = bandOf(edge.x * perZ, {from.z, from.x}, {opposite.z, opposite.x}, {slack.z, slack.x});
        m_yOfZ[Edge] = bandOf(edge.y * perZ, {from.z, from.y}, {opposite.z, opposite.y}, {slack.z, slack.y});
    }

    WB_HD static Stretch within(const Bands& bands, float at, Stretch stretch)
    {
        for (const Band& band : bands) {
            stretch.cut(std::fma(band.slope, at, band.low), std::fma(band.slope, at, band.high));
        }
        return stretch;
    }

    // For all slabs whose centres lie within `spread` of `at`.
    WB_HD static Stretch within(const Bands& bands, float at, float spread, Stretch stretch)
    {
        for (const Band& band : bands) {
            const float toward = std::copysign(spread, band.slope);
            stretch.cut(std::fma(band.slope, at - toward, band.low), std::fma(band.slope, at + toward, band.high));
        }
        return stretch;
    }

    WB_HD Stretch stretchOf(const CellRange& cells, int axis) const
    {
        return {static_cast<float>(cells.low[axis] - m_base[axis]),
                static_cast<float>(cells.high[axis] - m_base[axis])};
    }
    WB_HD float middle(const CellRange& cells, int axis) const
    {
        return 0.5F * static_cast<float>(cells.low[axis] + cells.high[axis] + 1 - 2 * m_base[axis]);
    }
    WB_HD static float spread(const CellRange& cells, int axis)
    {
        return 0.5F * static_cast<float>(cells.high[axis] - cells.low[axis]);
    }
    WB_HD void cut(CellRange& cells, int axis, const Stretch& reach) const
    {
        cells.low[axis] = reach.empty() ? 1 : m_base[axis] + static_cast<int>(reach.low);
        cells.high[axis] = reach.empty() ? 0 : m_base[axis] + static_cast<int>(reach.high);
    }

    IVec3 m_base;
    Bands m_xOfY, m_xOfZ, m_yOfZ;
    Vec2 m_planeSlopes; // of x, along y and z
    Stretch m_plane;
};

} // namespace warpbench::voxel
