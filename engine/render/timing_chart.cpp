#include "render/timing_chart.h"

#include <vtkAxis.h>
#include <vtkChartXY.h>
#include <vtkDoubleArray.h>
#include <vtkPlotBar.h>
#include <vtkStringArray.h>

namespace warpbench {

void plotTimings(ChartGrid& grid, std::vector<KernelStatistics> kernels, size_t mostBars)
{
    std::ranges::sort(kernels, std::greater(), &KernelStatistics::medianMilliseconds);
    kernels.resize(std::min(kernels.size(), mostBars));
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
        labels->InsertNextValue(std::ranges::count(kernels, kernel->kernel, &KernelStatistics::kernel) == 1
                                    ? kernel->kernel
                                    : kernel->step + ": " + kernel->kernel);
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
    milliseconds->SetTitle("median (ms)");
    spanFromZero(*milliseconds, std::max(times.back(), 1e-3));
}

} // namespace warpbench
