#pragma once

#include "core/step.h"

namespace warpbench {

enum class HistogramBy { Column, Row, All, Joint };
enum class Outliers { Apart, Clamp };
enum class Spacing { Linear, Logarithmic };
enum class HistogramForm { Count, Density, Cumulative, CumulativeShare };

struct HistogramSettings {
    HistogramBy by = HistogramBy::Column;
    std::string columns;
    int bins = 32;
    std::optional<double> min;
    std::optional<double> max;
    Outliers outliers = Outliers::Apart;
    // Of a joint histogram's second column.
    std::optional<double> secondMin;
    std::optional<double> secondMax;
    Spacing spacing = Spacing::Linear;
    std::string weights;
    HistogramForm form = HistogramForm::Count;
};

Histogram histogram(Device& device, const Table& table, const HistogramSettings& settings);

// The range that the histogram of this one column would have.
DVec2 rangeOf(Device& device, const Column& column, const HistogramSettings& settings);

// A histogram's heights, shrunk for a heat map: `size.y` bands of the `count` series from `first` on, by `size.x`
// groups of bins, each the mean of what it covers. Neither size may exceed what it divides.
Array<double> overviewOf(Device& device, const Histogram& histogram, size_t first, size_t count,
                         const glm::ivec2& size);

StepType histogramStep();

} // namespace warpbench
