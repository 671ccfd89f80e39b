#pragma once

#include "core/column.h"

#include <array>
#include <optional>

namespace warpbench {

// Edge `index` of `bins` equal bins, rounded as numpy.linspace rounds it.
WB_HD inline double binEdge(const DVec2& range, int bins, int index)
{
    return index == bins ? range.y : index * ((range.y - range.x) / bins) + range.x;
}

struct Histogram {
    // Each series has these slots after its bins.
    static constexpr std::array tallyNames = {"below", "above", "missing"};

    int bins = 0;
    size_t series = 0;
    std::vector<std::string> seriesNames; // empty for a table's rows, which go by number
    std::vector<DVec2> ranges;            // one for each series, or one for all
    Column counts;                        // series × slots, 32 or 64 bits each

    size_t slotCount() const { return bins + tallyNames.size(); }
    DVec2 rangeOf(size_t index) const { return ranges[ranges.size() == 1 ? 0 : index]; }
    std::string nameOf(size_t index) const { return seriesNames.empty() ? std::to_string(index) : seriesNames[index]; }
};

// Over a column's finite values. The rest are NaN where `count` is 0.
struct ColumnSummary {
    std::string name;
    uint64_t count = 0;
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    double variance = 0; // of the population
};

struct ShapeMeasurements {
    uint64_t points = 0;
    DVec3 centroid{0};
    DVec3 residualSum{0};
    Box bounds;
    double surfaceArea = 0;
    double volume = 0;
};

struct Measurements {
    std::optional<ShapeMeasurements> shape; // none for data that has no place in space
    std::vector<ColumnSummary> columns;
};

} // namespace warpbench
