#pragma once

#include "device/device.h"
#include "device/gpu_faults.h"

#include <QtEnvironmentVariables>

#include <atomic>
#include <cstring>

namespace warpbench::test {

// Fails as a card does, on a machine that has none. It holds a megabyte, and runs no kernel but a scan of address 0,
// after which nothing on it can be read.
class PretendGpu final : public Device {
public:
    // Real kernels would take its memory for the card's, and fault there. So a real card is hidden, and must not have
    // been opened.
    PretendGpu()
    {
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        if (openDevice(DeviceChoice::Auto)->isCuda()) {
            throw std::logic_error("a pretend GPU cannot work beside a real one");
        }
    }

    Backend backend() const override { return Backend::Cuda; }
    std::string name() const override { return "a pretend GPU"; }
    size_t processors() const override { return 1; }
    std::string driver() const override { return "none"; }
    MemoryUse memory() const override { return {0, capacity}; }

    const std::byte* readBytes(const Bytes& bytes) override { return bytes.host(); }
    void fillBytes(std::span<std::byte> destination, uint8_t value) override
    {
        std::memset(destination.data(), value, destination.size());
    }
    void copyBytes(std::span<std::byte> destination, std::span<const std::byte> source) override
    {
        std::ranges::copy(source, destination.begin());
    }
    void exclusiveScan(const char* /*kernel*/, std::span<uint32_t> /*counts*/) override { *m_lost = true; }
    void exclusiveScan(const char* /*kernel*/, std::span<uint64_t> /*counts*/) override { *m_lost = true; }
    void sortByKey(const char* /*kernel*/, Array<uint32_t>& /*keys*/, Array<uint32_t>& /*values*/,
                   int /*keyBits*/) override
    {
    }
    void sortByKey(const char* /*kernel*/, Array<uint64_t>& /*keys*/, Array<uint32_t>& /*values*/,
                   int /*keyBits*/) override
    {
    }

protected:
    Bytes allocateBytes(size_t size) override
    {
        check(*m_lost);
        if (size > capacity) {
            raiseGpuFault(GpuFault::OutOfMemory, Error("the GPU has no room"));
        }
        return {std::unique_ptr<DeviceMemory>(std::make_unique<Memory>(size, m_lost)), size};
    }
    void startTimer(const char* /*kernel*/) override {}
    void stopTimer(const Workload& /*workload*/) override {}
    std::vector<KernelTime> waitForTimers() override
    {
        check(*m_lost);
        return {};
    }

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    static constexpr size_t capacity = size_t{1} << 20;

    static void check(bool lost)
    {
        if (lost) {
            raiseGpuFault(GpuFault::Lost, Error("CUDA failed: an illegal memory access was encountered"));
        }
    }

    class Memory final : public DeviceMemory {
    public:
        Memory(size_t size, Flag lost) : m_bytes(size), m_lost(std::move(lost)) {}

        std::byte* data() const override { return m_bytes.data(); }
        void copyToHost(size_t offset, std::span<std::byte> destination) const override
        {
            check(*m_lost);
            std::memcpy(destination.data(), data() + offset, destination.size());
        }

    private:
        mutable std::vector<std::byte> m_bytes;
        Flag m_lost;
    };

    Flag m_lost = std::make_shared<std::atomic<bool>>(false);
};

} // namespace warpbench::test
