#pragma once

#include "project/timing_log.h"
#include "render/chart.h"

namespace warpbench {

// A bar for the median of each of the slowest kernels, the slowest on top.
void plotTimings(ChartGrid& grid, std::vector<KernelStatistics> kernels, size_t mostBars);

} // namespace warpbench
