#pragma once

#include "core/step.h"

namespace warpbench {

// Every sum here is exact until one last rounding, so it has the same bits in any order.

// Of a column's finite values.
struct ColumnTotal {
    uint64_t count = 0;
    double minimum = 0;
    double maximum = 0;
    double sum = 0;
    double mean = 0;
    double residualSum = 0; // of each value less `mean`
};

// Each is one pass over numeric columns of equal length. The variance is the population's.
std::vector<ColumnTotal> totalsOf(Device& device, std::span<const Column> columns);
std::vector<double> variancesOf(Device& device, std::span<const Column> columns,
                                const std::vector<ColumnTotal>& totals);

double surfaceArea(Device& device, const Mesh& mesh);
// What a closed mesh encloses, whichever way it faces. An open one is closed by a cone to the centre of its bounds.
double enclosedVolume(Device& device, const Mesh& mesh);

// A table counts as points where it has numeric columns `x` and `y`, and perhaps `z`.
Measurements measure(Device& device, const Data& data);

StepType measureStep();

} // namespace warpbench
