#include "histogram/histogram.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"
#include "histogram/columns.h"
#include "histogram/kernels.h"

namespace warpbench {
namespace {

BinRule ruleOf(const HistogramSettings& settings)
{
    return {settings.bins, settings.spacing == Spacing::Logarithmic, settings.outliers == Outliers::Clamp};
}

void checkLimits(const HistogramSettings& settings, const char* prefix = "")
{
    if (settings.min && settings.max && *settings.min > *settings.max) {
        throw Error(phrase("{0}min ({1}) is above {0}max ({2})", prefix, *settings.min, *settings.max),
                    Error::Kind::Usage);
    }
    for (const auto& [key, limit] : {std::pair{"min", settings.min}, {"max", settings.max}}) {
        if (settings.spacing == Spacing::Logarithmic && limit && *limit <= 0) {
            throw Error(phrase("{}{} must be above 0 for log spacing, not {}", prefix, key, *limit),
                        Error::Kind::Usage);
        }
    }
}

// `found` is the data's own range, which is inverted where there is no finite value.
DVec2 rangeFrom(const DVec2& found, const HistogramSettings& settings)
{
    const auto moved = [&settings](double value, double units) {
        return settings.spacing == Spacing::Logarithmic ? value * std::pow(10.0, units) : value + units;
    };
    DVec2 range(settings.min.value_or(found.x), settings.max.value_or(found.y));
    if (range.x > range.y) {
        range.x = settings.min.value_or(moved(settings.max.value_or(1), -1));
        range.y = settings.max.value_or(moved(range.x, 1));
    } else if (range.x == range.y) {
        range = {moved(range.x, -0.5), moved(range.y, 0.5)};
    }
    if (!std::isfinite(range.y - range.x)) {
        throw Error(phrase("the range {} to {} is too wide to divide; set min and max", range.x, range.y));
    }
    return range;
}

std::vector<DVec2> rangesOf(Device& device, const Source& source, const HistogramSettings& settings)
{
    checkLimits(settings);
    if (settings.min && settings.max) {
        return {rangeFrom({}, settings)};
    }
    const bool pooled = settings.by != HistogramBy::Column;
    const std::optional<Column> all = pooled ? source.flattened() : std::nullopt;
    std::vector<DVec2> ranges =
        finiteRanges(device, all ? sourceOf(device, {&*all, 1}) : source, settings.spacing == Spacing::Logarithmic);
    if (pooled) {
        ranges = {{std::ranges::min(ranges, {}, &DVec2::x).x, std::ranges::max(ranges, {}, &DVec2::y).y}};
    }
    for (DVec2& range : ranges) {
        range = rangeFrom(range, settings);
    }
    return ranges;
}

void fill(Device& device, Histogram& result, const CountPlan& plan, const Column* weights)
{
    result.counts = countCells(device, plan);
    if (weights != nullptr) {
        result.values = weighCells(device, plan, *weights, result.counts);
    }
}

Histogram separateHistograms(Device& device, const Source& source, const Column* weights,
                             const HistogramSettings& settings)
{
    const CountPlan plan{source, settings.by, rangesOf(device, source, settings), ruleOf(settings)};
    Histogram result{.bins = settings.bins, .series = plan.series(), .logarithmic = plan.rule.logarithmic};
    fill(device, result, plan, weights);
    result.ranges = plan.ranges;
    if (settings.by == HistogramBy::Column) {
        result.seriesNames.resize(result.series);
        parallelFor(result.series, 2048, [&](size_t begin, size_t end) {
            for (size_t column = begin; column < end; ++column) {
                result.seriesNames[column] = source.columns[column].name;
            }
        });
    } else if (settings.by == HistogramBy::All) {
        result.seriesNames = {"all"};
    }
    return result;
}

// Each row's pair of slots is one number, and those numbers are counted in bins of width 1.
Histogram jointHistogram(Device& device, std::span<const Column> pair, const Column* weights,
                         const HistogramSettings& settings)
{
    constexpr int mostBins = 2048;
    if (pair.size() != 2) {
        throw Error(phrase("a joint histogram takes two columns, not {}; name them in columns", pair.size()),
                    Error::Kind::Usage);
    }
    if (settings.bins > mostBins) {
        throw Error(phrase("a joint histogram takes up to {} bins a side, not {}", mostBins, settings.bins),
                    Error::Kind::Usage);
    }
    if (settings.form != HistogramForm::Count && settings.form != HistogramForm::Density) {
        throw Error(phrase("a joint histogram has no cumulative form"), Error::Kind::Usage);
    }
    const HistogramSettings second{.min = settings.secondMin, .max = settings.secondMax, .spacing = settings.spacing};
    checkLimits(second, "second-");
    const std::vector ranges{rangeOf(device, pair[0], settings), rangeOf(device, pair[1], second)};
    const BinRule rule = ruleOf(settings);
    Histogram result{.bins = rule.bins,
                     .series = rule.slots(),
                     .ranges = {ranges[0]},
                     .logarithmic = rule.logarithmic,
                     .joint = JointAxis{pair[0].name, pair[1].name, ranges[1]}};
    const Column slots = jointSlots(device, pair, ranges, rule);
    const auto cells = static_cast<int>(rule.slots() * rule.slots());
    fill(device, result, {sourceOf(device, {&slots, 1}), HistogramBy::All, {DVec2(0, cells)}, {cells}}, weights);
    result.counts.rows = cells;
    result.values.rows = weights != nullptr ? cells : 0;
    for (int bin = 0; bin < rule.bins; ++bin) {
        result.seriesNames.push_back(std::to_string(bin));
    }
    result.seriesNames.insert(result.seriesNames.end(), Histogram::tallyNames.begin(), Histogram::tallyNames.end());
    return result;
}

// Looking over many thousands of columns takes as long as the GPU takes to count them. So the counting starts on
// the strength of a sample, and its result stands if the rest bear that out.
std::optional<Histogram> histogramOfWholeMatrix(Device& device, const Table& table, const HistogramSettings& settings)
{
    if (table.columns.empty() || !settings.columns.empty() || !settings.weights.empty() ||
        settings.by == HistogramBy::Joint) {
        return std::nullopt;
    }
    // An automatic range could fail on cells that are not what they seem.
    const size_t every = settings.min && settings.max ? divideRoundingUp(table.columns.size(), 64) : 1;
    const Source source{table.columns, asMatrix(device, table.columns, every)};
    if (!source.matrix) {
        return std::nullopt;
    }
    Histogram result = separateHistograms(device, source, nullptr, settings);
    return every == 1 || asMatrix(device, table.columns) ? std::optional(std::move(result)) : std::nullopt;
}

Histogram histogramOfChosenColumns(Device& device, const Table& table, const HistogramSettings& settings)
{
    const Column* weights = settings.weights.empty() ? nullptr : &numericColumn(table, settings.weights);
    std::vector<Column> columns = numericColumns(table, settings.columns);
    if (weights != nullptr && settings.columns.empty() && columns.size() > 1) {
        columns.erase(std::ranges::find(columns, weights->name, &Column::name));
    }
    if (settings.by != HistogramBy::Joint) {
        return separateHistograms(device, sourceOf(device, columns), weights, settings);
    }
    if (settings.columns.empty() && columns.size() > 2) {
        columns.resize(2);
    }
    return jointHistogram(device, columns, weights, settings);
}

} // namespace

DVec2 rangeOf(Device& device, const Column& column, const HistogramSettings& settings)
{
    return rangesOf(device, sourceOf(device, {&column, 1}), settings).front();
}

Histogram histogram(Device& device, const Table& table, const HistogramSettings& settings)
{
    std::optional<Histogram> whole = histogramOfWholeMatrix(device, table, settings);
    Histogram result = whole ? std::move(*whole) : histogramOfChosenColumns(device, table, settings);
    if (settings.form != HistogramForm::Count) {
        result.values = formOf(device, result, settings.form);
    }
    return result;
}

} // namespace warpbench
