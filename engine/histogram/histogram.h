#pragma once

#include "core/step.h"

namespace warpbench {

enum class HistogramBy { Column, Row, All };
enum class Outliers { Apart, Clamp };

struct HistogramSettings {
    HistogramBy by = HistogramBy::Column;
    std::string columns;
    int bins = 32;
    std::optional<double> min;
    std::optional<double> max;
    Outliers outliers = Outliers::Apart;
};

Histogram histogram(Device& device, const Table& table, const HistogramSettings& settings);

StepType histogramStep();

} // namespace warpbench
