#include "core/array.h"

#include "core/host_memory.h"

#include <sys/mman.h>

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <mutex>

namespace warpbench {
namespace {

std::shared_ptr<void> allocateOnHost(size_t size)
{
    constexpr size_t cacheLine = 64;
    constexpr size_t hugePage = size_t{2} << 20;
    const bool large = size >= 2 * hugePage;
    constexpr size_t worthAsking = size_t{128} << 20;
    void* data = nullptr;
    if ((size >= worthAsking && size > freeHostMemory()) ||
        posix_memalign(&data, large ? hugePage : cacheLine, size) != 0) {
        throw std::bad_alloc();
    }
    if (large) {
        // Page faults otherwise cost more than the first pass over the memory.
        madvise(data, size, MADV_HUGEPAGE);
    }
    return {data, std::free};
}

} // namespace

// The flags let readers of one side pass while another thread mirrors to the other.
struct Bytes::Storage {
    std::shared_ptr<void> host;
    std::unique_ptr<DeviceMemory> device;
    std::atomic<bool> onHost = false;
    std::atomic<bool> onDevice = false;
    bool madeOnDevice = false;
    std::mutex mirroring;
};

Bytes::Bytes(size_t size) : Bytes(allocateOnHost(size), size) {}

Bytes::Bytes(std::shared_ptr<void> data, size_t size) : m_size(size)
{
    if (size != 0) {
        m_storage = std::make_shared<Storage>();
        m_storage->host = std::move(data);
        m_storage->onHost = true;
    }
}

Bytes::Bytes(std::unique_ptr<DeviceMemory> memory, size_t size) : m_storage(std::make_shared<Storage>()), m_size(size)
{
    m_storage->device = std::move(memory);
    m_storage->onDevice = true;
    m_storage->madeOnDevice = true;
}

bool Bytes::isOnHost() const
{
    return empty() || m_storage->onHost;
}

bool Bytes::isOnDevice() const
{
    return !empty() && m_storage->onDevice;
}

const std::byte* Bytes::host() const
{
    if (empty()) {
        return nullptr;
    }
    if (!m_storage->onHost) {
        const std::scoped_lock lock(m_storage->mirroring);
        if (!m_storage->onHost) {
            m_storage->host = allocateOnHost(m_size);
            m_storage->device->copyToHost(0, {static_cast<std::byte*>(m_storage->host.get()), m_size});
            m_storage->onHost = true;
        }
    }
    return static_cast<const std::byte*>(m_storage->host.get());
}

const std::byte* Bytes::device(const Upload& upload) const
{
    if (empty()) {
        return nullptr;
    }
    if (!m_storage->onDevice) {
        const std::scoped_lock lock(m_storage->mirroring);
        if (!m_storage->onDevice) {
            m_storage->device = upload({static_cast<const std::byte*>(m_storage->host.get()), m_size});
            m_storage->onDevice = true;
        }
    }
    return m_storage->device->data();
}

void Bytes::copyToHost(size_t offset, std::span<std::byte> destination) const
{
    if (destination.empty()) {
        return;
    }
    if (isOnHost()) {
        std::memcpy(destination.data(), host() + offset, destination.size());
    } else {
        m_storage->device->copyToHost(offset, destination);
    }
}

Bytes Bytes::withoutMirror() const
{
    return isOnDevice() && !m_storage->madeOnDevice ? Bytes(m_storage->host, m_size) : *this;
}

std::byte* Bytes::writable()
{
    if (empty()) {
        return nullptr;
    }
    if (m_storage->madeOnDevice) {
        m_storage->onHost = false;
        m_storage->host.reset();
        return m_storage->device->data();
    }
    if (m_storage->onDevice) {
        m_storage->onDevice = false;
        m_storage->device.reset();
    }
    return static_cast<std::byte*>(m_storage->host.get());
}

} // namespace warpbench
