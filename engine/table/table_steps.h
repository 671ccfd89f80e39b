#pragma once

#include "core/step.h"

namespace warpbench {

StepType attachStep();
StepType pointsStep();
StepType colorStep();
StepType selectStep();

} // namespace warpbench
