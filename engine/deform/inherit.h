#pragma once

#include "core/color.h"
#include "device/launch.h"

#include <cmath>

#include <cstring>

// Values for new elements, each of which lies midway between two old ones, or is a copy where the two are the same.
namespace warpbench::inherit {

using Parents = glm::uvec2;

struct Mean {
    template <class T>
    WB_HD T operator()(const T& first, const T& second) const
    {
        return (first + second) * static_cast<T::value_type>(0.5);
    }
    WB_HD Rgba8 operator()(Rgba8 first, Rgba8 second) const
    {
        const auto mean = [](int one, int other) { return static_cast<uint8_t>((one + other + 1) / 2); };
        return {mean(first.r, second.r), mean(first.g, second.g), mean(first.b, second.b), mean(first.a, second.a)};
    }
};

struct MeanDirection {
    WB_HD Vec3 operator()(const Vec3& first, const Vec3& second) const
    {
        const float length = glm::length(first + second);
        return length > 0 ? (first + second) / length : first;
    }
};

struct First {
    template <class T>
    WB_HD T operator()(const T& first, const T& /*second*/) const
    {
        return first;
    }
};

template <class T, class Rule>
struct Blend {
    const Parents* parents;
    const T* from;
    T* to;

    WB_HD void operator()(size_t index) const
    {
        const Parents pair = parents[index];
        to[index] = pair.x == pair.y ? from[pair.x] : Rule()(from[pair.x], from[pair.y]);
    }
};

// An empty array stays empty.
template <class Rule, class T>
void blend(Device& device, const Array<Parents>& parents, Array<T>& values)
{
    if (!values.empty()) {
        Array<T> result = device.allocate<T>(parents.size());
        forEach(device, "blend", parents.size(),
                Blend<T, Rule>{device.read(parents).data(), device.read(values).data(), result.writable().data()});
        values = result;
    }
}

template <class Real>
struct BlendNumbers {
    const Parents* parents;
    ColumnView from;
    Real* to;

    WB_HD void operator()(size_t index) const
    {
        const double mean = from[parents[index].x] / 2 + from[parents[index].y] / 2;
        // The back ends would make NaNs with different bits.
        to[index] = std::isnan(mean) ? std::numeric_limits<Real>::quiet_NaN() : static_cast<Real>(mean);
    }
};

template <class Real>
Column meanOf(Device& device, const Array<Parents>& parents, const Column& column)
{
    Array<Real> result = device.allocate<Real>(parents.size());
    forEach(device, "blend", parents.size(),
            BlendNumbers<Real>{device.read(parents).data(), device.read(column), result.writable().data()});
    return Column::of(column.name, result);
}

struct CopyCells {
    const Parents* parents;
    ColumnView from;
    std::byte* to;

    WB_HD void operator()(size_t index) const
    {
        const size_t size = sizeOf(from.type);
        memcpy(to + index * size, from.first + parents[index].x * from.stride, size);
    }
};

// The first parent's cells, in their own type.
inline Column firstOf(Device& device, const Array<Parents>& parents, Column column)
{
    Array<std::byte> cells = device.allocate<std::byte>(parents.size() * sizeOf(column.type));
    forEach(device, "copy", parents.size(),
            CopyCells{device.read(parents).data(), device.read(column), cells.writable().data()});
    blend<First>(device, parents, column.missing);
    column.values = cells.bytes();
    column.rows = parents.size();
    column.offset = 0;
    column.stride = sizeOf(column.type);
    return column;
}

} // namespace warpbench::inherit
