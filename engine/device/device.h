#pragma once

#include "core/column.h"

#include <string>

namespace warpbench {

enum class Backend { Cpu, Cuda };
enum class DeviceChoice { Auto, Cpu, Cuda };

struct KernelTime {
    std::string kernel;
    double milliseconds = 0;
};

// Where kernels run, with its memory and timers. One thread at a time uses a Device; its work runs in order,
// and on CUDA in that thread's own stream. Other threads may read results once finish() has returned.
// Kernels are started by forEach() in device/launch.h and reduce() in device/reduce.h.
class Device {
public:
    virtual ~Device() = default;

    virtual Backend backend() const = 0;
    bool isCuda() const { return backend() == Backend::Cuda; }
    // The card's or processor's description.
    virtual std::string name() const = 0;
    // Multiprocessors, or threads.
    virtual size_t processors() const = 0;

    // Uninitialised and pooled. Kernels fill it through writable().
    template <class T>
    Array<T> allocate(size_t count)
    {
        return count == 0 ? Array<T>() : Array<T>(allocateBytes(count * sizeof(T)));
    }
    template <class T>
    Array<T> allocateZeroed(size_t count)
    {
        Array<T> array = allocate<T>(count);
        fillBytes(std::as_writable_bytes(array.writable()), 0);
        return array;
    }
    // A few values for the next kernels, sent without waiting.
    template <class T>
    Array<T> upload(const std::vector<T>& values)
    {
        Array<T> array = allocate<T>(values.size());
        copyBytes(std::as_writable_bytes(array.writable()), std::as_bytes(std::span(values)));
        return array;
    }

    // The elements where kernels can read them, mirrored once if they were made on the other side.
    template <class T>
    std::span<const T> read(const Array<T>& array)
    {
        return {reinterpret_cast<const T*>(readBytes(array.bytes())), array.size()};
    }
    ColumnView read(const Column& column) { return column.view(readBytes(column.values), read(column.missing).data()); }
    virtual const std::byte* readBytes(const Bytes& bytes) = 0;

    virtual void fillBytes(std::span<std::byte> destination, uint8_t value) = 0;
    // From this device's memory or the host's.
    virtual void copyBytes(std::span<std::byte> destination, std::span<const std::byte> source) = 0;

    // Replaces each count by the sum of those before it. With a spare element at the end, that becomes the total.
    virtual void exclusiveScan(const char* kernel, std::span<uint32_t> counts) = 0;
    virtual void exclusiveScan(const char* kernel, std::span<uint64_t> counts) = 0;
    // A stable sort of both arrays by the keys, which are below 2^keyBits. The arrays may be replaced.
    virtual void sortByKey(const char* kernel, Array<uint32_t>& keys, Array<uint32_t>& values, int keyBits) = 0;
    virtual void sortByKey(const char* kernel, Array<uint64_t>& keys, Array<uint32_t>& values, int keyBits) = 0;

    // Waits for the work so far, and hands over the time of each kernel since the last call, summed by name.
    std::vector<KernelTime> finish();
    // The same after a fault, when the times and any further error are of no interest.
    void abandon();

protected:
    virtual Bytes allocateBytes(size_t size) = 0;
    virtual void startTimer(const char* kernel) = 0;
    virtual void stopTimer() = 0;
    virtual std::vector<KernelTime> waitForTimers() = 0;

private:
    friend class KernelTimer;
    int m_timerDepth = 0;
};

// Times the work started in its lifetime under one name, which also labels an NVTX range. Inside another
// timer it does nothing, so several small launches can be reported, and paid for, as one.
class KernelTimer {
public:
    KernelTimer(Device& device, const char* kernel);
    ~KernelTimer();
    KernelTimer(const KernelTimer&) = delete;
    KernelTimer& operator=(const KernelTimer&) = delete;

private:
    Device& m_device;
};

// "cpu" or "cuda".
const char* nameOf(Backend backend);

// From "auto", "cpu" or "cuda"; anything else throws a usage error.
DeviceChoice deviceChoiceNamed(const std::string& name);

// Auto takes CUDA where it works. Asking for CUDA where it does not throws an Unavailable error that says why.
std::unique_ptr<Device> openDevice(DeviceChoice choice);

} // namespace warpbench
