#include "device/device.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"
#include "device/backends.h"
#include "device/gpu_faults.h"

#include <bit>
#include <chrono>
#include <mutex>
#include <utility>

namespace warpbench {

double clockMilliseconds()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Device::setBlockSize(std::optional<unsigned> size)
{
    if (size && (!std::has_single_bit(*size) || *size < 32 || *size > 1024)) {
        throw Error(phrase("block-size takes a power of two from 32 to 1024, not {}", *size), Error::Kind::Usage);
    }
    m_blockSize = size;
}

Bytes Device::allocateCounted(size_t size)
{
    Bytes bytes = allocateBytes(size);
    m_touched.emplace_back(bytes.writable(), size);
    return bytes;
}

const std::byte* Device::readCounted(const Bytes& bytes)
{
    return m_touched.emplace_back(readBytes(bytes), bytes.size()).first;
}

uint64_t Device::takeFootprint()
{
    std::ranges::sort(m_touched);
    uint64_t bytes = 0;
    for (size_t index = 0; index < m_touched.size(); ++index) {
        bytes += index > 0 && m_touched[index] == m_touched[index - 1] ? 0 : m_touched[index].second;
    }
    m_touched.clear();
    return bytes;
}

std::vector<KernelTime> Device::finish()
{
    m_touched.clear();
    std::vector<KernelTime> totals;
    for (KernelTime& time : waitForTimers()) {
        const auto total = std::ranges::find(totals, time.kernel, &KernelTime::kernel);
        if (total == totals.end()) {
            totals.push_back(std::move(time));
        } else {
            total->milliseconds += time.milliseconds;
            total->workload.items += time.workload.items;
            total->workload.bytes += time.workload.bytes;
            total->workload.estimated = total->workload.estimated || time.workload.estimated;
        }
    }
    return totals;
}

void Device::abandon()
{
    try {
        waitForTimers();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the first fault has been reported
    }
}

KernelTimer::KernelTimer(Device& device, const char* kernel, const Workload& workload)
    : m_device(device), m_workload(workload)
{
    if (m_device.m_timerDepth == 0) {
        m_device.startTimer(kernel);
        m_device.m_largestLaunch = 0;
    }
    m_device.m_largestLaunch = std::max(m_device.m_largestLaunch, workload.items);
    ++m_device.m_timerDepth;
}

KernelTimer::~KernelTimer()
{
    if (--m_device.m_timerDepth == 0) {
        const uint64_t footprint = m_device.takeFootprint();
        const bool estimated = m_workload.bytes == 0;
        m_device.stopTimer({m_workload.items > 0 ? m_workload.items : m_device.m_largestLaunch,
                            estimated ? footprint : m_workload.bytes, estimated});
    }
}

const char* nameOf(Backend backend)
{
    return backend == Backend::Cuda ? "cuda" : "cpu";
}

DeviceChoice deviceChoiceNamed(const std::string& name)
{
    const std::vector<std::string> names = {"auto", "cpu", "cuda"};
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw Error(noSuchName(phrase("device"), name, names), Error::Kind::Usage);
    }
    return static_cast<DeviceChoice>(found - names.begin());
}

#ifndef WARPBENCH_CUDA
std::unique_ptr<Device> openCudaDevice()
{
    throw Error(phrase("CUDA is not available: this build has it switched off"), Error::Kind::Unavailable);
}

bool hasCudaDriver()
{
    return false;
}

void probeGpu() {}
#endif

std::unique_ptr<Device> openDevice(DeviceChoice choice, std::vector<std::string>* warnings)
{
    if (choice != DeviceChoice::Cpu) {
        try {
            return openCudaDevice();
        } catch (const Error& error) {
            if (choice == DeviceChoice::Cuda) {
                throw;
            }
            if (warnings != nullptr && hasCudaDriver()) {
                warnings->push_back(phrase("{}; the CPU is used instead", error.what()));
            }
        }
    }
    return openCpuDevice();
}

double memoryBandwidth(Backend backend)
{
    static std::mutex mutex;
    static double measured[2] = {};
    const std::scoped_lock lock(mutex);
    double& best = measured[static_cast<int>(backend)];
    if (best == 0) {
        const bool cuda = backend == Backend::Cuda;
        const std::unique_ptr<Device> device = cuda ? openCudaDevice() : openCpuDevice();
        // Several times any cache, and long enough for a launch's cost not to count.
        const size_t size = std::min<size_t>(device->memory().total / 32, size_t{cuda ? 512U : 192U} << 20);
        const Array<std::byte> from = device->allocateZeroed<std::byte>(size);
        Array<std::byte> to = device->allocate<std::byte>(size);
        for (int run = 0; run < (cuda ? 20 : 4); ++run) {
            {
                const KernelTimer timer(*device, "measure bandwidth");
                device->copyBytes(to.writable(), device->read(from));
            }
            best = std::max(best, 2e3 * static_cast<double>(size) / device->finish().front().milliseconds);
        }
    }
    return best;
}

} // namespace warpbench
