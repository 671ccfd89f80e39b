#pragma once

#include "core/composition.h"

namespace warpbench {

// The shape as triangles that face outwards; exact for a box or a plane.
Mesh meshOfShape(const Shape& shape);

} // namespace warpbench
