#pragma once

#include "io/formats.h"
#include "io/volume/grid.h"

namespace warpbench::io {

// Sets the spacing and origin that the options give, for files that do not say where they lie.
void applyPlacement(const Values& options, Grid& grid);

} // namespace warpbench::io
