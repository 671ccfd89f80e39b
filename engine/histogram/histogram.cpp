#include "histogram/histogram.h"

#include "core/error.h"
#include "core/tabulate.h"
#include "core/text.h"
#include "histogram/kernels.h"

#include <cmath>
#include <format>

namespace warpbench {
namespace {

std::vector<Column> namedColumns(const Table& table, const std::string& names)
{
    // A column's own name may hold commas.
    const bool oneName = std::ranges::find(table.columns, names, &Column::name) != table.columns.end();
    std::vector<Column> columns;
    for (const std::string& name : oneName ? std::vector{names} : split(names, ',')) {
        columns.push_back(table.column(name));
        if (!columns.back().isNumeric()) {
            throw Error(std::format("column '{}' holds text, not numbers", name), Error::Kind::Usage);
        }
    }
    return columns;
}

// `found` is the data's own range, which is inverted where there is no finite value.
DVec2 rangeFrom(const DVec2& found, const HistogramSettings& settings)
{
    DVec2 range(settings.min.value_or(found.x), settings.max.value_or(found.y));
    if (range.x > range.y) {
        range.x = settings.min.value_or(settings.max.value_or(1) - 1);
        range.y = settings.max.value_or(range.x + 1);
    } else if (range.x == range.y) {
        range += DVec2(-0.5, 0.5);
    }
    if (!std::isfinite(range.y - range.x)) {
        throw Error(std::format("the range {} to {} is too wide to divide; set min and max", range.x, range.y));
    }
    return range;
}

std::vector<DVec2> rangesOf(Device& device, std::span<const Column> columns, const HistogramSettings& settings)
{
    if (settings.min && settings.max) {
        if (*settings.min > *settings.max) {
            throw Error(std::format("min ({}) is above max ({})", *settings.min, *settings.max), Error::Kind::Usage);
        }
        return {rangeFrom({}, settings)};
    }
    std::vector<DVec2> ranges = finiteRanges(device, columns);
    if (settings.by != HistogramBy::Column) {
        for (const DVec2& range : ranges) {
            ranges.front() = {std::min(ranges.front().x, range.x), std::max(ranges.front().y, range.y)};
        }
        ranges.resize(1);
    }
    for (DVec2& range : ranges) {
        range = rangeFrom(range, settings);
    }
    return ranges;
}

Histogram histogramOfColumns(Device& device, std::span<const Column> columns, const HistogramSettings& settings)
{
    if (columns.empty()) {
        throw Error("the table has no numeric column");
    }
    Histogram result{.bins = settings.bins, .ranges = rangesOf(device, columns, settings)};
    result.counts = countCells(device, columns, result.ranges, settings);
    result.series = result.counts.rows / result.slotCount();
    if (settings.by != HistogramBy::Row) {
        result.seriesNames =
            settings.by == HistogramBy::All ? std::vector<std::string>{"all"} : namesOf(columns, &Column::name);
    }
    return result;
}

StepResult runHistogram(StepContext& context, const HistogramSettings& settings)
{
    return {histogram(context.device, tableOf(*context.inputs.front()), settings)};
}

} // namespace

Histogram histogram(Device& device, const Table& table, const HistogramSettings& settings)
{
    if (!settings.columns.empty()) {
        return histogramOfColumns(device, namedColumns(table, settings.columns), settings);
    }
    if (std::ranges::all_of(table.columns, &Column::isNumeric)) {
        return histogramOfColumns(device, table.columns, settings);
    }
    std::vector<Column> numeric;
    std::ranges::copy_if(table.columns, std::back_inserter(numeric), &Column::isNumeric);
    return histogramOfColumns(device, numeric, settings);
}

StepType histogramStep()
{
    Declarations<HistogramSettings> declarations;
    declarations
        .add(&HistogramSettings::by, {.key = "by",
                                      .label = "By",
                                      .help = "One histogram for each column, for each row, or for all values.",
                                      .words = {"column", "row", "all"}})
        .add(&HistogramSettings::columns, {.key = "columns",
                                           .label = "Columns",
                                           .help = "Names, with commas between; empty for every numeric column."})
        .add(&HistogramSettings::bins, {.key = "bins",
                                        .label = "Bins",
                                        .help = "How many equal bins divide the range.",
                                        .range = {1, 1 << 24},
                                        .slider = Interval{1, 1024},
                                        .logarithmic = true})
        .add(&HistogramSettings::min,
             {.key = "min", .label = "Minimum", .help = "The first bin's lower edge; auto is the lowest finite value."})
        .add(&HistogramSettings::max,
             {.key = "max", .label = "Maximum", .help = "The last bin's upper edge; auto is the highest finite value."})
        .add(&HistogramSettings::outliers, {.key = "outliers",
                                            .label = "Outliers",
                                            .help = "Count values outside the range apart, or in the end bins.",
                                            .words = {"apart", "clamp"}});
    return StepType{.name = "histogram",
                    .label = "Histogram",
                    .help = "Counts values in equal bins, exactly as NumPy does.",
                    .inputs = {{"input", "Data", tabularKinds()}}}
        .define(declarations, runHistogram);
}

} // namespace warpbench
