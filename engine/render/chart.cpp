#include "render/chart.h"

#include "render/overlay.h"

#include <vtkAxis.h>
#include <vtkBrush.h>
#include <vtkChartXY.h>
#include <vtkContext2D.h>
#include <vtkContextActor.h>
#include <vtkContextScene.h>
#include <vtkDoubleArray.h>
#include <vtkObjectFactory.h>
#include <vtkPen.h>
#include <vtkPlotBar.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>
#include <vtkTable.h>
#include <vtkTextProperty.h>

#include <cmath>

namespace warpbench {
namespace {

// Keeps to its cell of the window, whatever the window's size.
class CellChart : public vtkChartXY {
public:
    static CellChart* New();
    vtkTypeMacro(CellChart, vtkChartXY);

    Vec4 cell{0, 0, 1, 1}; // left, bottom, width and height, as shares of the window

    bool Paint(vtkContext2D* painter) override
    {
        const float margin = 6 * pixelsPerUnitOf(*GetScene()->GetRenderer()->GetRenderWindow());
        const Vec2 window(GetScene()->GetSceneWidth(), GetScene()->GetSceneHeight());
        SetSize({cell.x * window.x + margin, cell.y * window.y + margin, cell.z * window.x - 3 * margin,
                 cell.w * window.y - 2 * margin});
        return vtkChartXY::Paint(painter);
    }
};

vtkStandardNewMacro(CellChart);

void styleText(vtkTextProperty* text, int size)
{
    text->SetColor(chartColor::text.r / 255.0, chartColor::text.g / 255.0, chartColor::text.b / 255.0);
    text->SetFontSize(size);
    text->BoldOff();
}

vtkColor4ub toVtk(Rgba8 color)
{
    return {color.r, color.g, color.b, color.a};
}

void styleChart(vtkChartXY& chart)
{
    chart.SetAutoSize(false);
    styleText(chart.GetTitleProperties(), 13);
    for (const int side : {vtkAxis::LEFT, vtkAxis::BOTTOM}) {
        vtkAxis* axis = chart.GetAxis(side);
        axis->SetTitle("");
        axis->GetPen()->SetColor(toVtk(chartColor::grid));
        axis->GetGridPen()->SetColor(toVtk(chartColor::grid));
        styleText(axis->GetLabelProperties(), 12);
        styleText(axis->GetTitleProperties(), 12);
    }
}

vtkSmartPointer<vtkDoubleArray> arrayOf(const char* name, const std::vector<double>& values)
{
    auto array = vtkSmartPointer<vtkDoubleArray>::New();
    array->SetName(name);
    for (const double value : values) {
        array->InsertNextValue(value);
    }
    return array;
}

} // namespace

float pixelsPerUnitOf(vtkRenderWindow& window)
{
    constexpr float unscaledDpi = 72;
    return static_cast<float>(window.GetDPI()) / unscaledDpi;
}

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

std::vector<vtkChartXY*> ChartGrid::reset(size_t count)
{
    m_scene.ClearItems();
    const auto columns = static_cast<size_t>(std::ceil(std::sqrt(count)));
    std::vector<vtkChartXY*> charts;
    for (size_t index = 0; index < count; ++index) {
        const size_t rows = divideRoundingUp(count, columns);
        const vtkNew<CellChart> chart;
        chart->cell = Vec4(index % columns, rows - 1 - index / columns, 1, 1) / Vec4(columns, rows, columns, rows);
        styleChart(*chart);
        m_scene.AddItem(chart);
        charts.push_back(chart);
    }
    return charts;
}

void ChartGrid::add(vtkContextItem& item)
{
    m_scene.AddItem(&item);
}

void spanFromZero(vtkAxis& axis, double reach)
{
    constexpr int mostSteps = 4;
    const double power = std::pow(10.0, std::floor(std::log10(reach / mostSteps)));
    double step = 0;
    for (const double factor : {10, 5, 2, 1}) {
        step = mostSteps * factor * power >= reach ? factor * power : step;
    }
    const double steps = std::ceil(reach / step);
    axis.SetBehavior(vtkAxis::FIXED);
    axis.SetUnscaledRange(0, steps * step);
    axis.SetNumberOfTicks(static_cast<int>(steps) + 1);
}

vtkPlotBar& addBars(vtkChartXY& chart, const std::vector<double>& positions, const std::vector<double>& lengths)
{
    const vtkNew<vtkTable> table;
    table->AddColumn(arrayOf("position", positions));
    table->AddColumn(arrayOf("length", lengths));
    vtkPlotBar* bars = vtkPlotBar::SafeDownCast(chart.AddPlot(vtkChart::BAR));
    bars->SetInputData(table, 0, 1);
    bars->GetBrush()->SetColor(toVtk(chartColor::accent));
    bars->GetPen()->SetColor(toVtk(chartColor::accent));
    return *bars;
}

} // namespace warpbench
