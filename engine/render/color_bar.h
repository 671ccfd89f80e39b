#pragma once

#include "core/data.h"

namespace warpbench {

class Easel;
struct Rectangle;

// An upright bar for a legend of numbers, with its labels on the right.
float colorBarWidth(Easel& easel, const Legend& legend, float height);
void drawColorBar(Easel& easel, const Legend& legend, const Rectangle& area);

// In the bottom right corner of a 3D view.
void drawLegend(Easel& easel, const Legend& legend);

} // namespace warpbench
