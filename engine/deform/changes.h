#pragma once

#include "deform/deformer.h"

namespace warpbench {

// Gives `after` the vertex attributes `displacement` and `area_change` and the face attribute `face_area_change`,
// as far as they are wanted. They replace any of the same names.
void recordChanges(Device& device, const Mesh& before, Mesh& after, Recorded wanted);

} // namespace warpbench
