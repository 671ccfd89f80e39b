#include "device/cuda_context.h"

#include "core/message.h"
#include "device/gpu_faults.h"

#include <atomic>
#include <cstdlib>

namespace warpbench::cuda {
namespace {

std::atomic<bool> contextWasMade = false;
std::atomic<bool> contextWasLost = false;

// After a fault within a kernel, every call on any thread fails until the process ends. Other errors pass.
bool contextAnswers()
{
    const cudaError_t status = cudaStreamQuery(stream());
    return status == cudaSuccess || status == cudaErrorNotReady;
}

// Null once the context is lost.
cudaMemPool_t pool()
{
    cudaMemPool_t handle = nullptr;
    cudaDeviceGetDefaultMemPool(&handle, 0);
    return handle;
}

uint64_t figureOfPool(cudaMemPoolAttr attribute)
{
    uint64_t bytes = 0;
    if (cudaMemPool_t handle = pool()) {
        cudaMemPoolGetAttribute(handle, attribute, &bytes);
    }
    return bytes;
}

MemoryUse memoryOfCard()
{
    size_t free = 0;
    size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "allocating memory");
    return {total - free, total};
}

// Asked for too much, the pool takes all that is free before it gives up, which stalls every program on the card.
bool mayFit(size_t size)
{
    constexpr size_t worthAsking = size_t{256} << 20;
    if (size < worthAsking) {
        return true;
    }
    const uint64_t reserved = figureOfPool(cudaMemPoolAttrReservedMemCurrent);
    const uint64_t spare = reserved - std::min(reserved, bytesInUse());
    if (size <= spare) {
        return true;
    }
    const MemoryUse card = memoryOfCard();
    return size - spare <= card.total - card.used;
}

// The thread that lets go last frees it, in its own stream, so each user must wait for its kernels before letting go.
class PooledMemory final : public DeviceMemory {
public:
    explicit PooledMemory(size_t size)
    {
        // The second try has what other streams had freed, but not yet handed back.
        for (int attempt = 0; attempt < 2; ++attempt) {
            const cudaError_t status =
                mayFit(size) ? cudaMallocAsync(&m_data, size, stream()) : cudaErrorMemoryAllocation;
            if (status != cudaErrorMemoryAllocation) {
                check(status, "allocating memory");
                return;
            }
            cudaGetLastError();
            releaseReserve();
        }
        const MemoryUse card = memoryOfCard();
        raiseGpuFault(GpuFault::OutOfMemory,
                      Error(phrase("the GPU has no room for another {} MB; {} of its {} MB are free", size / 1'000'000,
                                   (card.total - card.used) / 1'000'000, card.total / 1'000'000)));
    }
    ~PooledMemory() override { cudaFreeAsync(m_data, stream()); }
    PooledMemory(const PooledMemory&) = delete;
    PooledMemory& operator=(const PooledMemory&) = delete;

    std::byte* data() const override { return static_cast<std::byte*>(m_data); }
    void copyToHost(size_t offset, std::span<std::byte> destination) const override
    {
        constexpr const char* action = "copying from the GPU";
        check(
            cudaMemcpyAsync(destination.data(), data() + offset, destination.size(), cudaMemcpyDeviceToHost, stream()),
            action);
        check(cudaStreamSynchronize(stream()), action);
    }

private:
    void* m_data = nullptr;
};

} // namespace

Error tooLargeLaunch()
{
    return Error(phrase("the work is too large for one launch"));
}

void check(cudaError_t status, const char* action)
{
    if (status == cudaSuccess) {
        return;
    }
    const bool lost = !contextAnswers();
    cudaGetLastError(); // or the next launch would report it again
    const std::string message = phrase("CUDA failed ({}): {}", action, cudaGetErrorString(status));
    if (lost) {
        contextWasLost = true;
        raiseGpuFault(GpuFault::Lost, Error(message));
    }
    // A launch needs memory too, for its threads' stacks.
    if (status == cudaErrorMemoryAllocation) {
        raiseGpuFault(GpuFault::OutOfMemory, Error(message));
    }
    throw Error(message);
}

Error unavailable(const std::string& reason)
{
    return Error(phrase("CUDA is not available: {}", reason), Error::Kind::Unavailable);
}

int driverVersion()
{
    int version = 0;
    cudaDriverGetVersion(&version);
    return version;
}

cudaDeviceProp openCard()
{
    // Kernels would otherwise be loaded at their first launch, and those milliseconds would be timed as theirs.
    setenv("CUDA_MODULE_LOADING", "EAGER", 0);
    if (contextWasLost) {
        throw unavailable(phrase("the GPU stopped working, and is back once Warpbench is restarted"));
    }
    if (driverVersion() == 0) {
        throw unavailable(phrase("no NVIDIA driver was found"));
    }
    if (driverVersion() / 1000 < CUDART_VERSION / 1000) {
        throw unavailable(phrase("the NVIDIA driver is too old; version 580 or later is needed"));
    }
    const auto require = [](cudaError_t status) {
        if (status != cudaSuccess) {
            cudaGetLastError();
            throw unavailable(cudaGetErrorString(status));
        }
    };
    cudaDeviceProp properties{};
    require(cudaGetDeviceProperties(&properties, 0));
    if (10 * properties.major + properties.minor < 75) {
        throw unavailable(phrase("{} is older than compute capability 7.5", std::string(properties.name)));
    }
    // This fails on a card that is full, or that another process holds for itself.
    require(cudaSetDevice(0));
    contextWasMade = true;
    if (properties.memoryPoolsSupported == 0) {
        throw unavailable(phrase("{} has no memory pools", std::string(properties.name)));
    }
    // The pool keeps what is freed, so that a steady drag never asks the driver for memory.
    uint64_t keptBytes = properties.totalGlobalMem / 2;
    require(cudaMemPoolSetAttribute(pool(), cudaMemPoolAttrReleaseThreshold, &keptBytes));
    return properties;
}

bool isOpen()
{
    return contextWasMade;
}

std::unique_ptr<DeviceMemory> allocate(size_t size)
{
    return std::make_unique<PooledMemory>(size);
}

uint64_t bytesInUse()
{
    return figureOfPool(cudaMemPoolAttrUsedMemCurrent);
}

void releaseReserve()
{
    // The pool counts a block as free only once the host has seen its stream pass that point.
    check(cudaDeviceSynchronize(), "running kernels");
    check(cudaMemPoolTrimTo(pool(), 0), "releasing memory");
}

} // namespace warpbench::cuda
