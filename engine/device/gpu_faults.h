#pragma once

#include "core/error.h"

#include <functional>
#include <list>

namespace warpbench {

// The card's memory and its context serve the whole process, so these faults concern more than the work that met them.
enum class GpuFault {
    OutOfMemory,
    Lost, // with all that was on it, until the process ends
};

// Tells each GpuWatch, and throws `error`.
[[noreturn]] void raiseGpuFault(GpuFault fault, const Error& error);

// Waits for the card to answer, if this process has opened it. Any thread may call it, and it throws as any work would.
void probeGpu();

// Hears of faults for as long as it lives, on the thread that meets them.
class GpuWatch {
public:
    using Listener = std::function<void(GpuFault, const Error&)>;

    explicit GpuWatch(Listener listener);
    ~GpuWatch();
    GpuWatch(const GpuWatch&) = delete;
    GpuWatch& operator=(const GpuWatch&) = delete;

private:
    std::list<Listener>::iterator m_listener;
};

} // namespace warpbench
