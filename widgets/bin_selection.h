#pragma once

#include "project/frame.h"
#include "project/project.h"

// How dragging over a histogram's bins becomes a select step.
namespace warpbench {

// A rectangle of a histogram's cells, with both corners included. Only a joint one spans several series.
struct BinSpan {
    size_t firstSeries = 0;
    size_t lastSeries = 0;
    int firstBin = 0;
    int lastBin = 0;
};

// The step that marks rows by the values that this histogram counts; null where there is none.
const Step* selectorFor(const Project& project, const Step& histogramStep);

// Sets that step to the rows in these bins, and returns its name. A new one marks what the 3D view shows, if that
// comes from the same rows.
std::string selectBins(Project& project, const Frame& frame, const std::string& histogramName, const BinSpan& span);

struct SelectedRanges {
    std::optional<DVec2> first;
    std::optional<DVec2> second;
};

// What is selected along the axes of a series' chart.
SelectedRanges selectedRanges(const Project& project, const Step& histogramStep, const Histogram& histogram,
                              size_t series);

} // namespace warpbench
