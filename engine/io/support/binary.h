#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <string>

namespace warpbench::io {

static_assert(std::endian::native == std::endian::little);

// From any address, aligned or not.
template <class T>
T load(const char* address, bool bigEndian = false)
{
    std::array<char, sizeof(T)> bytes{};
    std::memcpy(bytes.data(), address, sizeof(T));
    if (bigEndian) {
        std::ranges::reverse(bytes);
    }
    return std::bit_cast<T>(bytes);
}

template <class T>
void appendBytes(std::string& bytes, const T& value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
}

// The shortest text that reads back as the same value.
template <class T>
void appendNumber(std::string& text, T value)
{
    std::array<char, 32> digits;
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

} // namespace warpbench::io
