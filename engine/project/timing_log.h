#pragma once

#include "project/frame.h"

#include <deque>

namespace warpbench {

struct KernelStatistics {
    std::string step;
    std::string kernel;
    std::string device;
    uint64_t runs = 0;
    double medianMilliseconds = 0; // of the latest runs
    double lastMilliseconds = 0;
};

// The times of each kernel of each step on each device, in the order in which they first ran.
class TimingLog {
public:
    void add(const std::string& device, const std::vector<StepTime>& times);
    void clear() { m_kernels.clear(); }
    void keepOnly(const std::vector<std::string>& steps);

    std::vector<KernelStatistics> statistics() const;
    // The CSV report.
    Table table() const;

private:
    struct Kernel {
        KernelStatistics statistics;
        std::deque<double> latest;
    };

    std::vector<Kernel> m_kernels;
};

} // namespace warpbench
