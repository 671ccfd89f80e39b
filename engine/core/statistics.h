#pragma once

#include "core/column.h"

#include <array>
#include <optional>

namespace warpbench {

// The edges of equal bins, rounded as numpy.linspace rounds them.
struct BinEdges {
    double low;
    double high;
    double width;
    int bins;

    BinEdges(const DVec2& range, int count)
        : low(range.x), high(range.y), width((range.y - range.x) / count), bins(count)
    {
    }
    WB_HD double operator[](int index) const { return index == bins ? high : index * width + low; }
};

// In a joint histogram of two columns, each series is a bin of the second.
struct JointAxis {
    std::string firstName;
    std::string secondName;
    DVec2 range{0, 1};
};

struct Histogram {
    // Each series has these slots after its bins.
    static constexpr std::array tallyNames = {"below", "above", "missing"};

    int bins = 0;
    size_t series = 0;
    std::vector<std::string> seriesNames; // empty for a table's rows, which go by number
    std::vector<DVec2> ranges;            // one for each series, or one for all
    Column counts;                        // series × slots, 32 or 64 bits each
    bool logarithmic = false;
    // Laid out as the counts: their weighted, density or cumulative form, which its name gives. No rows for none.
    Column values;
    std::optional<JointAxis> joint;

    size_t slotCount() const { return bins + tallyNames.size(); }
    BinEdges edgesOf(size_t index) const { return {ranges[ranges.size() == 1 ? 0 : index], bins}; }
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
