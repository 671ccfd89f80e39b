#include "render/histogram_chart.h"

#include <vtkAxis.h>
#include <vtkChartXY.h>
#include <vtkPen.h>
#include <vtkPlotBar.h>

#include <format>

namespace warpbench {
namespace {

// No view has the pixels for more; neighbouring bins then share a bar, as high as the highest.
constexpr size_t mostBars = 2048;

void plotSeries(vtkChartXY& chart, const Histogram& histogram, size_t series)
{
    const Column slots = histogram.counts.slice(series * histogram.slotCount(), histogram.slotCount());
    const ColumnView counts = slots.hostView();
    const BinEdges edges = histogram.edgesOf(series);
    const auto binsPerBar = static_cast<int>(divideRoundingUp(histogram.bins, mostBars));
    std::vector<double> centers;
    std::vector<double> heights;
    for (int bin = 0; bin < histogram.bins; ++bin) {
        if (bin % binsPerBar == 0) {
            centers.push_back(edges[bin] + edges.width * binsPerBar / 2);
            heights.push_back(0);
        }
        heights.back() = std::max(heights.back(), counts[bin]);
    }
    vtkPlotBar& bars = addBars(chart, centers, heights);
    bars.SetTooltipLabelFormat("%y near %x");
    // Gaps of less than a pixel would show only here and there, so bars touch, and a line parts them while they are
    // wide.
    constexpr size_t mostPartedBars = 64;
    chart.SetBarWidthFraction(1);
    if (centers.size() <= mostPartedBars) {
        bars.GetPen()->SetColor(chartColor::background.r, chartColor::background.g, chartColor::background.b);
    }

    std::string title = histogram.seriesNames.empty() ? std::format("row {}", series) : histogram.nameOf(series);
    for (size_t tally = 0; tally < Histogram::tallyNames.size(); ++tally) {
        if (const double count = counts[histogram.bins + tally]; count > 0) {
            title += std::format("  ·  {:.0f} {}", count, Histogram::tallyNames[tally]);
        }
    }
    vtkAxis* values = chart.GetAxis(vtkAxis::BOTTOM);
    values->SetTitle(title);
    values->SetGridVisible(false);
    values->SetBehavior(vtkAxis::FIXED);
    values->SetUnscaledRange(edges.low, edges.high);
    spanFromZero(*chart.GetAxis(vtkAxis::LEFT), std::max(std::ranges::max(heights), 4.0));
}

} // namespace

void plotHistogram(ChartGrid& grid, const Histogram& histogram, size_t first, size_t count)
{
    size_t series = first;
    for (vtkChartXY* chart : grid.reset(std::min(count, histogram.series - first))) {
        plotSeries(*chart, histogram, series++);
    }
}

} // namespace warpbench
