#pragma once

#include "render/theme.h"

#include <vtkSmartPointer.h>

#include <functional>
#include <string>
#include <vector>

class vtkAxis;
class vtkChartXY;
class vtkContextItem;
class vtkContextScene;
class vtkPlotBar;
class vtkRenderer;
class vtkRenderWindow;

namespace warpbench {

// Above 1 on a HiDPI screen and in a supersampled picture.
float pixelsPerUnitOf(vtkRenderWindow& window);

// A grid of bar charts in a VTK window, on screen or off.
class ChartGrid {
public:
    explicit ChartGrid(vtkRenderWindow& window);
    ~ChartGrid();
    ChartGrid(const ChartGrid&) = delete;
    ChartGrid& operator=(const ChartGrid&) = delete;

    // After the theme has changed; the charts must then be plotted again.
    void followTheme();
    // Replaces all charts by `count` empty ones, in the order of reading.
    std::vector<vtkChartXY*> reset(size_t count);
    // Beside the charts, until the next reset().
    void add(vtkContextItem& item);
    vtkContextScene& scene() const { return m_scene; }

private:
    vtkSmartPointer<vtkRenderer> m_renderer;
    vtkContextScene& m_scene; // the renderer's
};

using Plot = std::function<void(ChartGrid&)>;

// From zero to a round number that is `reach` or more, with a few round ticks however small the chart.
void spanFromZero(vtkAxis& axis, double reach);

vtkPlotBar& addBars(vtkChartXY& chart, const std::vector<double>& positions, const std::vector<double>& lengths);

} // namespace warpbench
