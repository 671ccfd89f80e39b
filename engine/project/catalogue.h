#pragma once

#include "core/step.h"

namespace warpbench {

// Every kind of step, in the order of the menus and the reference.
const std::vector<StepType>& catalogue();

// Throws a usage error that suggests the right name.
const StepType& findStepType(const std::string& name);

} // namespace warpbench
