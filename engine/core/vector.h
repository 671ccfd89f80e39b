#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <glm/vector_relational.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>

// Marks per-element work, which both back ends run.
#ifdef __CUDACC__
#define WB_HD __host__ __device__
#else
#define WB_HD
#endif

namespace warpbench {

using std::size_t;
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using DVec2 = glm::dvec2;
using DVec3 = glm::dvec3;
using IVec3 = glm::ivec3;
using Triangle = glm::uvec3;

template <class Real>
using Vector3 = glm::vec<3, Real>;

// Axis-aligned, and empty until it has grown.
struct Box {
    DVec3 low{std::numeric_limits<double>::infinity()};
    DVec3 high{-std::numeric_limits<double>::infinity()};

    WB_HD bool empty() const { return low.x > high.x; }
    WB_HD DVec3 size() const { return high - low; }
    WB_HD DVec3 center() const { return low + 0.5 * size(); }
    WB_HD void grow(const DVec3& point)
    {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    WB_HD void grow(const Box& other)
    {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    bool operator==(const Box&) const = default;
};

WB_HD constexpr size_t divideRoundingUp(size_t count, size_t divisor)
{
    return (count + divisor - 1) / divisor;
}

} // namespace warpbench
