#pragma once

#include "core/image.h"

class vtkRenderWindow;

namespace warpbench {

// Draws the window afresh and returns its picture.
Image capture(vtkRenderWindow& window);

} // namespace warpbench
