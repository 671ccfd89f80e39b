#pragma once

#include "core/statistics.h"

#include <cmath>

namespace warpbench {

// All bins + 1 edges, in order: as numpy.linspace spaces them, or numpy.geomspace.
inline std::vector<double> listEdges(const DVec2& range, int bins, bool logarithmic)
{
    const BinEdges even(logarithmic ? DVec2(std::log10(range.x), std::log10(range.y)) : range, bins);
    std::vector<double> edges(bins + 1, range.x);
    for (int index = 1; index < bins; ++index) {
        edges[index] = std::clamp(logarithmic ? std::pow(10.0, even[index]) : even[index], edges[index - 1], range.y);
    }
    edges.back() = range.y;
    return edges;
}

inline std::vector<double> listEdges(const Histogram& histogram, size_t series)
{
    const BinEdges ends = histogram.edgesOf(series);
    return listEdges({ends.low, ends.high}, histogram.bins, histogram.logarithmic);
}

// What a chart or a table shows: the counts, or the form that was asked for.
inline const Column& heightsOf(const Histogram& histogram)
{
    return histogram.values.rows > 0 ? histogram.values : histogram.counts;
}

} // namespace warpbench
