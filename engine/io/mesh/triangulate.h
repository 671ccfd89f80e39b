#pragma once

#include "core/vector.h"

#include <span>
#include <stop_token>
#include <vector>

namespace warpbench::io {

// Whether a fan from the first corner covers the polygon with no triangle turned over.
bool fanCovers(std::span<const DVec3> outline);

// The corners of n − 2 triangles that cover a polygon, which may touch itself, as one with a bridged hole does.
std::vector<uint32_t> clipEars(std::span<const DVec3> outline, const std::stop_token& stop);

} // namespace warpbench::io
