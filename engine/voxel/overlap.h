#pragma once

#include "voxel/bits.h"
#include "voxel/grid.h"

#ifdef __NVCC__
#pragma nv_diag_suppress 1675 // nvcc does not know GCC's pragma, but passes it on
#endif

// Before a short loop whose rounds are independent. GCC would unroll it first, and then fail to vectorise it.
#ifdef __CUDA_ARCH__
#define WB_LANES _Pragma("unroll")
#elif defined(__clang__)
#define WB_LANES
#else
#define WB_LANES _Pragma("GCC unroll 1")
#endif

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

// Exactly 1 / value, where both are normal numbers. A GPU's division spends most of its time asking whether they are.
WB_HD inline float reciprocal(float value)
{
#ifdef __CUDA_ARCH__
    float guess = 0;
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(guess) : "f"(value));
    return std::fma(guess, -std::fma(value, guess, -1.0F), guess);
#else
    return 1 / value;
#endif
}

// Which voxels a triangle overlaps. It is the separating-axis test, solved for whole rows: each axis confines
// the triangle to a band, which gives the stretch of y in a layer and the stretch of x in a row. Bands are widened
// by the most that rounding can move them, so a voxel that the exact test sets is never missed.
// The caller applies the three axes of the grid, exactly, by asking only for cells within the triangle's bounds.
class Overlap {
public:
    // `base` is a cell near the triangle; working about it keeps the numbers small.
    WB_HD Overlap(const Corners& corners, const IVec3& base) : m_base(base)
    {
        const Vec3 from = base;
        const Corners local{(corners.a - from) * cell, (corners.b - from) * cell, (corners.c - from) * cell};
        const Vec3 slack = (greater(local.high(), -local.low()) + cell) * 0x1.8p-21F;
        setEdge<0>(local.a, local.b, local.c, slack);
        setEdge<1>(local.b, local.c, local.a, slack);
        setEdge<2>(local.c, local.a, local.b, slack);

        const Vec3 normal = accurateCross(local.b - local.a, local.c - local.a);
        const bool facesX = std::abs(normal.x) > std::fma(flat, std::abs(normal.y) + std::abs(normal.z), 1e-30F);
        m_planeSlopes = Vec2(normal.y, normal.z) * (facesX ? -reciprocal(normal.x) : 0.0F);
        const auto offset = [this](const Vec3& point) {
            return std::fma(-m_planeSlopes.x, point.y, std::fma(-m_planeSlopes.y, point.z, point.x));
        };
        const Vec3 offsets(offset(local.a), offset(local.b), offset(local.c));
        const float pad = std::fma(std::abs(m_planeSlopes.x), cell / 2 + slack.y,
                                   std::fma(std::abs(m_planeSlopes.y), cell / 2 + slack.z, slack.x));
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
        reach.cut({m_plane.low + shift - pad, m_plane.high + shift + pad});
        cut(cells, 0, reach);
    }

    // For at most 4 × 4 × 4 cells: bit x + 4y + 16z, counted from the low corner, is set where there is overlap.
    // It has no branch: a GPU unrolls the loops and shares what rows have in common, and a processor vectorises them.
    WB_HD uint64_t bitsIn(const CellRange& window) const
    {
        const Vec3 corner = Vec3(window.low - m_base) * cell;
        const Vec2 center = Vec2(corner.y, corner.z) + cell / 2;
        const auto halfBits = [&](int half) {
            uint32_t bits = 0;
            WB_LANES
            for (int row = 0; row < 8; ++row) {
                const float y = center.x + cell * static_cast<float>(row & 3);
                const float z = center.y + cell * static_cast<float>(2 * half + (row >> 2));
                const Vec2 ends(corner.x, corner.x - cell);
                const Stretch x{
                    saturated(std::fma(m_planeSlopes.x, y, std::fma(m_planeSlopes.y, z, m_plane.low - ends.x))),
                    saturated(std::fma(m_planeSlopes.x, y, std::fma(m_planeSlopes.y, z, m_plane.high - ends.y)))};
                bits |= shared(x, inWindow(m_xOfY, y, corner.x), inWindow(m_xOfZ, z, corner.x)).bits<1>(4 * row);
            }
            return bits;
        };
        uint32_t layers[4];
        WB_LANES
        for (int layer = 0; layer < 4; ++layer) {
            layers[layer] = inWindow(m_yOfZ, center.y + cell * static_cast<float>(layer), corner.y).bits<4>(0);
        }
        const uint32_t low = halfBits(0) & (layers[0] | layers[1] << 16);
        const uint32_t high = halfBits(1) & (layers[2] | layers[3] << 16);
        return (uint64_t{high} << 32 | low) & bitsBelow(window.high - window.low + 1);
    }

private:
    // An edge or plane that leans less than this from an axis is left to the other tests.
    static constexpr float flat = 1e-9F;

