#pragma once

#include "project/frame.h"

#include <deque>

namespace warpbench {

struct Project;

// The value that this share of the times do not exceed, interpolated as numpy.percentile does.
double percentileOf(std::vector<double> times, double share);

struct KernelStatistics {
    std::string step;
    std::string kernel;
    std::string device;
    Activity activity = Activity::Compute;
    uint64_t runs = 0;
    // The rest is of the latest runs.
    std::vector<double> history;
    double medianMilliseconds = 0;
    double lastMilliseconds = 0;
    double p95Milliseconds = 0;
    // Medians of each run's own rate, since the work may change between runs. NaN where the work is not known.
    double itemsPerSecond = 0;
    double bytesPerSecond = 0;
    bool bytesEstimated = false;

    // How its times were taken: "CUDA events", "OpenGL timer query" or "host clock".
    const char* method() const;
};

// The times of each kernel of each step on each device, in the order in which they first ran.
class TimingLog {
public:
    // The step that the 3D view's transfers and drawing are listed under. No item can have this name.
    static constexpr const char* viewStep = "/view";

    // The kernels of one frame.
    void add(const std::string& device, const std::vector<StepTime>& times);
    // What the view did with the frames so far.
    void addViewTimes(const std::string& device, const std::vector<StepTime>& times);
    void clear() { *this = {}; }
    void keepOnly(const std::vector<std::string>& steps);

    std::vector<KernelStatistics> statistics() const;
    // The last frame in which a kernel ran, up to the end of its first drawing.
    std::vector<StepTime> lastFrame() const;

    // The CSV report. It names the devices, with their measured bandwidth, and the project's parameters.
    Table table(const Project& project) const;
    // The latest events in the Trace Event Format, which Perfetto opens.
    std::string trace() const;

private:
    struct Kernel {
        KernelStatistics statistics;
        std::deque<StepTime> latest;
    };

    void record(const std::string& device, const StepTime& time);

    std::vector<Kernel> m_kernels;
    std::vector<StepTime> m_lastKernels;
    std::vector<StepTime> m_viewSinceThen;
};

} // namespace warpbench
