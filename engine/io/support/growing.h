#pragma once

#include "core/array.h"

#include <utility>

namespace warpbench::io {

// Memory that grows by remapping its pages, so that it is never copied and never held twice.
class GrowingBytes {
public:
    GrowingBytes() = default;
    GrowingBytes(const GrowingBytes&) = delete;
    GrowingBytes& operator=(const GrowingBytes&) = delete;
    ~GrowingBytes();

    size_t size() const { return m_size; }
    const std::byte* data() const { return m_data; }
    // Returns the bytes added, which are uninitialised.
    std::byte* extend(size_t count);
    // Leaves this empty.
    Bytes take();

private:
    std::byte* m_data = nullptr;
    size_t m_size = 0;
    size_t m_capacity = 0;
};

template <class T>
class Growing {
public:
    size_t size() const { return m_bytes.size() / sizeof(T); }
    std::span<const T> elements() const { return {reinterpret_cast<const T*>(m_bytes.data()), size()}; }
    std::span<T> extend(size_t count) { return {reinterpret_cast<T*>(m_bytes.extend(count * sizeof(T))), count}; }
    void append(std::span<const T> elements) { std::ranges::copy(elements, extend(elements.size()).begin()); }
    void padTo(size_t count, const T& filler) { std::ranges::fill(extend(count - size()), filler); }
    // For what only some blocks of a file have: puts `elements` at `index`, after fillers for the blocks without.
    void appendAt(size_t index, std::span<const T> elements, const T& filler)
    {
        if (!elements.empty()) {
            padTo(index, filler);
            append(elements);
        }
    }
    Array<T> take() { return Array<T>(m_bytes.take()); }
    // Empty if nothing was added.
    Array<T> takePadded(size_t count, const T& filler)
    {
        padTo(size() == 0 ? 0 : count, filler);
        return take();
    }

private:
    GrowingBytes m_bytes;
};

} // namespace warpbench::io
