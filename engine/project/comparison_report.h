#pragma once

#include "project/compare.h"

namespace warpbench {

// A row for each step, with the names that the command line's JSON has. What was not run has no numbers.
Table reportOf(const ProjectComparison& comparison);

} // namespace warpbench
