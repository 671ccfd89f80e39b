#include "render/timing_chart.h"

#include "core/message.h"
#include "core/text.h"
#include "table/color_maps.h"

#include <QString>

#include <cmath>
#include <format>

namespace warpbench {
namespace {

constexpr size_t mostLines = 5;

struct Line {
    std::string label;
    std::vector<DVec2> points;
};

std::string labelAmong(const std::vector<KernelStatistics>& kernels, const KernelStatistics& kernel)
{
    return std::ranges::count(kernels, kernel.kernel, &KernelStatistics::kernel) == 1
               ? kernel.kernel
               : kernel.step + ": " + kernel.kernel;
}

void keepSlowest(std::vector<KernelStatistics>& kernels, size_t count)
{
    std::ranges::stable_sort(kernels, std::greater(), &KernelStatistics::medianMilliseconds);
    kernels.resize(std::min(kernels.size(), count));
}

std::string withThreeDigits(double number)
{
    return labelFor(number, std::abs(number) / 100);
}

// It holds every point with a little to spare.
Scale scaleAlong(const std::vector<Line>& lines, int axis)
{
    DVec2 range(HUGE_VAL, -HUGE_VAL);
    for (const Line& line : lines) {
        for (const DVec2& point : line.points) {
            range = {std::min(range.x, point[axis]), std::max(range.y, point[axis])};
        }
    }
    range = range.x <= range.y ? range : DVec2(0, 1);
    const double spare = 0.04 * (range.x < range.y ? range.y - range.x : (range.x == 0 ? 1 : std::abs(range.x)));
    return {range + DVec2(-spare, spare)};
}

Figure timesAgainst(Scale x, const std::vector<Line>& lines)
{
    return {.x = std::move(x), .y = {{0, scaleAlong(lines, 1).range.y}}, .yTitle = "ms"};
}

void addLines(ChartGrid& grid, Figure figure, const std::vector<Line>& lines, bool marked)
{
    const auto colorOf = [](size_t index) { return index == 0 ? chartColor::accent : categoryColor(index); };
    std::vector<std::vector<DVec2>> paths;
    for (const Line& line : lines) {
        if (lines.size() > 1 || !marked) {
            figure.keys.emplace_back(line.label, colorOf(paths.size()));
        }
        std::vector<DVec2>& path = paths.emplace_back();
        for (const DVec2& point : line.points) {
            path.emplace_back(figure.x.shareOf(point.x), figure.y.shareOf(point.y));
            const std::string place =
                figure.x.names.empty() ? std::format("{:g}", point.x) : figure.x.names.at(std::lround(point.x));
            figure.tips.push_back({path.back(), std::format("{}\n{}: {}\n{}: {:.6g}", line.label, figure.xTitle, place,
                                                            figure.yTitle, point.y)});
        }
    }
    figure.paint = [paths, marked, colorOf](Easel& easel, const Rectangle& area) {
        for (size_t index = 0; index < paths.size(); ++index) {
            std::vector<Vec2> places;
            for (const DVec2& shares : paths[index]) {
                places.push_back(area.at(shares));
                if (marked) {
                    easel.dot(places.back(), 3.5F, colorOf(index));
                }
            }
            if (places.size() > 1) {
                easel.line(places, colorOf(index), 1.8F);
            }
        }
    };
    grid.add(std::move(figure));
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

    Scale scaleFor(const std::vector<Line>& lines) const
    {
        return m_numeric ? scaleAlong(lines, 0)
                         : Scale{.range = {-0.3, static_cast<double>(m_values.size()) - 0.7}, .names = m_values};
    }

private:
    std::vector<std::string> m_values;
    bool m_numeric = true;
};

} // namespace

void plotTimings(ChartGrid& grid, std::vector<KernelStatistics> kernels, size_t mostBars)
{
    grid.clear();
    keepSlowest(kernels, mostBars);
    if (kernels.empty()) {
        return;
    }
    // The longest bar leaves room for its figure.
    const Scale x{{0, 1.25 * std::max(kernels.front().medianMilliseconds, 1e-3)}};
    const Scale y{.range = {static_cast<double>(kernels.size()) - 0.4, -0.6},
                  .names = namesOf(kernels, std::bind_front(labelAmong, kernels))};
    const auto paint = [x, y, kernels](Easel& easel, const Rectangle& area) {
        for (size_t index = 0; index < kernels.size(); ++index) {
            const auto row = static_cast<double>(index);
            const double median = kernels[index].medianMilliseconds;
            Rectangle bar = area.part({0, y.shareOf(row + 0.3)}, {x.shareOf(median), y.shareOf(row - 0.3)});
            bar.high = glm::max(bar.high, bar.low + easel.pixel());
            easel.fill(bar, chartColor::accent);
            easel.text(withThreeDigits(median), bar.at({1, 0.5}) + Vec2(5, 0), {0, 0.5},
                       withOpacity(chartColor::text, 200));
        }
    };
    grid.add({.x = x, .y = y, .xTitle = phrase("median (ms)"), .paint = paint});
}

void plotHistory(ChartGrid& grid, std::vector<KernelStatistics> kernels)
{
    grid.clear();
    std::erase_if(kernels, [](const KernelStatistics& kernel) { return kernel.history.size() < 2; });
    keepSlowest(kernels, mostLines);
    if (kernels.empty()) {
        return;
    }
    std::vector<Line> lines;
    for (const KernelStatistics& kernel : kernels) {
        Line& line = lines.emplace_back(labelAmong(kernels, kernel));
        for (const double milliseconds : kernel.history) {
            line.points.emplace_back(std::ssize(line.points) + 1 - std::ssize(kernel.history), milliseconds);
        }
    }
    Figure figure = timesAgainst(scaleAlong(lines, 0), lines);
    figure.x.whole = true;
    figure.xTitle = phrase("runs before the last");
    addLines(grid, std::move(figure), lines, false);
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
        const std::string rest = joined(namesOf(std::span(point.assignments).subspan(1), &Assignment::text), " ");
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
    Figure figure = quantity.empty() ? timesAgainst(axis.scaleFor(lines), lines)
                                     : Figure{.x = axis.scaleFor(lines), .y = scaleAlong(lines, 1), .yTitle = quantity};
    figure.xTitle = points.front().assignments.front().target;
    grid.clear();
    addLines(grid, std::move(figure), lines, true);
}

} // namespace warpbench
