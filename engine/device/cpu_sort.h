#pragma once

#include <cstdint>
#include <span>

namespace warpbench {

template <class Key>
struct KeyedValues {
    std::span<Key> keys;
    std::span<uint32_t> values;

    KeyedValues part(size_t begin, size_t end) const
    {
        return {keys.subspan(begin, end - begin), values.subspan(begin, end - begin)};
    }
};

// Stable, on all host threads. `spare` is as long as `items`, and is overwritten.
template <class Key>
void sortOnHost(const KeyedValues<Key>& items, const KeyedValues<Key>& spare);

} // namespace warpbench
