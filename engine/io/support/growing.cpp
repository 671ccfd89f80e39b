#include "io/support/growing.h"

#include <sys/mman.h>

#include <bit>

namespace warpbench::io {

GrowingBytes::~GrowingBytes()
{
    if (m_data != nullptr) {
        munmap(m_data, m_capacity);
    }
}

std::byte* GrowingBytes::extend(size_t count)
{
    if (m_size + count > m_capacity) {
        const size_t capacity = std::bit_ceil(std::max<size_t>(m_size + count, 1 << 16));
        void* data = m_data == nullptr
                         ? mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                         : mremap(m_data, m_capacity, capacity, MREMAP_MAYMOVE);
        if (data == MAP_FAILED) {
            throw std::bad_alloc();
        }
        madvise(data, capacity, MADV_HUGEPAGE);
        m_data = static_cast<std::byte*>(data);
        m_capacity = capacity;
    }
    return m_data + std::exchange(m_size, m_size + count);
}

Bytes GrowingBytes::take()
{
    if (m_data == nullptr) {
        return {};
    }
    const auto unmap = [capacity = std::exchange(m_capacity, 0)](void* data) { munmap(data, capacity); };
    return {std::shared_ptr<void>(std::exchange(m_data, nullptr), unmap), std::exchange(m_size, 0)};
}

} // namespace warpbench::io
