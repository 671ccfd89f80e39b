#pragma once

#include "render/figure.h"

class vtkContextScene;
class vtkRenderer;

namespace warpbench {

// The figures in a VTK window, on screen or off.
class ChartGrid {
public:
    explicit ChartGrid(vtkRenderWindow& window);
    ~ChartGrid();
    ChartGrid(const ChartGrid&) = delete;
    ChartGrid& operator=(const ChartGrid&) = delete;

    // After the theme has changed; the charts must then be plotted again.
    void followTheme();
    void clear();
    // Returns the area between its axes, which is known once it has been drawn.
    std::shared_ptr<Rectangle> add(Figure figure);
    // Of the nearest point that a figure describes, as an Easel counts places. Empty where none is close.
    std::string tipAt(const Vec2& place) const;

private:
    vtkSmartPointer<vtkRenderer> m_renderer;
    vtkContextScene& m_scene; // the renderer's
    std::vector<std::pair<std::shared_ptr<Rectangle>, Figure::Tip>> m_tips;
};

using Plot = std::function<void(ChartGrid&)>;

} // namespace warpbench
