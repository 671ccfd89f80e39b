#pragma once

#include "core/data.h"

namespace warpbench {

// `subject` with the error of each vertex, voxel or pixel as its colour: grey for none, then from yellow to red for the
// largest. A mesh also gets the attribute `error`, and anything else becomes a table of it.
Data coloredByError(const Data& subject, std::vector<double> errors);

} // namespace warpbench
