#include "widgets/bin_selection.h"

#include "core/bin_edges.h"
#include "histogram/columns.h"
#include "project/catalogue.h"

namespace warpbench {
namespace {

const Value& valueOf(const Step& step, const std::string& key)
{
    return findParameter(step.type->parameters, key).valueIn(step.values);
}

std::string textOf(const Step& step, const std::string& key)
{
    return toText(valueOf(step, key));
}

std::string columnsOf(const Step& histogramStep, const Histogram& histogram, size_t series)
{
    if (histogram.joint) {
        return histogram.joint->firstName;
    }
    const bool oneColumn = textOf(histogramStep, "by") == "column" && series < histogram.seriesNames.size();
    return oneColumn ? histogram.seriesNames[series] : textOf(histogramStep, "columns");
}

// The rows that the bins count, no more and no fewer.
void setRange(Values& values, const std::string& prefix, const std::vector<double>& edges, size_t first, size_t last,
              bool clamped)
{
    const bool toEnd = last + 2 == edges.size();
    values[prefix + "min"] = clamped && first == 0 ? Value("none") : Value(std::vector{edges.at(first)});
    values[prefix + "max"] = clamped && toEnd ? Value("none") : Value(std::vector{edges.at(last + 1)});
    values[prefix + "upper"] = toEnd ? "included" : "excluded";
}

DVec2 rangeIn(const Step& selector, const std::string& prefix)
{
    const auto limit = [&](const char* key, double none) {
        const auto* numbers = std::get_if<std::vector<double>>(&valueOf(selector, prefix + key));
        return numbers != nullptr ? numbers->front() : none;
    };
    return {limit("min", -HUGE_VAL), limit("max", HUGE_VAL)};
}

// A cloud may lack some of its table's rows, but it has the columns.
bool isCloudOf(const Project& project, const std::string& name, const std::string& table)
{
    const Step* step = project.step(name);
    if (step == nullptr || !step->inputs.contains("input")) {
        return false;
    }
    const std::string& input = step->inputs.at("input");
    return step->type->name == "color" ? isCloudOf(project, input, table)
                                       : step->type->name == "points" && input == table;
}

std::map<std::string, std::string> inputsFor(const Project& project, const Frame& frame, const std::string& source,
                                             const std::string& columns)
{
    const std::string& shown = project.view.shown;
    const DataPointer values = frame.result(source);
    const DataPointer visible = frame.result(shown);
    const Mesh* mesh = visible ? meshOf(*visible) : nullptr;
    if (values && mesh != nullptr && shown != source && project.downstreamOf(source).contains(shown)) {
        const size_t rows = tableHolding(*values, columns).rows();
        if (rows == mesh->positions.size() || rows == mesh->triangles.size()) {
            return {{"input", shown}, {"values", source}};
        }
        if (isCloudOf(project, shown, source)) {
            return {{"input", shown}};
        }
    }
    return {{"input", source}};
}

} // namespace

const Step* selectorFor(const Project& project, const Step& histogramStep)
{
    const std::string& source = histogramStep.inputs.at("input");
    for (const Step& step : project.steps) {
        if (step.type->name == "select" && textOf(step, "result") == "marks") {
            const std::string& values = step.inputs.at(step.inputs.contains("values") ? "values" : "input");
            if (values == source || isCloudOf(project, values, source)) {
                return &step;
            }
        }
    }
    return nullptr;
}

std::string selectBins(Project& project, const Frame& frame, const std::string& histogramName, const BinSpan& span)
{
    const Step counting = *project.step(histogramName);
    const auto& histogram = std::get<Histogram>(*frame.result(histogramName));
    const std::string columns = columnsOf(counting, histogram, span.firstSeries);
    const bool clamped = textOf(counting, "outliers") == "clamp";
    Values values{{"columns", columns}};
    setRange(values, "", listEdges(histogram, span.firstSeries), span.firstBin, span.lastBin, clamped);
    if (histogram.joint) {
        values["second-column"] = histogram.joint->secondName;
        setRange(values, "second-", listEdges(histogram.joint->range, histogram.bins, histogram.logarithmic),
                 span.firstSeries, span.lastSeries, clamped);
    }
    if (const Step* selector = selectorFor(project, counting)) {
        project.step(selector->name)->values = values;
        return selector->name;
    }
    return project.add(Step{.type = &findStepType("select"),
                            .inputs = inputsFor(project, frame, counting.inputs.at("input"), columns),
                            .values = values});
}

SelectedRanges selectedRanges(const Project& project, const Step& histogramStep, const Histogram& histogram,
                              size_t series)
{
    const Step* selector = selectorFor(project, histogramStep);
    if (selector == nullptr || textOf(*selector, "columns") != columnsOf(histogramStep, histogram, series)) {
        return {};
    }
    const bool both = histogram.joint && textOf(*selector, "second-column") == histogram.joint->secondName;
    return {rangeIn(*selector, ""), both ? rangeIn(*selector, "second-") : DVec2(-HUGE_VAL, HUGE_VAL)};
}

} // namespace warpbench
