#pragma once

#include "core/step.h"

namespace warpbench {

struct SquareSettings {
    int points = 160;
    DVec2 corner{0.25, 0.65};
    double side = 0.0625;
};

// Float32 points, evenly spaced round a square in the plane z = 0, anticlockwise from its low corner.
Mesh square(const SquareSettings& settings);

StepType squareStep();

} // namespace warpbench
