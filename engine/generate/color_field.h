#pragma once

#include "core/step.h"

namespace warpbench {

struct ColorFieldSettings {
    int resolution = 64;
    double size = 8;
    double bands = 3;
};

// A cube of marbled RGB colour, centred on zero.
Volume colorField(const ColorFieldSettings& settings);

StepType colorFieldStep();

} // namespace warpbench
