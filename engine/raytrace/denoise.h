#pragma once

#include "raytrace/film.h"

namespace warpbench::raytrace {

// The film's `light` with its noise removed by Open Image Denoise, on the host.
Array<Vec4> denoised(Device& device, const Film& film, bool coverageIsNoisy, const Progress& progress);

} // namespace warpbench::raytrace
