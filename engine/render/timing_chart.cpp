#include "render/timing_chart.h"

#include "core/message.h"
#include "core/text.h"

#include <vtkAxis.h>
#include <vtkBrush.h>
#include <vtkChartLegend.h>
#include <vtkChartXY.h>
#include <vtkContextScene.h>
#include <vtkDoubleArray.h>
#include <vtkPen.h>
#include <vtkPlotBar.h>
#include <vtkPlotLine.h>
#include <vtkRenderer.h>
#include <vtkStringArray.h>
#include <vtkTable.h>
#include <vtkTextProperty.h>

#include <QColor>

#include <cmath>

namespace warpbench {
namespace {

constexpr size_t mostLines = 5;

struct Line {
    std::string label;
    std::vector<DVec2> points;
};

// VTK reads text between dollar signs as a formula, and bars as the columns of a table.
std::string plain(const std::string& text)
{
    return QString::fromStdString(text).replace('$', u'＄').replace('|', u'∣').toStdString();
}

std::string labelAmong(const std::vector<KernelStatistics>& kernels, const KernelStatistics& kernel)
{
    return std::ranges::count(kernels, kernel.kernel, &KernelStatistics::kernel) == 1
               ? kernel.kernel
               : plain(kernel.step) + ": " + kernel.kernel;
}

void keepSlowest(std::vector<KernelStatistics>& kernels, size_t count)
{
    std::ranges::stable_sort(kernels, std::greater(), &KernelStatistics::medianMilliseconds);
    kernels.resize(std::min(kernels.size(), count));
}

void addLine(vtkChartXY& chart, const Line& line, bool marked)
{
    const vtkNew<vtkTable> table;
    for (const int axis : {0, 1}) {
        const vtkNew<vtkDoubleArray> numbers;
        numbers->SetName(axis == 0 ? "x" : "y");
        // VTK refuses a line of one point.
        for (size_t index = 0; index < std::max<size_t>(line.points.size(), 2); ++index) {
            numbers->InsertNextValue(line.points[index % line.points.size()][axis]);
        }
        table->AddColumn(numbers);
    }
    // The accent, with its hue turned further for each line.
    const QColor accent = QColor(chartColor::accent.r, chartColor::accent.g, chartColor::accent.b).toHsv();
    const QColor color = QColor::fromHsv((accent.hue() + 140 * static_cast<int>(chart.GetNumberOfPlots())) % 360,
                                         accent.saturation() * 4 / 5, accent.value() * 9 / 10);
    vtkPlotLine* plot = vtkPlotLine::SafeDownCast(chart.AddPlot(vtkChart::LINE));
    plot->SetInputData(table, 0, 1);
    plot->SetColor(color.red(), color.green(), color.blue(), 255);
    const float unit = pixelsPerUnitOf(*chart.GetScene()->GetRenderer()->GetRenderWindow());
    plot->SetWidth(1.8F * unit);
    plot->SetLabel(line.label);
    plot->SetMarkerStyle(marked ? vtkPlotLine::CIRCLE : vtkPlotLine::NONE);
    plot->SetMarkerSize(6 * unit);
}

vtkChartXY& plotLines(ChartGrid& grid, const std::vector<Line>& lines, bool marked, bool ofTimes)
{
    vtkChartXY& chart = *grid.reset(1).front();
    double highest = 1e-3;
    for (const Line& line : lines) {
        if (!line.points.empty()) {
            addLine(chart, line, marked);
            highest = std::max(highest, std::ranges::max(line.points, {}, &DVec2::y).y);
        }
    }
    chart.SetShowLegend(lines.size() > 1 || !marked);
    vtkChartLegend* legend = chart.GetLegend();
    legend->SetHorizontalAlignment(vtkChartLegend::LEFT);
    legend->GetBrush()->SetColor(chartColor::background.r, chartColor::background.g, chartColor::background.b, 200);
    legend->GetPen()->SetOpacity(0);
    legend->GetLabelProperties()->SetColor(chart.GetAxis(vtkAxis::LEFT)->GetLabelProperties()->GetColor());
    legend->GetLabelProperties()->SetFontSize(11);
    if (ofTimes) {
        chart.GetAxis(vtkAxis::LEFT)->SetTitle("ms");
        spanFromZero(*chart.GetAxis(vtkAxis::LEFT), highest);
    }
    return chart;
}

// The values themselves where they are single numbers; else their places in order.
class SweepAxis {
public:
    explicit SweepAxis(const std::vector<SweepPoint>& points)
    {
        for (const SweepPoint& point : points) {
            const std::string& value = point.assignments.front().value;
            if (std::ranges::find(m_values, value) == m_values.end()) {
                m_values.push_back(value);
                bool number = false;
                QString::fromStdString(value).toDouble(&number);
                m_numeric = m_numeric && number && point.assignments.front().target != "block-size";
            }
        }
    }

    double placeOf(const SweepPoint& point) const
    {
        const std::string& value = point.assignments.front().value;
        return m_numeric ? QString::fromStdString(value).toDouble()
                         : static_cast<double>(std::ranges::find(m_values, value) - m_values.begin());
    }

