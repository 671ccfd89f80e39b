#include "core/message.h"
#include "device/backends.h"
#include "device/cuda_support.h"

#include <nvtx3/nvtx3.hpp>

#include <cstdlib>
#include <format>
#include <fstream>
#include <utility>

namespace warpbench {

Error cuda::tooLargeLaunch()
{
    return Error(phrase("the work is too large for one launch"));
}

void cuda::check(cudaError_t status, const char* action)
{
    if (status != cudaSuccess) {
        cudaGetLastError(); // or the next launch would report it again
        throw Error(phrase("CUDA failed ({}): {}", action, cudaGetErrorString(status)));
    }
}

cuda::Event::Event()
{
    cudaEvent_t event = nullptr;
    check(cudaEventCreate(&event), "creating an event");
    m_event.reset(event);
}

void cuda::Event::record()
{
    cudaEventRecord(m_event.get(), stream());
}

void cuda::Event::wait() const
{
    check(cudaEventSynchronize(m_event.get()), "waiting for an event");
}

double cuda::Event::millisecondsSince(const Event& start) const
{
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start.m_event.get(), m_event.get()), "reading a timer");
    return milliseconds;
}

namespace {

using cuda::check;
using cuda::stream;

class CudaMemory final : public DeviceMemory {
public:
    explicit CudaMemory(size_t size)
    {
        const cudaError_t status = cudaMallocAsync(&m_data, size, stream());
        if (status != cudaSuccess) {
            check(status, std::format("allocating {} MB on the GPU", size / 1'000'000).c_str());
        }
    }
    ~CudaMemory() override { cudaFreeAsync(m_data, stream()); }
    CudaMemory(const CudaMemory&) = delete;
    CudaMemory& operator=(const CudaMemory&) = delete;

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

class CudaDevice final : public Device {
public:
    explicit CudaDevice(const cudaDeviceProp& properties)
        : m_name(properties.name), m_processors(properties.multiProcessorCount), m_totalBytes(properties.totalGlobalMem)
    {
        // The pool keeps what is freed, so that a steady drag never asks the driver for memory.
        uint64_t keptBytes = properties.totalGlobalMem / 2;
        check(cudaDeviceGetDefaultMemPool(&m_pool, 0), "opening the memory pool");
        check(cudaMemPoolSetAttribute(m_pool, cudaMemPoolAttrReleaseThreshold, &keptBytes), "opening the memory pool");
    }

    Backend backend() const override { return Backend::Cuda; }
    std::string name() const override { return m_name; }
    size_t processors() const override { return m_processors; }
    std::string driver() const override
    {
        int version = 0;
        cudaDriverGetVersion(&version);
        std::string release;
        std::ifstream("/sys/module/nvidia/version") >> release;
        return std::format("{}{}CUDA {}.{}", release, release.empty() ? "" : ", ", version / 1000, version % 1000 / 10);
    }
    MemoryUse memory() const override
    {
        uint64_t used = 0;
        cudaMemPoolGetAttribute(m_pool, cudaMemPoolAttrUsedMemCurrent, &used);
        return {used, m_totalBytes};
    }

    const std::byte* readBytes(const Bytes& bytes) override
    {
        return bytes.device([this](std::span<const std::byte> source) {
            Timer& timer = nextTimer("copy to GPU", Activity::Transfer);
            timer.workload = {.bytes = source.size()};
            // Recorded twice, so that it can be read even where the allocation fails.
            timer.stop.record();
            const nvtx3::scoped_range range(timer.kernel);
            auto memory = std::make_unique<CudaMemory>(source.size());
            copyBytes({memory->data(), source.size()}, source);
            timer.stop.record();
            // Other threads, with other streams, may use the mirror at once.
            check(cudaStreamSynchronize(stream()), "copying to the GPU");
            return memory;
        });
    }
    void fillBytes(std::span<std::byte> destination, uint8_t value) override
    {
        check(cudaMemsetAsync(destination.data(), value, destination.size(), stream()), "clearing memory");
    }
    void copyBytes(std::span<std::byte> destination, std::span<const std::byte> source) override
    {
        check(cudaMemcpyAsync(destination.data(), source.data(), source.size(), cudaMemcpyDefault, stream()),
              "copying to the GPU");
    }

