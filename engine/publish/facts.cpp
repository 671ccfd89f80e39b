#include "publish/facts.h"

#include "io/describe.h"

namespace warpbench {
namespace {

using Json = nlohmann::ordered_json;

template <class Vector>
Json toJson(const Vector& vector)
{
    return {vector.x, vector.y, vector.z};
}

Json measurementFacts(const Measurements& measurements)
{
    Json facts = {{"kind", "measurements"}};
    if (const auto& shape = measurements.shape) {
        facts.update({{"points", shape->points},
                      {"centroid", toJson(shape->centroid)},
                      {"residual_sum", toJson(shape->residualSum)},
                      {"bbox_min", toJson(shape->bounds.low)},
                      {"bbox_max", toJson(shape->bounds.high)},
                      {"surface_area", shape->surfaceArea},
                      {"volume", shape->volume}});
    }
    for (const ColumnSummary& column : measurements.columns) {
        facts["attributes"][column.name] = {{"count", column.count},
                                            {"minimum", column.minimum},
                                            {"maximum", column.maximum},
                                            {"mean", column.mean},
                                            {"variance", column.variance}};
    }
    return facts;
}

} // namespace

Json factsOf(const Data& result)
{
    if (const auto* mesh = std::get_if<Mesh>(&result)) {
        return {{"kind", mesh->triangles.empty() ? "points" : "mesh"},
                {"triangles", mesh->triangles.size()},
                {"points", mesh->positions.size()},
                {"bbox_min", toJson(mesh->bounds().low)},
                {"bbox_max", toJson(mesh->bounds().high)}};
    }
    if (const auto* samples = std::get_if<Samples>(&result)) {
        return {{"kind", "samples"}, {"samples", samples->triangles.size()}, {"outside", samples->outside}};
    }
    if (const auto* voxels = std::get_if<Voxels>(&result)) {
        return {{"kind", "voxels"},
                {"voxels", voxels->cells.size()},
                {"dimensions", toJson(voxels->dimensions)},
                {"voxel_size", voxels->voxelSize},
                {"origin", toJson(voxels->origin)}};
    }
    if (const auto* image = std::get_if<Image>(&result)) {
        return {{"kind", "image"}, {"width", image->width}, {"height", image->height}, {"samples", image->samples}};
    }
    if (const auto* histogram = std::get_if<Histogram>(&result)) {
        return {{"kind", "histogram"}, {"series", histogram->series}, {"bins", histogram->bins}};
    }
    const auto* measurements = std::get_if<Measurements>(&result);
    return measurements != nullptr ? measurementFacts(*measurements) : describe(result);
}

Json factsOf(const Project& project)
{
    Json facts = {{"kind", "project"}, {"datasets", Json::object()}, {"steps", Json::object()}};
    for (const Dataset& dataset : project.datasets) {
        facts["datasets"][dataset.name] = dataset.file.string();
    }
    for (const Step& step : project.steps) {
        facts["steps"][step.name] = step.type->name;
    }
    return facts;
}

Json factsOf(const Comparison& comparison)
{
    // JSON has no infinity.
    const auto number = [](double value) { return std::isinf(value) ? Json(value > 0 ? "inf" : "-inf") : Json(value); };
    Json facts = {{"result", nameOf(comparison.verdict)}};
    if (comparison.verdict != Comparison::Verdict::NotRun) {
        facts.update({{"elements", comparison.elements},
                      {"differing", comparison.differing},
                      {"beyond_tolerance", comparison.beyondTolerance},
                      {"max_absolute_error", number(comparison.absolute)},
                      {"max_relative_error", number(comparison.relative)},
                      {"max_ulp_error", number(comparison.ulps)}});
    }
    if (const auto& worst = comparison.worst) {
        facts["worst"] = {{"column", worst->column},
                          {"row", worst->row},
                          {"expected", number(worst->expected)},
                          {"actual", number(worst->actual)}};
        if (worst->position) {
            facts["worst"]["position"] = toJson(*worst->position);
        } else if (worst->pixel) {
            facts["worst"]["pixel"] = {worst->pixel->x, worst->pixel->y};
        }
    }
    if (!comparison.notes.empty()) {
        facts["notes"] = comparison.notes;
    }
    if (comparison.picture) {
        facts.update({{"difference", comparison.picture->difference}, {"tolerance", comparison.picture->tolerance}});
    }
    return facts;
}

Json seriesOf(const Histogram& histogram)
{
    const ColumnView counts = histogram.counts.hostView();
    Json all = Json::array();
    size_t slot = 0;
    for (size_t series = 0; series < histogram.series; ++series) {
        const BinEdges edges = histogram.edgesOf(series);
        Json one = {{"name", histogram.nameOf(series)}, {"min", edges.low}, {"max", edges.high}};
        for (int bin = 0; bin < histogram.bins; ++bin) {
            one["counts"].push_back(static_cast<uint64_t>(counts[slot++]));
            if (histogram.values.rows > 0) {
                one[histogram.values.name].push_back(histogram.values.hostView()[slot - 1]);
            }
        }
        for (const char* tally : Histogram::tallyNames) {
            one[tally] = static_cast<uint64_t>(counts[slot++]);
        }
        all.push_back(std::move(one));
    }
    return all;
}

} // namespace warpbench
