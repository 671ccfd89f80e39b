#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace warpbench {

// A block of GPU memory.
class DeviceMemory {
public:
    virtual ~DeviceMemory() = default;
    virtual std::byte* data() const = 0;
    virtual void copyToHost(size_t offset, std::span<std::byte> destination) const = 0;
};

// A shared block of memory that is made on the host or on the GPU, and mirrored on the other side when
// first read there. Its maker fills it before sharing it; from then on it is constant and any thread may read it.
class Bytes {
public:
    using Upload = std::function<std::unique_ptr<DeviceMemory>(std::span<const std::byte>)>;

    Bytes() = default;
    // Uninitialised host memory, aligned to a cache line.
    explicit Bytes(size_t size);
    // Host memory that `data` keeps alive, aligned for its elements.
    Bytes(std::shared_ptr<void> data, size_t size);
    Bytes(std::unique_ptr<DeviceMemory> memory, size_t size);

    size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool isOnHost() const;
    bool isOnDevice() const;

    const std::byte* host() const;
    const std::byte* device(const Upload& upload) const;
    // Copies a part without mirroring the whole.
    void copyToHost(size_t offset, std::span<std::byte> destination) const;
    // The memory where the block was made. Any mirror is dropped.
    std::byte* writable();
    // The same host memory as another block, so that a mirror on the GPU goes with the last holder of this one.
    Bytes withoutMirror() const;

    // The same block, not the same contents.
    bool operator==(const Bytes&) const = default;

private:
    struct Storage;
    std::shared_ptr<Storage> m_storage;
    size_t m_size = 0;
};

// Bytes with an element type. Copies share their elements.
template <class T>
class Array {
public:
    Array() = default;
    // Uninitialised, on the host.
    explicit Array(size_t size) : m_bytes(size * sizeof(T)) {}
    explicit Array(Bytes bytes) : m_bytes(std::move(bytes)) {}
    explicit Array(std::vector<T> elements)
    {
        const auto owner = std::make_shared<std::vector<T>>(std::move(elements));
        m_bytes = Bytes(std::shared_ptr<void>(owner, owner->data()), owner->size() * sizeof(T));
    }
    static Array of(std::initializer_list<T> elements) { return Array(std::vector<T>(elements)); }

    size_t size() const { return m_bytes.size() / sizeof(T); }
    bool empty() const { return m_bytes.empty(); }
    const Bytes& bytes() const { return m_bytes; }

    std::span<const T> host() const { return {reinterpret_cast<const T*>(m_bytes.host()), size()}; }
    std::span<T> writable() { return {reinterpret_cast<T*>(m_bytes.writable()), size()}; }
    // One element, without mirroring the rest.
    T at(size_t index) const
    {
        T element{};
        m_bytes.copyToHost(index * sizeof(T), std::as_writable_bytes(std::span(&element, 1)));
        return element;
    }

    // The same block, not the same contents.
    bool operator==(const Array&) const = default;

private:
    Bytes m_bytes;
};

} // namespace warpbench
