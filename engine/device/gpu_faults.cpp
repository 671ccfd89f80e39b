#include "device/gpu_faults.h"

#include <mutex>

namespace warpbench {
namespace {

std::mutex listening;
std::list<GpuWatch::Listener> listeners;

} // namespace

void raiseGpuFault(GpuFault fault, const Error& error)
{
    const std::scoped_lock lock(listening);
    for (const GpuWatch::Listener& listener : listeners) {
        listener(fault, error);
    }
    throw Error(error);
}

GpuWatch::GpuWatch(Listener listener)
{
    const std::scoped_lock lock(listening);
    m_listener = listeners.insert(listeners.end(), std::move(listener));
}

GpuWatch::~GpuWatch()
{
    const std::scoped_lock lock(listening);
    listeners.erase(m_listener);
}

} // namespace warpbench