    // Coordinates are about the base, in units of a window, since a GPU clamps to [0, 1] for nothing.
    static constexpr float cell = 0.25F;

    struct Stretch {
        float low, high;

        WB_HD void cut(const Stretch& other)
        {
            low = greater(low, other.low);
            high = lesser(high, other.high);
        }

        // With both ends in [0, 1]: `Width` bits, from `first` on, for each cell from that of `low` to before that of
        // `high`.
        template <int Width>
        WB_HD uint32_t bits(int first) const
        {
            const auto from = [ones = ~0U << first](float end) {
#ifdef __CUDA_ARCH__
                // Leaves the whole part in the lowest bits, at four times the rate of a conversion.
                return __funnelshift_l(0, ones, Width * __float_as_uint(__fmaf_rd(end, 4, 0x1p23F)));
#else
                return ones << (Width * static_cast<int>(end * 4));
#endif
            };
            return from(low) & ~from(high);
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
        const float pad = std::fma(std::abs(slope), cell / 2 + slack.x, slack.y);
        return {slope, lesser(near, far) - pad, greater(near, far) + pad};
    }

    template <int Edge>
    WB_HD void setEdge(const Vec3& from, const Vec3& to, const Vec3& opposite, const Vec3& slack)
    {
        const Vec3 edge = to - from;
        const auto awayFromZero = [](float run) { return std::abs(run) > flat ? run : flat; };
        const float perY = reciprocal(awayFromZero(edge.y));
        const float perZ = reciprocal(awayFromZero(edge.z));
        m_xOfY[Edge] = bandOf(edge.x * perY, {from.y, from.x}, {opposite.y, opposite.x}, {slack.y, slack.x});
        m_xOfZ[Edge] = bandOf(edge.x * perZ, {from.z, from.x}, {opposite.z, opposite.x}, {slack.z, slack.x});
        m_yOfZ[Edge] = bandOf(edge.y * perZ, {from.z, from.y}, {opposite.z, opposite.y}, {slack.z, slack.y});
    }

    WB_HD static float saturated(float value)
    {
#ifdef __CUDA_ARCH__
        return __saturatef(value);
#else
        return lesser(greater(value, 0), 1);
#endif
    }

    // For Stretch::bits(), in a window that starts at `corner`.
    WB_HD static Stretch inWindow(const Bands& bands, float at, float corner)
    {
        const auto of = [&](const Band& band) {
            return Stretch{saturated(std::fma(band.slope, at, band.low - corner)),
                           saturated(std::fma(band.slope, at, band.high - (corner - cell)))};
        };
        return shared(of(bands[0]), of(bands[1]), of(bands[2]));
    }

    // For ends in [0, 1], which sort as integers do. A GPU finds the least of three of those in one instruction.
    WB_HD static Stretch shared(Stretch a, const Stretch& b, const Stretch& c)
    {
#ifdef __CUDA_ARCH__
        return {__int_as_float(__vimax3_s32(__float_as_int(a.low), __float_as_int(b.low), __float_as_int(c.low))),
                __int_as_float(__vimin3_s32(__float_as_int(a.high), __float_as_int(b.high), __float_as_int(c.high)))};
#else
        a.cut(b);
        a.cut(c);
        return a;
#endif
    }

    // For all slabs whose centres lie within `spread` of `at`.
    WB_HD static Stretch within(const Bands& bands, float at, float spread, Stretch stretch)
    {
        for (const Band& band : bands) {
            const float toward = std::copysign(spread, band.slope);
            stretch.cut({std::fma(band.slope, at - toward, band.low), std::fma(band.slope, at + toward, band.high)});
        }
        return stretch;
    }

    WB_HD Stretch stretchOf(const CellRange& cells, int axis) const
    {
        return {cell * static_cast<float>(cells.low[axis] - m_base[axis]),
                cell * static_cast<float>(cells.high[axis] - m_base[axis])};
    }
    WB_HD float middle(const CellRange& cells, int axis) const
    {
        return cell / 2 * static_cast<float>(cells.low[axis] + cells.high[axis] + 1 - 2 * m_base[axis]);
    }
    WB_HD static float spread(const CellRange& cells, int axis)
    {
        return cell / 2 * static_cast<float>(cells.high[axis] - cells.low[axis]);
    }
    WB_HD void cut(CellRange& cells, int axis, const Stretch& reach) const
    {
        const float low = std::floor(reach.low / cell);
        const float high = reach.high / cell;
        cells.low[axis] = low > high ? 1 : m_base[axis] + static_cast<int>(low);
        cells.high[axis] = low > high ? 0 : m_base[axis] + static_cast<int>(high);
    }

    IVec3 m_base;
    Bands m_xOfY, m_xOfZ, m_yOfZ;
    Vec2 m_planeSlopes; // of x, along y and z
    Stretch m_plane;
};

} // namespace warpbench::voxel
