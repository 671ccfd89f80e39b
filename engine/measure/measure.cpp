#include "measure/measure.h"

#include "core/tabulate.h"
#include "voxel/voxel_faces.h"

#include <cmath>

namespace warpbench {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

struct MeasureSettings {};

struct MeasuredColumn {
    ColumnSummary summary;
    double residualSum;
};

std::vector<MeasuredColumn> measureColumns(Device& device, std::vector<Column> columns)
{
    std::erase_if(columns, [](const Column& column) { return !column.isNumeric(); });
    const std::vector<ColumnTotal> totals = totalsOf(device, columns);
    const std::vector<double> variances = variancesOf(device, columns, totals);

    std::vector<MeasuredColumn> measured;
    for (size_t index = 0; index < columns.size(); ++index) {
        const ColumnTotal& total = totals[index];
        ColumnSummary summary{columns[index].name, 0, notANumber, notANumber, notANumber, notANumber};
        if (total.count > 0) {
            summary = {summary.name, total.count, total.minimum, total.maximum, total.mean, variances[index]};
        }
        measured.push_back({summary, total.residualSum});
    }
    return measured;
}

std::optional<ShapeMeasurements> pointsAmong(const std::vector<MeasuredColumn>& columns)
{
    ShapeMeasurements shape{.bounds = {DVec3(0), DVec3(0)}};
    for (int axis = 0; axis < 3; ++axis) {
        const auto found = std::ranges::find(columns, std::string(1, "xyz"[axis]),
                                             [](const MeasuredColumn& column) { return column.summary.name; });
        if (found == columns.end()) {
            return axis == 2 ? std::optional(shape) : std::nullopt;
        }
        shape.points = std::max(shape.points, found->summary.count);
        shape.centroid[axis] = found->summary.mean;
        shape.residualSum[axis] = found->residualSum;
        shape.bounds.low[axis] = found->summary.minimum;
        shape.bounds.high[axis] = found->summary.maximum;
    }
    return shape;
}

void addSolidMeasures(Device& device, const Data& data, ShapeMeasurements& shape)
{
    if (const Mesh* mesh = meshOf(data)) {
        shape.surfaceArea = surfaceArea(device, *mesh);
        shape.volume = enclosedVolume(device, *mesh);
    } else if (const auto* voxels = std::get_if<Voxels>(&data)) {
        const double edge = voxels->voxelSize;
        shape.bounds = {shape.bounds.low - edge / 2, shape.bounds.high + edge / 2};
        shape.surfaceArea = surfaceArea(device, voxelFaces(device, *voxels));
        shape.volume = static_cast<double>(shape.points) * edge * edge * edge;
    }
}

StepResult runMeasure(StepContext& context, const MeasureSettings& /*settings*/)
{
    return {measure(context.device, *context.inputs.front())};
}

} // namespace

Measurements measure(Device& device, const Data& data)
{
    std::vector<MeasuredColumn> columns = measureColumns(device, tableOf(data).columns);
    Measurements result{.shape = pointsAmong(columns)};
    if (result.shape) {
        addSolidMeasures(device, data, *result.shape);
    }
    if (const Mesh* mesh = meshOf(data)) {
        std::ranges::move(measureColumns(device, mesh->faceAttributes), std::back_inserter(columns));
    }
    for (MeasuredColumn& column : columns) {
        result.columns.push_back(std::move(column.summary));
    }
    return result;
}

StepType measureStep()
{
    return StepType{.name = "measure",
                    .label = "Measure",
                    .help = "Finds the centroid, bounds, area and volume, and summarises each attribute.",
                    .inputs = {{"input", "Data", tabularKinds()}}}
        .define(Declarations<MeasureSettings>(), runMeasure);
}

} // namespace warpbench
