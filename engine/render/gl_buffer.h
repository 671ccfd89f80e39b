#pragma once

#include "core/array.h"

#include <vtk_glad.h>

struct cudaGraphicsResource;

namespace warpbench::gl {

// Whether CUDA can write into the buffers of the current context.
bool interopIsPossible();

// Clears the current context's errors, and tells whether a lack of memory was among them.
bool ranOutOfMemory();

// An OpenGL buffer that mirrors a block. It is filled by a Transfer.
class Buffer {
public:
    Buffer() { glGenBuffers(1, &m_handle); }
    ~Buffer();
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    GLuint handle() const { return m_handle; }
    size_t size() const { return m_contents.size(); }

private:
    friend class Transfer;

    void allocate(size_t capacity, const void* data);
    bool shareWithCuda(size_t size);
    void stopSharing();

    GLuint m_handle = 0;
    size_t m_capacity = 0;
    cudaGraphicsResource* m_shared = nullptr;
    // Kept to tell when nothing has changed, and to outlive a copy that is under way.
    Bytes m_contents;
};

// Fills a frame's buffers. With interop, blocks on the GPU are copied from device to device; the rest go through
// the host.
class Transfer {
public:
    explicit Transfer(bool interop);

    // False where the buffer already holds this block.
    bool add(Buffer& buffer, const Bytes& contents);
    // Mapping costs about 0.3 ms whatever it maps, so all the buffers are mapped together. OpenGL may read
    // them afterwards.
    void complete();
    // False once CUDA has refused a buffer.
    bool usesInterop() const { return m_interop; }

private:
    bool m_interop;
    std::vector<Buffer*> m_pending;
};

} // namespace warpbench::gl
