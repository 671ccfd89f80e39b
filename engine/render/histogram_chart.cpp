#include "render/histogram_chart.h"

#include "core/bin_edges.h"
#include "core/message.h"
#include "device/device.h"
#include "histogram/histogram.h"
#include "render/device_holding.h"
#include "table/color_maps.h"

namespace warpbench {
namespace {

struct Bars {
    std::vector<double> edges;
    std::vector<double> heights;
    Rgba8 color;
};

// No view has the pixels for more; neighbouring bins then share a bar, as far from zero as the farthest.
Bars barsOf(const Histogram& histogram, size_t series, Rgba8 color)
{
    constexpr size_t mostBars = 1024;
    const Column slots = heightsOf(histogram).slice(series * histogram.slotCount(), histogram.bins);
    const ColumnView heights = slots.hostView();
    const std::vector<double> edges = listEdges(histogram, series);
    const size_t binsPerBar = divideRoundingUp(histogram.bins, mostBars);
    Bars bars{.color = color};
    for (size_t bin = 0; bin < slots.rows; ++bin) {
        if (bin % binsPerBar == 0) {
            bars.edges.push_back(edges[bin]);
            bars.heights.push_back(0);
        }
        if (std::isfinite(heights[bin]) && std::abs(heights[bin]) > std::abs(bars.heights.back())) {
            bars.heights.back() = heights[bin];
        }
    }
    bars.edges.push_back(edges.back());
    return bars;
}

// It takes in zero, or on a logarithmic scale the least height above that.
Scale scaleFor(std::span<const double> heights, bool logarithmic)
{
    DVec2 range(logarithmic ? HUGE_VAL : 0, 0);
    for (const double height : heights) {
        if (height > 0 || !logarithmic) {
            range = {std::min(range.x, height), std::max(range.y, height)};
        }
    }
    if (!(range.x <= range.y) || range == DVec2(0)) {
        range = {logarithmic ? 1 : 0, 1};
    }
    return {{logarithmic ? range.x / 2 : range.x, range.y}, logarithmic};
}

// Dims what lies outside the selection.
void veil(Easel& easel, const Rectangle& area, const DVec2& from, const DVec2& to)
{
    const Rgba8 mist = withOpacity(chartColor::background, 175);
    easel.fill(area.part({0, 0}, {from.x, 1}), mist);
    easel.fill(area.part({to.x, 0}, {1, 1}), mist);
    easel.fill(area.part({from.x, 0}, {to.x, from.y}), mist);
    easel.fill(area.part({from.x, to.y}, {to.x, 1}), mist);
    easel.line(std::array{area.at(from), area.at({to.x, from.y}), area.at(to), area.at({from.x, to.y}), area.at(from)},
               withOpacity(chartColor::text, 200));
}

void drawBars(Easel& easel, const Rectangle& area, const Bars& bars, const Scale& x, const Scale& y, bool overlaid)
{
    std::vector<Rectangle> boxes;
    std::vector<Vec2> outline;
    const double base = y.shareOf(0);
    for (size_t bar = 0; bar < bars.heights.size(); ++bar) {
        const double top = y.shareOf(bars.heights[bar]);
        Rectangle box = area.part({x.shareOf(bars.edges[bar]), std::min(base, top)},
                                  {x.shareOf(bars.edges[bar + 1]), std::max(base, top)});
        outline.insert(outline.end(), {{box.low.x, area.at({0, top}).y}, {box.high.x, area.at({0, top}).y}});
        if (top == base) {
            continue;
        }
        // However small, a bar shows; wide ones are parted.
        box.high.x -= box.size().x >= 5 && !overlaid ? 1.0F : 0.0F;
        box.high = glm::max(box.high, box.low + easel.pixel());
        boxes.push_back(box);
    }
    easel.fill(boxes, withOpacity(bars.color, overlaid ? 55 : 255));
    if (overlaid) {
        outline.insert(outline.begin(), {outline.front().x, area.at({0, base}).y});
        outline.emplace_back(outline.back().x, area.at({0, base}).y);
        easel.line(outline, bars.color);
    }
}

std::string talliesOf(const Histogram& histogram, size_t series)
{
    const Column tallies = histogram.counts.slice(series * histogram.slotCount() + histogram.bins, 3);
    return phrase("{} below  ·  {} above  ·  {} missing", tallies.text(0), tallies.text(1), tallies.text(2));
}

Figure barFigure(const Histogram& histogram, const HistogramView& view)
{
    constexpr size_t mostOverlaid = 6;
    const bool overlaid = view.overlay && histogram.seriesNames.size() > 1;
    const size_t first = overlaid ? view.series - view.series % mostOverlaid : view.series;
    Figure figure{.x = {{HUGE_VAL, -HUGE_VAL}, histogram.logarithmic},
                  .xTitle =
                      histogram.seriesNames.empty() ? phrase("row {}", view.series) : histogram.nameOf(view.series),
                  .yTitle = translated(heightsOf(histogram).name),
                  .note = talliesOf(histogram, view.series)};
    std::vector<Bars> all;
    std::vector<double> heights;
    for (size_t series = first; series < std::min(first + (overlaid ? mostOverlaid : 1), histogram.series); ++series) {
        const Bars& bars =
            all.emplace_back(barsOf(histogram, series, overlaid ? categoryColor(series - first) : chartColor::accent));
        figure.x.range = {std::min(figure.x.range.x, bars.edges.front()),
                          std::max(figure.x.range.y, bars.edges.back())};
        heights.insert(heights.end(), bars.heights.begin(), bars.heights.end());
        if (overlaid) {
            figure.keys.emplace_back(histogram.nameOf(series), bars.color);
        }
    }
    figure.y = scaleFor(heights, view.logarithmic);
    figure.y.range.y = figure.y.valueAt(1.05);
    figure.y.whole = histogram.values.rows == 0;
    figure.paint = [all, overlaid, x = figure.x, y = figure.y, selected = view.selected](Easel& easel,
                                                                                         const Rectangle& area) {
        for (const Bars& bars : all) {
            drawBars(easel, area, bars, x, y, overlaid);
        }
        if (selected) {
            veil(easel, area, {x.shareOf(selected->x), 0}, {x.shareOf(selected->y), 1});
        }
    };
    return figure;
}

void updateOverview(HistogramChart::Overview& overview, const Histogram& histogram, const DVec2& rows)
{
    constexpr size_t mostCells = 512;
    const size_t all = histogram.joint ? histogram.bins : histogram.series;
    const size_t first = std::min(static_cast<size_t>(rows.x * static_cast<double>(all)), all - 1);
    const size_t count = std::clamp<size_t>(std::llround((rows.y - rows.x) * static_cast<double>(all)), 1, all - first);
    const Bytes& source = heightsOf(histogram).values;
    if (overview.source != source || overview.first != first || overview.count != count) {
        const auto device = deviceHolding(source);
        const glm::ivec2 size(std::min<size_t>(histogram.bins, mostCells), std::min(count, mostCells));
        overview = {source, first, count, size.x, overviewOf(*device, histogram, first, count, size)};
        device->finish();
    }
}

std::string jointTallies(const Histogram& histogram)
{
    const ColumnView counts = histogram.counts.hostView();
    const size_t slots = histogram.slotCount();
    const auto bins = static_cast<size_t>(histogram.bins);
    double outside = 0;
    double missing = 0;
    for (size_t series = 0; series < slots; ++series) {
        for (size_t slot = series < bins ? bins : 0; slot < slots; ++slot) {
            (std::max(series, slot) + 1 == slots ? missing : outside) += counts[series * slots + slot];
        }
    }
    return phrase("{:.0f} outside  ·  {:.0f} missing", outside, missing);
}

Figure mapFigure(const Histogram& histogram, const HistogramView& view, const HistogramChart::Overview& overview)
{
    const std::span<const double> means = overview.means.host();
    const Scale shades = scaleFor(means, view.logarithmic);
    const BinEdges edges = histogram.edgesOf(0);
    Figure figure{.x = {{edges.low, edges.high}, histogram.logarithmic},
                  .colorBar = Legend{"", shades.range, shades.logarithmic, colorsOf(ColorMap::Viridis)}};
    if (histogram.joint) {
        figure.y = {histogram.joint->range, histogram.logarithmic};
        figure.xTitle = histogram.joint->firstName;
        figure.yTitle = histogram.joint->secondName;
        figure.note = jointTallies(histogram);
    } else {
        figure.y = {DVec2(overview.first + overview.count, overview.first) - 0.5, false, true};
        figure.yTitle = phrase("row");
    }
    const size_t width = overview.width;
    std::vector<Rgba8> pixels(means.size());
    for (size_t cell = 0; cell < means.size(); ++cell) {
        const size_t row = histogram.joint ? cell / width : (means.size() - 1 - cell) / width;
        pixels[row * width + cell % width] =
            means[cell] == 0 ? chartColor::background
                             : figure.colorBar->colors[std::lround(255 * shades.shareOf(means[cell]))];
    }
    figure.paint = [pixels, width, view, x = figure.x, y = figure.y,
                    joint = histogram.joint.has_value()](Easel& easel, const Rectangle& area) {
        easel.image(area, pixels, static_cast<int>(width));
        if (joint && view.selected && view.secondSelected) {
            veil(easel, area, {x.shareOf(view.selected->x), y.shareOf(view.secondSelected->x)},
                 {x.shareOf(view.selected->y), y.shareOf(view.secondSelected->y)});
        }
        if (const double row = y.shareOf(static_cast<double>(view.series)); !joint && row > 0 && row < 1) {
            easel.line(std::array{area.at({0, row}) - Vec2(4, 0), area.at({1, row}) + Vec2(4, 0)}, chartColor::text);
        }
    };
    return figure;
}

} // namespace

void HistogramChart::plot(ChartGrid& grid, const Histogram& histogram, const HistogramView& view)
{
    grid.clear();
    m_drawn.clear();
    if (view.series >= histogram.series) {
        m_overview = {};
        return;
    }
    const bool joint = histogram.joint.has_value();
    const bool mapped = joint || (histogram.seriesNames.empty() && histogram.series > 1);
    constexpr float barsBelowMap = 0.48F;
    if (mapped) {
        updateOverview(m_overview, histogram, joint ? DVec2(0, 1) : view.rows);
        Figure map = mapFigure(histogram, view, m_overview);
        map.cell.low.y = joint ? 0 : barsBelowMap;
        m_drawn.push_back(
            {Part::Map, grid.add(map), map.x, listEdges(histogram, 0), m_overview.first, m_overview.count, !joint});
    } else {
        m_overview = {};
    }
    if (!joint) {
        Figure bars = barFigure(histogram, view);
        if (mapped) {
            bars.cell.high.y = barsBelowMap;
            bars.linedUpWith = m_drawn.front().area;
        }
        m_drawn.push_back(
            {Part::Bars, grid.add(bars), bars.x, listEdges(histogram, view.series), view.series, 1, false});
    }
}

std::optional<HistogramChart::Spot> HistogramChart::spotAt(const Vec2& place, std::optional<Part> held) const
{
    for (const Drawn& drawn : m_drawn) {
        const DVec2 shares = (place - drawn.area->low) / drawn.area->size();
        const DVec2 inside = glm::clamp(shares, 0.0, 1.0);
        if (drawn.area->size().x <= 0 || (held ? drawn.part != held : shares != inside)) {
            continue;
        }
        const auto bin = std::upper_bound(drawn.edges.begin() + 1, drawn.edges.end() - 1, drawn.x.valueAt(inside.x)) -
                         drawn.edges.begin() - 1;
        const double along = (drawn.downwards ? 1 - inside.y : inside.y) * static_cast<double>(drawn.seriesCount);
        return Spot{drawn.part, drawn.firstSeries + std::min(static_cast<size_t>(along), drawn.seriesCount - 1),
                    static_cast<int>(bin), inside.y};
    }
    return std::nullopt;
}

void plotHistogram(ChartGrid& grid, const Histogram& histogram, size_t first, size_t count)
{
    if (histogram.joint || (histogram.seriesNames.empty() && histogram.series > count)) {
        HistogramChart().plot(grid, histogram, {.series = first});
        return;
    }
    grid.clear();
    count = std::min(count, histogram.series - first);
    const auto columns = static_cast<size_t>(std::ceil(std::sqrt(count)));
    for (size_t index = 0; index < count; ++index) {
        const size_t rows = divideRoundingUp(count, columns);
        Figure bars = barFigure(histogram, {.series = first + index});
        const Vec2 corner(index % columns, rows - 1 - index / columns);
        bars.cell = {corner / Vec2(columns, rows), (corner + 1.0F) / Vec2(columns, rows)};
        grid.add(std::move(bars));
    }
}

} // namespace warpbench
