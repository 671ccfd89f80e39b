#pragma once

#include "core/color.h"

#include <vtkSmartPointer.h>

#include <string>
#include <vector>

class vtkAxis;
class vtkChartXY;
class vtkContextItem;
class vtkContextView;
class vtkPlotBar;
class vtkRenderWindow;

namespace warpbench {

// The colours of charts, which the window's theme follows.
namespace chartColor {
constexpr Rgba8 background{30, 33, 39, 255};
constexpr Rgba8 grid{52, 56, 65, 255};
constexpr Rgba8 text{196, 201, 211, 255};
constexpr Rgba8 accent{77, 171, 247, 255};
} // namespace chartColor

// A grid of bar charts in a VTK window, on screen or off.
class ChartGrid {
public:
    explicit ChartGrid(vtkRenderWindow& window);
    ~ChartGrid();
    ChartGrid(const ChartGrid&) = delete;
    ChartGrid& operator=(const ChartGrid&) = delete;

    // Replaces all charts by `count` empty ones, in the order of reading.
    std::vector<vtkChartXY*> reset(size_t count);
    // Beside the charts, until the next reset().
    void add(vtkContextItem& item);

private:
    vtkSmartPointer<vtkContextView> m_view;
};

// From zero to a round number that is `reach` or more, with a few round ticks however small the chart.
void spanFromZero(vtkAxis& axis, double reach);

vtkPlotBar& addBars(vtkChartXY& chart, const std::vector<double>& positions, const std::vector<double>& lengths);

} // namespace warpbench