    void label(vtkAxis& axis) const
    {
        if (m_numeric) {
            return;
        }
        const vtkNew<vtkDoubleArray> ticks;
        const vtkNew<vtkStringArray> labels;
        for (size_t index = 0; index < m_values.size(); index += 1 + m_values.size() / 9) {
            ticks->InsertNextValue(static_cast<double>(index));
            labels->InsertNextValue(plain(m_values[index]));
        }
        axis.SetBehavior(vtkAxis::FIXED);
        axis.SetUnscaledRange(-0.3, static_cast<double>(m_values.size()) - 0.7);
        axis.SetCustomTickPositions(ticks, labels);
    }

private:
    std::vector<std::string> m_values;
    bool m_numeric = true;
};

} // namespace

void plotTimings(ChartGrid& grid, std::vector<KernelStatistics> kernels, size_t mostBars)
{
    keepSlowest(kernels, mostBars);
    if (kernels.empty()) {
        grid.reset(0);
        return;
    }
    std::vector<double> positions;
    std::vector<double> times;
    const vtkNew<vtkDoubleArray> ticks;
    const vtkNew<vtkStringArray> labels;
    for (auto kernel = kernels.rbegin(); kernel != kernels.rend(); ++kernel) {
        positions.push_back(static_cast<double>(positions.size()));
        times.push_back(kernel->medianMilliseconds);
        ticks->InsertNextValue(positions.back());
        labels->InsertNextValue(labelAmong(kernels, *kernel));
    }

    vtkChartXY& chart = *grid.reset(1).front();
    chart.SetBarWidthFraction(0.6F);
    vtkPlotBar& bars = addBars(chart, positions, times);
    bars.SetOrientation(vtkPlotBar::HORIZONTAL);
    bars.SetIndexedLabels(labels);
    bars.SetTooltipLabelFormat("%i");

    vtkAxis* names = chart.GetAxis(vtkAxis::LEFT);
    names->SetGridVisible(false);
    names->SetBehavior(vtkAxis::FIXED);
    names->SetUnscaledRange(-0.6, positions.back() + 0.6);
    names->SetCustomTickPositions(ticks, labels);
    vtkAxis* milliseconds = chart.GetAxis(vtkAxis::BOTTOM);
    milliseconds->SetTitle(phrase("median (ms)"));
    spanFromZero(*milliseconds, std::max(times.back(), 1e-3));
}

void plotHistory(ChartGrid& grid, std::vector<KernelStatistics> kernels)
{
    std::erase_if(kernels, [](const KernelStatistics& kernel) { return kernel.history.size() < 2; });
    keepSlowest(kernels, mostLines);
    if (kernels.empty()) {
        grid.reset(0);
        return;
    }
    std::vector<Line> lines;
    for (const KernelStatistics& kernel : kernels) {
        Line& line = lines.emplace_back(labelAmong(kernels, kernel));
        for (const double milliseconds : kernel.history) {
            line.points.emplace_back(std::ssize(line.points) + 1 - std::ssize(kernel.history), milliseconds);
        }
    }
    plotLines(grid, lines, false, true).GetAxis(vtkAxis::BOTTOM)->SetTitle(phrase("runs before the last"));
}

void plotSweep(ChartGrid& grid, const std::vector<SweepPoint>& points, const std::string& quantity)
{
    if (points.empty() || points.front().assignments.empty()) {
        plotTimings(grid, points.empty() ? std::vector<KernelStatistics>() : points.front().kernels, 4 * mostLines);
        return;
    }
    const SweepAxis axis(points);
    std::vector<Line> lines;
    const auto add = [&](const std::string& label, const SweepPoint& point, double value) {
        const auto found = std::ranges::find(lines, label, &Line::label);
        Line& line = found != lines.end() ? *found : lines.emplace_back(label);
        if (std::isfinite(value)) {
            line.points.emplace_back(axis.placeOf(point), value);
        }
    };
    std::vector<KernelStatistics> slowest = points.back().kernels;
    keepSlowest(slowest, slowest.size() == 2 ? 1 : mostLines);
    for (const SweepPoint& point : points) {
        const std::string rest =
            plain(joined(namesOf(std::span(point.assignments).subspan(1), &Assignment::text), " "));
        if (const auto found = point.quantities.find(quantity); found != point.quantities.end()) {
            add(rest, point, found->second);
        } else if (quantity.empty() && !rest.empty()) {
            add(rest, point, point.kernels.back().medianMilliseconds);
        } else if (quantity.empty()) {
            for (const KernelStatistics& wanted : slowest) {
                for (const KernelStatistics& kernel : point.kernels) {
                    if (kernel.step == wanted.step && kernel.kernel == wanted.kernel) {
                        add(labelAmong(slowest, kernel), point, kernel.medianMilliseconds);
                    }
                }
            }
        }
    }
    vtkChartXY& chart = plotLines(grid, lines, true, quantity.empty());
    if (!quantity.empty()) {
        chart.GetAxis(vtkAxis::LEFT)->SetTitle(plain(quantity));
    }
    chart.GetAxis(vtkAxis::BOTTOM)->SetTitle(plain(points.front().assignments.front().target));
    axis.label(*chart.GetAxis(vtkAxis::BOTTOM));
}

} // namespace warpbench
