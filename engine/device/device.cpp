#include "device/device.h"

#include "core/error.h"
#include "core/text.h"
#include "device/backends.h"

namespace warpbench {

std::vector<KernelTime> Device::finish()
{
    std::vector<KernelTime> totals;
    for (KernelTime& time : waitForTimers()) {
        const auto total = std::ranges::find(totals, time.kernel, &KernelTime::kernel);
        if (total == totals.end()) {
            totals.push_back(std::move(time));
        } else {
            total->milliseconds += time.milliseconds;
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

KernelTimer::KernelTimer(Device& device, const char* kernel) : m_device(device)
{
    if (m_device.m_timerDepth == 0) {
        m_device.startTimer(kernel);
    }
    ++m_device.m_timerDepth;
}

KernelTimer::~KernelTimer()
{
    if (--m_device.m_timerDepth == 0) {
        m_device.stopTimer();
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
        throw Error(noSuchName("device", name, names), Error::Kind::Usage);
    }
    return static_cast<DeviceChoice>(found - names.begin());
}

#ifndef WARPBENCH_CUDA
std::unique_ptr<Device> openCudaDevice()
{
    throw Error("CUDA is not available: this build has it switched off", Error::Kind::Unavailable);
}
#endif

std::unique_ptr<Device> openDevice(DeviceChoice choice)
{
    if (choice != DeviceChoice::Cpu) {
        try {
            return openCudaDevice();
        } catch (const Error&) {
            if (choice == DeviceChoice::Cuda) {
                throw;
            }
        }
    }
    return openCpuDevice();
}

} // namespace warpbench
