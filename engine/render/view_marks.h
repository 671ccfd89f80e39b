#pragma once

#include "core/camera.h"

namespace warpbench {

class Easel;

// Which way x, y and z point, in the bottom left corner of a 3D view.
void drawAxesMarker(Easel& easel, const Camera& camera);

// A round length as it appears at the camera's focus, in the middle of the bottom edge.
void drawScaleBar(Easel& easel, const Camera& camera);

} // namespace warpbench
