#pragma once

#include "core/vector.h"

#include <type_traits>

namespace warpbench {

enum class ScalarType : uint8_t { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float32, Float64 };

// Calls `visitor` with a zero of the C++ type that `type` stands for.
#ifdef __NVCC__
#pragma nv_exec_check_disable
#endif
template <class Visitor>
WB_HD decltype(auto) visitScalar(ScalarType type, Visitor&& visitor)
{
    switch (type) {
    case ScalarType::Int8:
        return visitor(int8_t{});
    case ScalarType::UInt8:
        return visitor(uint8_t{});
    case ScalarType::Int16:
        return visitor(int16_t{});
    case ScalarType::UInt16:
        return visitor(uint16_t{});
    case ScalarType::Int32:
        return visitor(int32_t{});
    case ScalarType::UInt32:
        return visitor(uint32_t{});
    case ScalarType::Int64:
        return visitor(int64_t{});
    case ScalarType::UInt64:
        return visitor(uint64_t{});
    case ScalarType::Float32:
        return visitor(float{});
    case ScalarType::Float64:
        break;
    }
    return visitor(double{});
}

template <class T>
constexpr ScalarType scalarTypeOf()
{
    static_assert(std::is_arithmetic_v<T>);
    if constexpr (std::is_floating_point_v<T>) {
        return sizeof(T) == 4 ? ScalarType::Float32 : ScalarType::Float64;
    } else {
        constexpr int sizeRank = sizeof(T) == 8 ? 3 : sizeof(T) / 2;
        return static_cast<ScalarType>(2 * sizeRank + (std::is_unsigned_v<T> ? 1 : 0));
    }
}

WB_HD inline size_t sizeOf(ScalarType type)
{
    return visitScalar(type, [](auto zero) { return sizeof(zero); });
}

// The value at an address that is aligned for its type.
WB_HD inline double loadScalar(ScalarType type, const std::byte* address)
{
    return visitScalar(
        type, [address](auto zero) { return static_cast<double>(*reinterpret_cast<const decltype(zero)*>(address)); });
}

inline const char* nameOf(ScalarType type)
{
    constexpr const char* names[] = {"int8",   "uint8", "int16",  "uint16",  "int32",
                                     "uint32", "int64", "uint64", "float32", "float64"};
    return names[static_cast<int>(type)];
}

} // namespace warpbench
