#pragma once

#include "raytrace/ray.h"

namespace warpbench::raytrace {

// A mesh's triangles as kernels read them.
struct Geometry {
    const Vec3* positions;
    const Triangle* triangles;
    uint32_t count;

    // A triangle with a corner that is not finite shrinks to a point, which no ray hits.
    WB_HD Corners cornersOf(const Triangle& vertices) const
    {
        const Corners corners{positions[vertices.x], positions[vertices.y], positions[vertices.z]};
        const Vec3 sum = corners.a + corners.b + corners.c;
        return std::isfinite(sum.x + sum.y + sum.z) ? corners : Corners{Vec3(0), Vec3(0), Vec3(0)};
    }
    WB_HD Corners cornersOf(size_t triangle) const { return cornersOf(triangles[triangle]); }
};

struct Bounds {
    Vec3 low;
    Vec3 high;

    WB_HD static Bounds none() { return {Vec3(endless), Vec3(-endless)}; }
    WB_HD static Bounds of(const Corners& corners)
    {
        return Bounds{corners.a, corners.a}.with({corners.b, corners.b}).with({corners.c, corners.c});
    }

    WB_HD Bounds with(const Bounds& other) const
    {
        Bounds both;
        for (int axis = 0; axis < 3; ++axis) {
            both.low[axis] = lesser(low[axis], other.low[axis]);
            both.high[axis] = greater(high[axis], other.high[axis]);
        }
        return both;
    }
    WB_HD Vec3 center() const { return 0.5F * (low + high); }
    // In proportion to the chance that a random ray touches the box.
    WB_HD float halfArea() const
    {
        const Vec3 size = high - low;
        return std::fma(size.x, size.y + size.z, size.y * size.z);
    }

private:
    // Each back end has one instruction for a different spelling.
#ifdef __CUDA_ARCH__
    __device__ static float lesser(float a, float b) { return fminf(a, b); }
    __device__ static float greater(float a, float b) { return fmaxf(a, b); }
#else
    static float lesser(float a, float b) { return a < b ? a : b; }
    static float greater(float a, float b) { return a > b ? a : b; }
#endif
};

} // namespace warpbench::raytrace
