#pragma once

#include "core/data.h"

class vtkRenderer;

namespace warpbench {

class Easel;
struct Rectangle;

// An upright bar for a legend of numbers, with its labels on the right.
float colorBarWidth(Easel& easel, const Legend& legend, float height);
void drawColorBar(Easel& easel, const Legend& legend, const Rectangle& area);

// Shows the legend of the last layer that has one in a corner of a 3D view, in place of any earlier one.
void showLegend(vtkRenderer& renderer, const std::vector<DataPointer>& layers);

} // namespace warpbench
