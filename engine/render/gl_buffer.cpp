#include "render/gl_buffer.h"

#include "core/error.h"
#include "core/message.h"

#ifdef WARPBENCH_CUDA
#include "device/cuda_context.h"

#include <cuda_gl_interop.h>
#endif

#include <utility>

namespace warpbench::gl {

// OpenGL keeps a flag for each kind of error, and hands them out one at a time in no set order.
bool ranOutOfMemory()
{
    constexpr int kindsOfError = 8;
    bool ranOut = false;
    GLenum error = glGetError();
    for (int read = 0; read < kindsOfError && error != GL_NO_ERROR; ++read, error = glGetError()) {
        ranOut = ranOut || error == GL_OUT_OF_MEMORY;
    }
    return ranOut;
}

#ifdef WARPBENCH_CUDA

bool interopIsPossible()
{
    unsigned count = 0;
    int drawing = -1;
    int computing = 0;
    const bool same = cudaGLGetDevices(&count, &drawing, 1, cudaGLDeviceListAll) == cudaSuccess &&
                      cudaGetDevice(&computing) == cudaSuccess && drawing == computing;
    cudaGetLastError(); // a "no" is not a fault for the next launch to report
    return same;
}

bool Buffer::shareWithCuda(size_t size)
{
    if (m_shared != nullptr && size <= m_capacity && size >= m_capacity / 4) {
        return true;
    }
    // Registering takes milliseconds, so a list that varies from frame to frame is given room to grow.
    try {
        allocate(m_shared == nullptr ? size : size + size / 2, nullptr);
    } catch (const Error&) {
        // OpenGL cannot have what CUDA's pool keeps in reserve on the same card.
        cuda::releaseReserve();
        allocate(size, nullptr);
    }
    if (cudaGraphicsGLRegisterBuffer(&m_shared, m_handle, cudaGraphicsRegisterFlagsWriteDiscard) != cudaSuccess) {
        cudaGetLastError();
        m_shared = nullptr;
    }
    return m_shared != nullptr;
}

void Buffer::stopSharing()
{
    if (m_shared != nullptr) {
        cudaStreamSynchronize(cuda::stream());
        cudaGraphicsUnregisterResource(std::exchange(m_shared, nullptr));
        cudaGetLastError(); // it fails where either context is lost, which is not for the next launch to report
    }
}

Transfer::Transfer(bool interop) : m_interop(interop)
{
    if (m_interop) {
        // The last frame's copies ended long ago; this makes it certain before their sources are let go.
        cuda::check(cudaStreamSynchronize(cuda::stream()), "copying to the view");
    }
}

void Transfer::complete()
{
    if (m_pending.empty()) {
        return;
    }
    const std::vector<Buffer*> buffers = std::exchange(m_pending, {});
    std::vector<cudaGraphicsResource*> resources(buffers.size());
    std::ranges::transform(buffers, resources.begin(), &Buffer::m_shared);
    const auto count = static_cast<int>(resources.size());
    cuda::check(cudaGraphicsMapResources(count, resources.data(), cuda::stream()), "mapping the view's buffers");
    cudaError_t status = cudaSuccess;
    for (const Buffer* buffer : buffers) {
        void* mapped = nullptr;
        size_t capacity = 0;
        if (status == cudaSuccess) {
            status = cudaGraphicsResourceGetMappedPointer(&mapped, &capacity, buffer->m_shared);
        }
        if (status == cudaSuccess) {
            status = cudaMemcpyAsync(mapped, buffer->m_contents.device({}), buffer->size(), cudaMemcpyDeviceToDevice,
                                     cuda::stream());
        }
    }
    cuda::check(cudaGraphicsUnmapResources(count, resources.data(), cuda::stream()), "unmapping the view's buffers");
    cuda::check(status, "copying to the view");
}

#else

bool interopIsPossible()
{
    return false;
}

bool Buffer::shareWithCuda(size_t /*size*/)
{
    return m_shared != nullptr;
}

void Buffer::stopSharing() {}

Transfer::Transfer(bool interop) : m_interop(interop) {}

void Transfer::complete() {}

#endif

Buffer::~Buffer()
{
    stopSharing();
    glDeleteBuffers(1, &m_handle);
}

void Buffer::allocate(size_t capacity, const void* data)
{
    stopSharing();
    glBindBuffer(GL_ARRAY_BUFFER, m_handle);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity), data, GL_STATIC_DRAW);
    if (ranOutOfMemory()) {
        throw Error(phrase("the display has no room for another {} MB", capacity / 1'000'000));
    }
    m_capacity = capacity;
}

bool Transfer::add(Buffer& buffer, const Bytes& contents)
{
    if (buffer.m_contents == contents) {
        return false;
    }
    buffer.m_contents = {};
    if (m_interop && contents.isOnDevice()) {
        m_interop = buffer.shareWithCuda(contents.size());
    }
    if (m_interop && contents.isOnDevice()) {
        m_pending.push_back(&buffer);
    } else {
        buffer.allocate(contents.size(), contents.host());
    }
    buffer.m_contents = contents;
    return true;
}

} // namespace warpbench::gl
