#include "render/chart.h"

#include "render/overlay.h"

#include <vtkContextActor.h>
#include <vtkContextItem.h>
#include <vtkContextScene.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>

#include <utility>

namespace warpbench {

// A vtkContextView would do the same, but first opens a window and a context of its own.
ChartGrid::ChartGrid(vtkRenderWindow& window)
    : m_renderer(vtkSmartPointer<vtkRenderer>::New()), m_scene(*addOverlay(*m_renderer).GetScene())
{
    window.AddRenderer(m_renderer);
    window.SetMultiSamples(0);
    followTheme();
}

ChartGrid::~ChartGrid() = default;

void ChartGrid::followTheme()
{
    const Vec3 background = levelsOf(chartColor::background) / 255.0F;
    m_renderer->SetBackground(background.x, background.y, background.z);
}

void ChartGrid::clear()
{
    m_scene.ClearItems();
    m_tips.clear();
}

std::shared_ptr<Rectangle> ChartGrid::add(Figure figure)
{
    auto area = std::make_shared<Rectangle>();
    for (Figure::Tip& tip : std::exchange(figure.tips, {})) {
        m_tips.emplace_back(area, std::move(tip));
    }
    m_scene.AddItem(paintedItem([area, figure = std::move(figure)](Easel& easel) { *area = figure.draw(easel); }));
    return area;
}

std::string ChartGrid::tipAt(const Vec2& place) const
{
    float reach = 10;
    std::string nearest;
    for (const auto& [area, tip] : m_tips) {
        if (const float distance = glm::distance(area->at(tip.shares), place); distance < reach) {
            reach = distance;
            nearest = tip.text;
        }
    }
    return nearest;
}

} // namespace warpbench
