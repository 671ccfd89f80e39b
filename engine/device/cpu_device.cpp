#include "core/host_memory.h"
#include "device/backends.h"
#include "device/cpu_sort.h"
#include "device/parallel.h"

#include <cstring>
#include <deque>
#include <format>
#include <fstream>
#include <mutex>
#include <numeric>
#include <utility>

namespace warpbench {
namespace {

// Keeps the last few large blocks, because each move of a slider asks for the same sizes again and
// fresh pages cost more than most kernels.
class BlockPool : public std::enable_shared_from_this<BlockPool> {
public:
    Bytes take(size_t size)
    {
        if (size < smallestKept) {
            return Bytes(size);
        }
        Bytes block = reuse(size);
        if (block.empty()) {
            block = allocate(size + size / 16);
        }
        const auto giveBack = [pool = weak_from_this(), block](void*) {
            if (const auto alive = pool.lock()) {
                alive->keep(block);
            }
        };
        return {std::shared_ptr<void>(block.writable(), giveBack), size};
    }

private:
    static constexpr size_t smallestKept = size_t{256} << 10;
    static constexpr size_t mostBlocks = 24;
    static constexpr size_t mostBytes = size_t{2} << 30;

    Bytes allocate(size_t size)
    {
        try {
            return Bytes(size);
        } catch (const std::bad_alloc&) {
            const std::scoped_lock lock(m_mutex);
            m_blocks.clear();
            m_keptBytes = 0;
        }
        return Bytes(size);
    }

    Bytes reuse(size_t size)
    {
        const std::scoped_lock lock(m_mutex);
        const auto fitting = std::ranges::find_if(
            m_blocks, [size](const Bytes& block) { return block.size() >= size && block.size() <= size + size / 4; });
        if (fitting == m_blocks.end()) {
            return {};
        }
        Bytes block = *fitting;
        m_keptBytes -= block.size();
        m_blocks.erase(fitting);
        return block;
    }

    void keep(const Bytes& block)
    {
        const std::scoped_lock lock(m_mutex);
        m_blocks.push_front(block);
        m_keptBytes += block.size();
        while (m_blocks.size() > mostBlocks || m_keptBytes > mostBytes) {
            m_keptBytes -= m_blocks.back().size();
            m_blocks.pop_back();
        }
    }

    std::mutex m_mutex;
    std::deque<Bytes> m_blocks;
    size_t m_keptBytes = 0;
};

class CpuDevice final : public Device {
public:
    Backend backend() const override { return Backend::Cpu; }
    std::string name() const override
    {
        return std::format("CPU ({} thread{})", processors(), processors() == 1 ? "" : "s");
    }
    size_t processors() const override { return hostThreads(); }
    std::string driver() const override
    {
        constexpr const char* levels[] = {"baseline instructions", "AVX2", "AVX-512"};
        std::string model;
        std::ifstream facts("/proc/cpuinfo");
        for (std::string line; model.empty() && std::getline(facts, line);) {
            model = line.starts_with("model name") ? line.substr(line.find(':') + 2) + ", " : "";
        }
        return model + levels[static_cast<int>(simd::levelOfThisProcessor())];
    }
    MemoryUse memory() const override { return {residentHostMemory(), totalHostMemory()}; }

    const std::byte* readBytes(const Bytes& bytes) override { return bytes.host(); }
    void fillBytes(std::span<std::byte> destination, uint8_t value) override
    {
        parallelFor(destination.size(), bytesPerTask,
                    [&](size_t begin, size_t end) { std::memset(&destination[begin], value, end - begin); });
    }
    void copyBytes(std::span<std::byte> destination, std::span<const std::byte> source) override
    {
        parallelFor(source.size(), bytesPerTask,
                    [&](size_t begin, size_t end) { std::memcpy(&destination[begin], &source[begin], end - begin); });
    }

    void exclusiveScan(const char* kernel, std::span<uint32_t> counts) override { scan(kernel, counts); }
    void exclusiveScan(const char* kernel, std::span<uint64_t> counts) override { scan(kernel, counts); }
    void sortByKey(const char* kernel, Array<uint32_t>& keys, Array<uint32_t>& values, int /*keyBits*/) override
    {
        sort(kernel, keys.writable(), values);
    }
    void sortByKey(const char* kernel, Array<uint64_t>& keys, Array<uint32_t>& values, int /*keyBits*/) override
    {
        sort(kernel, keys.writable(), values);
    }

protected:
    Bytes allocateBytes(size_t size) override { return m_pool->take(size); }
    void startTimer(const char* kernel) override { m_times.push_back({kernel, 0, clockMilliseconds()}); }
    void stopTimer(const Workload& workload) override
    {
        m_times.back().milliseconds = clockMilliseconds() - m_times.back().start;
        m_times.back().workload = workload;
    }
    std::vector<KernelTime> waitForTimers() override { return std::exchange(m_times, {}); }

private:
    static constexpr size_t bytesPerTask = size_t{4} << 20;

    template <class Count>
    void scan(const char* kernel, std::span<Count> counts)
    {
        const KernelTimer timer(*this, kernel, {counts.size(), 2 * counts.size_bytes()});
        std::exclusive_scan(counts.begin(), counts.end(), counts.begin(), Count{0});
    }

    template <class Key>
    void sort(const char* kernel, std::span<Key> keys, Array<uint32_t>& values)
    {
        const KernelTimer timer(*this, kernel, {.items = keys.size()});
        Array<Key> spareKeys = allocate<Key>(keys.size());
        Array<uint32_t> spareValues = allocate<uint32_t>(keys.size());
        sortOnHost<Key>({keys, values.writable()}, {spareKeys.writable(), spareValues.writable()});
    }

    std::shared_ptr<BlockPool> m_pool = std::make_shared<BlockPool>();
    std::vector<KernelTime> m_times;
};

} // namespace

std::unique_ptr<Device> openCpuDevice()
{
    return std::make_unique<CpuDevice>();
}

} // namespace warpbench
