#pragma once

#include "core/mesh.h"
#include "device/device.h"

#include <optional>

namespace warpbench::voxel {

constexpr int mostVoxelsAlongSide = 8192;
constexpr int brickSide = 16;

// Where the cubes lie, in true coordinates.
struct Grid {
    IVec3 dimensions{0};
    DVec3 origin{0};
    double voxelSize = 1;
};

// The grid that starts at the low corner of `bounds` and covers them. Throws a usage error if it is too fine.
Grid gridOver(const Box& bounds, double voxelSize);

// For numbers that are not NaN, where each is one instruction on both back ends.
WB_HD inline float lesser(float first, float second)
{
#ifdef __CUDA_ARCH__
    return fminf(first, second);
#else
    return first < second ? first : second;
#endif
}

WB_HD inline float greater(float first, float second)
{
#ifdef __CUDA_ARCH__
    return fmaxf(first, second);
#else
    return first > second ? first : second;
#endif
}

WB_HD inline Vec3 lesser(const Vec3& first, const Vec3& second)
{
    return {lesser(first.x, second.x), lesser(first.y, second.y), lesser(first.z, second.z)};
}

WB_HD inline Vec3 greater(const Vec3& first, const Vec3& second)
{
    return {greater(first.x, second.x), greater(first.y, second.y), greater(first.z, second.z)};
}

WB_HD inline bool allAtMost(const Vec3& first, const Vec3& second)
{
    return first.x <= second.x && first.y <= second.y && first.z <= second.z;
}

// Both ends are included.
struct CellRange {
    IVec3 low;
    IVec3 high;

    // Below a power of two exactly when the span along each axis is.
    WB_HD int span() const
    {
        const IVec3 spans = high - low;
        return spans.x | spans.y | spans.z;
    }
};

struct Corners {
    Vec3 a, b, c;

    WB_HD Vec3 low() const { return lesser(a, lesser(b, c)); }
    WB_HD Vec3 high() const { return greater(a, greater(b, c)); }
    WB_HD bool isFinite() const
    {
        const Vec3 sum = a + b + c;
        return std::isfinite(sum.x + sum.y + sum.z);
    }
};

// A mesh's triangles, or a cloud's points as triangles of no size.
struct Primitives {
    const Vec3* positions = nullptr;
    const Triangle* triangles = nullptr; // null for points
    size_t count = 0;

    Primitives(Device& device, const Mesh& mesh);

    WB_HD Triangle verticesOf(size_t index) const
    {
        return triangles != nullptr ? triangles[index] : Triangle(static_cast<uint32_t>(index));
    }
    WB_HD Corners cornersOf(size_t index) const
    {
        const Triangle vertices = verticesOf(index);
        return {positions[vertices.x], positions[vertices.y], positions[vertices.z]};
    }
};

// A triangle in units of voxels from the grid's low corner.
struct GridTriangle {
    // A tiny one lies within 2 × 2 × 2 cells; a small one is no longer than a brick.
    enum class Size { None, Tiny, Small, Large };

    Corners corners;
    CellRange cells; // its bounds, cut to the grid
    Size size;       // none if it is beyond the grid
};

// A mesh as the voxelizer's kernels see it.
class GridMesh {
public:
    GridMesh(Device& device, const Mesh& mesh, const Grid& grid);

    WB_HD const Primitives& primitives() const { return m_primitives; }
    // A position about the mesh's origin, from one in voxels.
    WB_HD Vec3 positionAt(const Vec3& inVoxels) const { return m_low + inVoxels / m_voxelsPerUnit; }

    WB_HD GridTriangle triangle(size_t index) const
    {
        const Corners given = m_primitives.cornersOf(index);
        Corners corners{inVoxels(given.a), inVoxels(given.b), inVoxels(given.c)};
        if (!corners.isFinite()) {
            return {corners, {}, GridTriangle::Size::None};
        }
        if (allAtMost(Vec3(0), corners.low()) && allAtMost(corners.high(), m_last)) {
            const CellRange cells{corners.low(), corners.high()};
            // The cells alone would do, but then a warp of larger triangles would often run both ways for one's sake.
            const Vec3 extent = corners.high() - corners.low();
            const bool tiny = cells.span() <= 1 && allAtMost(extent, Vec3(1.25F));
            return {corners, cells, tiny ? GridTriangle::Size::Tiny : sizeOf(cells)};
        }
        corners = {snapped(corners.a), snapped(corners.b), snapped(corners.c)};
        if (!allAtMost(Vec3(0), corners.high()) || !allAtMost(corners.low(), m_last)) {
            return {corners, {}, GridTriangle::Size::None};
        }
        const CellRange cells{greater(corners.low(), Vec3(0)), lesser(corners.high(), m_last)};
        return {corners, cells, sizeOf(cells)};
    }

private:
    WB_HD static GridTriangle::Size sizeOf(const CellRange& cells)
    {
        return cells.span() < brickSide ? GridTriangle::Size::Small : GridTriangle::Size::Large;
    }

    WB_HD Vec3 inVoxels(const Vec3& position) const { return (position - m_low) * m_voxelsPerUnit; }

    // The top of the grid is closed, so a point on it, or a rounding error above it, moves just inside.
    WB_HD Vec3 snapped(const Vec3& point) const
    {
        return glm::mix(point, lesser(point, m_last), glm::lessThanEqual(point, m_top));
    }

    Primitives m_primitives;
    Vec3 m_low;
    float m_voxelsPerUnit;
    Vec3 m_last; // the highest coordinates inside the last voxel
    Vec3 m_top;
};

} // namespace warpbench::voxel
