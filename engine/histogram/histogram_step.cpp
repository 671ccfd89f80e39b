#include "core/tabulate.h"
#include "histogram/columns.h"
#include "histogram/histogram.h"

namespace warpbench {
namespace {

StepResult runHistogram(StepContext& context, const HistogramSettings& settings)
{
    const Data& input = *context.inputs.front();
    // Copying a wide table's columns would take longer than counting them.
    if (const auto* table = std::get_if<Table>(&input)) {
        return {histogram(context.device, *table, settings)};
    }
    return {histogram(context.device, tableHolding(input, settings.columns), settings)};
}

} // namespace

StepType histogramStep()
{
    const Parameter::Condition joint{"by", {"joint"}};
    Declarations<HistogramSettings> declarations;
    declarations
        .add(&HistogramSettings::by,
             {.key = "by",
              .label = "By",
              .help = "One histogram for each column, for each row or for all values, or a joint one of two columns.",
              .words = {"column", "row", "all", "joint"}})
        .add(&HistogramSettings::columns, {.key = "columns",
                                           .label = "Columns",
                                           .help = "Names, with commas between; empty for every numeric column.",
                                           .role = Parameter::Role::Columns})
        .add(&HistogramSettings::bins, {.key = "bins",
                                        .label = "Bins",
                                        .help = "How many bins divide the range.",
                                        .range = {1, 1 << 24},
                                        .slider = Interval{1, 1024},
                                        .logarithmic = true})
        .add(&HistogramSettings::min,
             {.key = "min", .label = "Minimum", .help = "The first bin's lower edge; auto is the lowest finite value."})
        .add(&HistogramSettings::max,
             {.key = "max", .label = "Maximum", .help = "The last bin's upper edge; auto is the highest finite value."})
        .add(&HistogramSettings::secondMin, {.key = "second-min",
                                             .label = "Second minimum",
                                             .help = "The lower edge for a joint histogram's second column.",
                                             .shownWhen = joint})
        .add(&HistogramSettings::secondMax, {.key = "second-max",
                                             .label = "Second maximum",
                                             .help = "The upper edge for a joint histogram's second column.",
                                             .shownWhen = joint})
        .add(
            &HistogramSettings::spacing,
            {.key = "spacing",
             .label = "Spacing",
             .help = "Bins of equal width, or of equal ratio; the automatic range of those covers the positive values.",
             .words = {"linear", "log"}})
        .add(&HistogramSettings::outliers, {.key = "outliers",
                                            .label = "Outliers",
                                            .help = "Count values outside the range apart, or in the end bins.",
                                            .words = {"apart", "clamp"}})
        .add(&HistogramSettings::weights, {.key = "weights",
                                           .label = "Weights",
                                           .help = "A column that gives each row's weight; empty for none.",
                                           .role = Parameter::Role::Column})
        .add(
            &HistogramSettings::form,
            {.key = "form",
             .label = "Form",
             .help =
                 "Beside the counts: a density that integrates to 1, a running total, or that as a share of the whole.",
             .words = {"count", "density", "cumulative", "cumulative-share"}});
    return StepType{.name = "histogram",
                    .label = "Histogram",
                    .help = "Counts values in bins, exactly as NumPy does.",
                    .inputs = {{"input", "Data", tabularKinds()}}}
        .define(declarations, runHistogram);
}

} // namespace warpbench
