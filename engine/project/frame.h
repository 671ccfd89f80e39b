#pragma once

#include "core/data.h"
#include "core/error.h"
#include "device/device.h"

#include <map>

namespace warpbench {

struct StepTime {
    std::string step;
    std::string kernel;
    double milliseconds = 0;
    double start = 0; // by clockMilliseconds()
    Workload workload;
    Activity activity = Activity::Compute;

    static StepTime of(const std::string& step, const KernelTime& time)
    {
        return {step, time.kernel, time.milliseconds, time.start, time.workload, time.activity};
    }
};

// One pass over a project. Its results are finished and constant, so any thread may read them.
struct Frame {
    // Datasets and steps by name. A step is absent where it, or one before it, failed or was not wanted.
    std::map<std::string, DataPointer> results;
    std::map<std::string, Error> errors;
    // Of the kernels that ran for this frame.
    std::vector<StepTime> times;
    // Below 1 while a step is still refining its result.
    double completion = 1;

    DataPointer result(const std::string& name) const
    {
        const auto found = results.find(name);
        return found == results.end() ? nullptr : found->second;
    }
};

} // namespace warpbench
