#pragma once

#include "core/progress.h"
#include "project/sweep.h"
#include "project/timing_log.h"

namespace warpbench {

// What a timed sweep can vary besides parameters: `block-size`, and the CPU's `threads`.
const std::vector<Parameter>& launchSettings();

struct SweepPlan {
    std::vector<std::string> varied; // each as parseSweep() takes it
    int warmUp = 2;
    int repeats = 10;
    // Quantities to add to the report, such as "measure.volume".
    std::vector<std::string> reported;
};

struct SweepPoint {
    std::vector<Assignment> assignments;
    // Of the steps that the sweep affects. The last is their sum, with "total" for its step and kernel.
    std::vector<KernelStatistics> kernels;
    // What those steps found, as STEP.QUANTITY.
    std::map<std::string, double> quantities;
};

// Each repeat runs the affected steps afresh; those before them run only once. The timed runs are also added to
// `everyRun`.
std::vector<SweepPoint> runSweep(const Project& project, Device& device, const SweepPlan& plan,
                                 const Progress& progress = {}, TimingLog* everyRun = nullptr);

// The CSV report: a row for each point and kernel.
Table sweepTable(const std::vector<SweepPoint>& points, const std::vector<std::string>& reported);

struct Slowdown {
    std::string what;
    double baselineMilliseconds;
    double milliseconds;
};

struct BaselineCheck {
    size_t compared = 0;
    size_t unmatched = 0; // rows that the baseline lacks
    std::vector<Slowdown> slowdowns;
};

// Against an earlier report of a sweep or of timings. A row is slower where its median has grown by more than
// `tolerance`, a share, and by more than a timer's noise.
BaselineCheck checkBaseline(const std::vector<SweepPoint>& points, const Table& baseline, double tolerance);

} // namespace warpbench
