#include "device/backends.h"
#include "device/cuda_context.h"
#include "device/gpu_faults.h"

#include <nvtx3/nvtx3.hpp>

#include <atomic>
#include <format>
#include <fstream>
#include <utility>

namespace warpbench {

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

class CudaDevice final : public Device {
public:
    explicit CudaDevice(const cudaDeviceProp& properties)
        : m_name(properties.name), m_processors(properties.multiProcessorCount), m_totalBytes(properties.totalGlobalMem)
    {
    }

    Backend backend() const override { return Backend::Cuda; }
    std::string name() const override { return m_name; }
    size_t processors() const override { return m_processors; }
    std::string driver() const override
    {
        const int version = cuda::driverVersion();
        std::string release;
        std::ifstream("/sys/module/nvidia/version") >> release;
        return std::format("{}{}CUDA {}.{}", release, release.empty() ? "" : ", ", version / 1000, version % 1000 / 10);
    }
    MemoryUse memory() const override { return {cuda::bytesInUse(), m_totalBytes}; }

    const std::byte* readBytes(const Bytes& bytes) override
    {
        return bytes.device([this](std::span<const std::byte> source) {
            Timer& timer = nextTimer("copy to GPU", Activity::Transfer);
            timer.workload = {.bytes = source.size()};
            // Recorded twice, so that it can be read even where the allocation fails.
            timer.stop.record();
            const nvtx3::scoped_range range(timer.kernel);
            std::unique_ptr<DeviceMemory> memory = cuda::allocate(source.size());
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
    Bytes allocateBytes(size_t size) override { return {cuda::allocate(size), size}; }

    void startTimer(const char* kernel) override
    {
        const size_t index = m_timersInUse;
        nextTimer(kernel, Activity::Compute);
        nvtxRangePushA(kernel);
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
    cuda::Event m_end;
    std::optional<size_t> m_running;
    std::vector<Timer> m_timers;
    size_t m_timersInUse = 0;
};

} // namespace

void probeGpu()
{
    if (cuda::isOpen()) {
        // An event needs no multiprocessor, so it passes while other streams keep them all busy.
        cuda::Event event;
        event.record();
        event.wait();
    }
}

bool hasCudaDriver()
{
    return cuda::driverVersion() != 0;
}

std::unique_ptr<Device> openCudaDevice()
{
    auto device = std::make_unique<CudaDevice>(cuda::openCard());
    // Only a launch tells whether this build has code for the card.
    static std::atomic<bool> kernelsRun = false;
    if (!kernelsRun) {
        try {
            device->exclusiveScan("first kernel", device->allocateZeroed<uint32_t>(2).writable());
            device->finish();
        } catch (const Error& error) {
            throw cuda::unavailable(error.what());
        }
        kernelsRun = true;
    }
    return device;
}

} // namespace warpbench
