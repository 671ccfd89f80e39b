#pragma once

#include "core/step.h"

// The steps that set a scene for the ray tracer.
namespace warpbench {

StepType materialStep();
StepType objectStep();
StepType shapeStep();
StepType lightStep();

} // namespace warpbench
