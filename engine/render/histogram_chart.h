#pragma once

#include "core/statistics.h"
#include "render/chart.h"

namespace warpbench {

// One chart for each of `count` series, from `first` on. Only those series are read from the device.
void plotHistogram(ChartGrid& grid, const Histogram& histogram, size_t first, size_t count);

} // namespace warpbench