    void exclusiveScan(const char* kernel, std::span<uint32_t> counts) override { scan(kernel, counts); }
    void exclusiveScan(const char* kernel, std::span<uint64_t> counts) override { scan(kernel, counts); }
    void sortByKey(const char* kernel, Array<uint32_t>& keys, Array<uint32_t>& values, int keyBits) override
    {
        const KernelTimer timer(*this, kernel, {.items = keys.size()});
        cuda::sortByKey(*this, keys, values, keyBits);
    }
    void sortByKey(const char* kernel, Array<uint64_t>& keys, Array<uint32_t>& values, int keyBits) override
    {
        const KernelTimer timer(*this, kernel, {.items = keys.size()});
        cuda::sortByKey(*this, keys, values, keyBits);
    }

protected:
    Bytes allocateBytes(size_t size) override
    {
        return {std::unique_ptr<DeviceMemory>(std::make_unique<CudaMemory>(size)), size};
    }

    void startTimer(const char* kernel) override
    {
        const size_t index = m_timersInUse;
        nvtxRangePushA(kernel);
        nextTimer(kernel, Activity::Compute);
        m_running = index;
    }
    void stopTimer(const Workload& workload) override
    {
        Timer& timer = m_timers[m_running.value_or(0)];
        timer.stop.record();
        timer.workload = workload;
        m_running.reset();
        nvtxRangePop();
    }
    // Events are only recorded while kernels are started, and read here, so timing never stalls the stream.
    std::vector<KernelTime> waitForTimers() override
    {
        const std::span timers(m_timers.data(), std::exchange(m_timersInUse, 0));
        m_end.record();
        check(cudaStreamSynchronize(stream()), "running kernels");
        const double now = clockMilliseconds();
        std::vector<KernelTime> times;
        for (const Timer& timer : timers) {
            times.push_back({timer.kernel, timer.stop.millisecondsSince(timer.start),
                             now - m_end.millisecondsSince(timer.start), timer.workload, timer.activity});
            if (timer.within) {
                times[*timer.within].milliseconds -= times.back().milliseconds;
            }
        }
        return times;
    }

private:
    struct Timer {
        const char* kernel = nullptr;
        Activity activity = Activity::Compute;
        Workload workload;
        std::optional<size_t> within; // the kernel that a transfer interrupted, and is no part of
        cuda::Event start;
        cuda::Event stop;
    };

    Timer& nextTimer(const char* kernel, Activity activity)
    {
        if (m_timersInUse == m_timers.size()) {
            m_timers.emplace_back();
        }
        Timer& timer = m_timers[m_timersInUse++];
        timer.kernel = kernel;
        timer.activity = activity;
        timer.within = m_running;
        timer.start.record();
        return timer;
    }

    template <class Count>
    void scan(const char* kernel, std::span<Count> counts)
    {
        const KernelTimer timer(*this, kernel, {counts.size(), 2 * counts.size_bytes()});
        cuda::exclusiveScan(*this, counts);
    }

    std::string m_name;
    size_t m_processors;
    uint64_t m_totalBytes;
    cudaMemPool_t m_pool = nullptr;
    cuda::Event m_end;
    std::optional<size_t> m_running;
    std::vector<Timer> m_timers;
    size_t m_timersInUse = 0;
};

Error unavailable(const std::string& reason)
{
    return Error(phrase("CUDA is not available: {}", reason), Error::Kind::Unavailable);
}

} // namespace

std::unique_ptr<Device> openCudaDevice()
{
    // Kernels would otherwise be loaded at their first launch, and those milliseconds would be timed as theirs.
    setenv("CUDA_MODULE_LOADING", "EAGER", 0);
    int driver = 0;
    cudaDriverGetVersion(&driver);
    if (driver == 0) {
        throw unavailable(phrase("no NVIDIA driver was found"));
    }
    if (driver / 1000 < CUDART_VERSION / 1000) {
        throw unavailable(phrase("the NVIDIA driver is too old; version 580 or later is needed"));
    }
    cudaDeviceProp properties{};
    if (const cudaError_t status = cudaGetDeviceProperties(&properties, 0); status != cudaSuccess) {
        throw unavailable(cudaGetErrorString(status));
    }
    if (10 * properties.major + properties.minor < 75) {
        throw unavailable(phrase("{} is older than compute capability 7.5", std::string(properties.name)));
    }
    return std::make_unique<CudaDevice>(properties);
}

} // namespace warpbench
