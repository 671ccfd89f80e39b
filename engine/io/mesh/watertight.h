#pragma once

#include "core/mesh.h"

namespace warpbench::io {

// Whether each edge has exactly two triangles, once vertices nearer than about 1e-7 of the mesh's size are merged.
bool isWatertight(const Mesh& mesh);

} // namespace warpbench::io
