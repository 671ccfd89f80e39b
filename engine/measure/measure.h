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
};

// Of their differences from a centre.
struct ColumnSpread {
    double sum = 0;
    double sumOfSquares = 0;
};

// One pass over numeric columns of equal length.
std::vector<ColumnTotal> totalsOf(Device& device, std::span<const Column> columns);
std::vector<ColumnSpread> spreadsOf(Device& device, std::span<const Column> columns,
                                    const std::vector<double>& centers);

double surfaceArea(Device& device, const Mesh& mesh);
// What a closed mesh encloses, whichever way it faces. An open one is closed by a cone to the centre of its bounds.
double enclosedVolume(Device& device, const Mesh& mesh);

// A table counts as points where it has numeric columns `x` and `y`, and perhaps `z`.
Measurements measure(Device& device, const Data& data);

StepType measureStep();

} // namespace warpbench
