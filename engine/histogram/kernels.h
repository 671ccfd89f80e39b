#pragma once

#include "device/device.h"
#include "histogram/histogram.h"

namespace warpbench {

// Each column's lowest and highest finite value; the first is above the second where it has none.
std::vector<DVec2> finiteRanges(Device& device, std::span<const Column> columns);

// The counts of a Histogram with these ranges: one range for each column, or one for all.
Column countCells(Device& device, std::span<const Column> columns, const std::vector<DVec2>& ranges,
                  const HistogramSettings& settings);

} // namespace warpbench
