#pragma once

#include "project/sweep_run.h"
#include "render/chart.h"

namespace warpbench {

// A bar for the median of each of the slowest kernels, the slowest on top.
void plotTimings(ChartGrid& grid, std::vector<KernelStatistics> kernels, size_t mostBars);

// A line for the latest runs of each of the slowest kernels.
void plotHistory(ChartGrid& grid, std::vector<KernelStatistics> kernels);

// A quantity, or with none the times of the slowest kernels, against the first thing that was varied. Where more
// were varied, there is a line for each of their combinations.
void plotSweep(ChartGrid& grid, const std::vector<SweepPoint>& points, const std::string& quantity);

} // namespace warpbench
