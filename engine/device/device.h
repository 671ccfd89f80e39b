#pragma once

#include "core/column.h"

#include <optional>
#include <string>

namespace warpbench {

enum class Backend { Cpu, Cuda };
enum class DeviceChoice { Auto, Cpu, Cuda };

enum class Activity { Compute, Transfer, Draw };

// What a kernel gets through. Whatever it leaves at 0 is estimated: the items as those of its largest launch, and
// the bytes as the size of the arrays that were read or allocated for it.
struct Workload {
    uint64_t items = 0;
    uint64_t bytes = 0; // read and written
    bool estimated = false;
};

struct KernelTime {
    std::string kernel;
    double milliseconds = 0;
    double start = 0; // by clockMilliseconds()
    Workload workload;
    Activity activity = Activity::Compute;
};

// A steady clock that all threads share.
double clockMilliseconds();

struct MemoryUse {
    uint64_t used = 0; // by this program
    uint64_t total = 0;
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
    // The driver's version, or the processor's model and vector instructions.
    virtual std::string driver() const = 0;
    // Any thread may ask.
    virtual MemoryUse memory() const = 0;

    // The threads in a block of forEach(), reduce() and the deformers; on the CPU, the least items in a task.
    // With none, each kernel has its own. It must be a power of two from 32 to 1024, and changes no result.
    void setBlockSize(std::optional<unsigned> size);
    unsigned blockSizeOr(size_t usual) const { return m_blockSize.value_or(static_cast<unsigned>(usual)); }

    // Uninitialised and pooled. Kernels fill it through writable().
    template <class T>
    Array<T> allocate(size_t count)
    {
        return count == 0 ? Array<T>() : Array<T>(allocateCounted(count * sizeof(T)));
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
        return {reinterpret_cast<const T*>(readCounted(array.bytes())), array.size()};
    }
    ColumnView read(const Column& column)
    {
        return column.view(readCounted(column.values), read(column.missing).data());
    }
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
    virtual void stopTimer(const Workload& workload) = 0;
    virtual std::vector<KernelTime> waitForTimers() = 0;

private:
    friend class KernelTimer;

    Bytes allocateCounted(size_t size);
    const std::byte* readCounted(const Bytes& bytes);
    uint64_t takeFootprint();

    std::optional<unsigned> m_blockSize;
    int m_timerDepth = 0;
    uint64_t m_largestLaunch = 0;
    // The blocks that were read or allocated since the last timer stopped, with their sizes.
    std::vector<std::pair<const std::byte*, size_t>> m_touched;
};

// Times the work started in its lifetime under one name, which also labels an NVTX range. Inside another
// timer it does nothing, so several small launches can be reported, and paid for, as one.
class KernelTimer {
public:
    KernelTimer(Device& device, const char* kernel, const Workload& workload = {});
    ~KernelTimer();
    KernelTimer(const KernelTimer&) = delete;
    KernelTimer& operator=(const KernelTimer&) = delete;

private:
    Device& m_device;
    Workload m_workload;
};

// "cpu" or "cuda".
const char* nameOf(Backend backend);

// From "auto", "cpu" or "cuda"; anything else throws a usage error.
DeviceChoice deviceChoiceNamed(const std::string& name);

// Auto takes CUDA where it works. Asking for CUDA where it does not throws an Unavailable error that says why.
// Where Auto passes over a GPU that has a driver, it adds the reason to `warnings`.
std::unique_ptr<Device> openDevice(DeviceChoice choice, std::vector<std::string>* warnings = nullptr);

// Bytes read and written in a second by the best of a few large copies. It is measured once for each back end.
double memoryBandwidth(Backend backend);

} // namespace warpbench
