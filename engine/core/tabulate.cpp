#include "core/tabulate.h"

#include "core/bin_edges.h"

#include <format>

namespace warpbench {
namespace {

const std::array<std::string, 3> axisNames = {"x", "y", "z"};
const std::array<std::string, 4> channelNames = {"r", "g", "b", "a"};

void addColors(Table& table, const Array<Rgba8>& colors, size_t channels = 3)
{
    for (size_t channel = 0; channel < channels && colors.size() >= table.rows(); ++channel) {
        table.columns.push_back(Column::ofComponent<uint8_t>(channelNames[channel], colors, channel));
    }
}

Table tabulate(const Table& table)
{
    return table;
}

Table tabulate(const Mesh& mesh)
{
    Table table;
    for (size_t axis = 0; axis < 3; ++axis) {
        table.columns.push_back(mesh.precisePositions.empty()
                                    ? Column::ofComponent<float>(axisNames[axis], mesh.positions, axis)
                                    : Column::ofComponent<double>(axisNames[axis], mesh.precisePositions, axis));
        if (mesh.precisePositions.empty()) {
            table.columns.back().shift = mesh.origin[static_cast<int>(axis)];
        }
    }
    addColors(table, mesh.colors);
    for (size_t axis = 0; axis < 3 && !mesh.normals.empty(); ++axis) {
        table.columns.push_back(Column::ofComponent<float>("n" + axisNames[axis], mesh.normals, axis));
    }
    table.columns.insert(table.columns.end(), mesh.attributes.begin(), mesh.attributes.end());
    return table;
}

Table tabulate(const Samples& samples)
{
    Table table = tabulate(samples.points);
    table.columns.insert(table.columns.begin(), Column::of("triangle", samples.triangles));
    return table;
}

Table tabulate(const Voxels& voxels)
{
    Table table;
    for (int axis = 0; axis < 3; ++axis) {
        Column centers = Column::ofComponent<uint16_t>(axisNames[axis], voxels.cells, axis);
        centers.scale = voxels.voxelSize;
        centers.shift = voxels.origin[axis] + 0.5 * voxels.voxelSize;
        table.columns.push_back(std::move(centers));
    }
    addColors(table, voxels.colors);
    return table;
}

Bytes allValuesOf(const Volume& volume)
{
    if (volume.bricks.size() == 1) {
        return volume.bricks.front().values;
    }
    size_t size = 0;
    bool inOneBlock = true;
    for (const Brick& brick : volume.bricks) {
        inOneBlock = inOneBlock && brick.values.host() == volume.bricks.front().values.host() + size;
        size += brick.values.size();
    }
    // As a folder's bricks are.
    if (inOneBlock && size > 0) {
        const auto owner = std::make_shared<std::vector<Brick>>(volume.bricks);
        return {std::shared_ptr<void>(owner, const_cast<std::byte*>(owner->front().values.host())), size};
    }
    Bytes values(size);
    std::byte* next = values.writable();
    for (const Brick& brick : volume.bricks) {
        next = std::copy_n(brick.values.host(), brick.values.size(), next);
    }
    return values;
}

Table tabulate(const Volume& volume)
{
    const Bytes values = allValuesOf(volume);
    const size_t size = sizeOf(volume.type);
    const auto components = static_cast<size_t>(volume.components);
    Table table;
    for (size_t component = 0; component < components; ++component) {
        std::string name = component == 0 ? "value" : std::format("value{}", component + 1);
        if (volume.hasColor() && component < channelNames.size()) {
            name = channelNames[component];
        }
        table.columns.push_back(
            {name, volume.type, values, values.size() / (components * size), component * size, components * size});
    }
    return table;
}

Table tabulate(const Image& image)
{
    Table table;
    addColors(table, image.pixels, 4);
    return table;
}

std::vector<std::string> slotNames(const Histogram& histogram)
{
    std::vector<std::string> names;
    names.reserve(histogram.slotCount());
    for (int bin = 0; bin < histogram.bins; ++bin) {
        names.push_back(std::to_string(bin));
    }
    names.insert(names.end(), Histogram::tallyNames.begin(), Histogram::tallyNames.end());
    return names;
}

Table tabulate(const Histogram& histogram)
{
    Table table;
    if (!histogram.seriesNames.empty()) {
        table.columns.push_back(Column::ofText("series", histogram.seriesNames));
    }
    Column slot = heightsOf(histogram);
    const size_t slotSize = slot.stride;
    slot.rows = histogram.series;
    slot.stride *= histogram.slotCount();
    for (std::string& name : slotNames(histogram)) {
        slot.name = std::move(name);
        table.columns.push_back(slot);
        slot.offset += slotSize;
    }
    return table;
}

Table tabulate(const Measurements& measurements)
{
    std::vector<std::string> quantities;
    std::vector<std::string> subjects;
    std::vector<double> values;
    const auto add = [&](const char* quantity, const std::string& subject, double value) {
        quantities.emplace_back(quantity);
        subjects.push_back(subject);
        values.push_back(value);
    };
    const auto addVector = [&](const char* quantity, const DVec3& vector) {
        for (int axis = 0; axis < 3; ++axis) {
            add(quantity, axisNames[axis], vector[axis]);
        }
    };
    if (const auto& shape = measurements.shape) {
        add("points", "", static_cast<double>(shape->points));
        addVector("centroid", shape->centroid);
        addVector("residual_sum", shape->residualSum);
        addVector("bbox_min", shape->bounds.low);
        addVector("bbox_max", shape->bounds.high);
        add("surface_area", "", shape->surfaceArea);
        add("volume", "", shape->volume);
    }
    for (const ColumnSummary& column : measurements.columns) {
        add("count", column.name, static_cast<double>(column.count));
        add("minimum", column.name, column.minimum);
        add("maximum", column.name, column.maximum);
        add("mean", column.name, column.mean);
        add("variance", column.name, column.variance);
    }
    return {{Column::ofText("quantity", std::move(quantities)), Column::ofText("of", std::move(subjects)),
             Column::of("value", Array<double>(std::move(values)))}};
}

Table tabulate(const Composition& composition)
{
    std::vector<std::string> parts;
    std::vector<DVec3> places;
    for (const SceneObject& object : composition.objects) {
        constexpr std::array forms = {"sphere", "box", "plane"};
        parts.emplace_back(object.shape ? forms.at(static_cast<size_t>(object.shape->form)) : "mesh");
        places.push_back(object.mesh.bounds().center());
    }
    for (const Lamp& lamp : composition.lamps) {
        parts.emplace_back(lamp.form == Lamp::Form::Point ? "point light" : "directional light");
        places.push_back(lamp.place);
    }
    Table table{{Column::ofText("part", std::move(parts))}};
    const Array coordinates(std::move(places));
    for (size_t axis = 0; axis < 3; ++axis) {
        table.columns.push_back(Column::ofComponent<double>(axisNames[axis], coordinates, axis));
    }
    return table;
}

// NaN stands for an open end.
DVec2 limitsOf(const std::vector<double>& edges, size_t slot)
{
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    if (slot + 1 < edges.size()) {
        return {edges[slot], edges[slot + 1]};
    }
    const size_t tally = slot + 1 - edges.size();
    return {tally == 1 ? edges.back() : none, tally == 0 ? edges.front() : none};
}

void addLimits(Table& table, const std::string& prefix, std::vector<DVec2> limits)
{
    const Array both(std::move(limits));
    table.columns.push_back(Column::ofComponent<double>(prefix + "lower", both, 0));
    table.columns.push_back(Column::ofComponent<double>(prefix + "upper", both, 1));
}

Table rowPerBin(const Histogram& histogram)
{
    const size_t rows = histogram.counts.rows;
    std::vector<uint32_t> series(rows);
    std::vector<uint32_t> bins(rows);
    std::vector<DVec2> limits(rows);
    std::vector<double> edges;
    for (size_t row = 0; row < rows; ++row) {
        series[row] = static_cast<uint32_t>(row / histogram.slotCount());
        bins[row] = static_cast<uint32_t>(row % histogram.slotCount());
        if (bins[row] == 0 && series[row] < histogram.ranges.size()) {
            edges = listEdges(histogram, series[row]);
        }
        limits[row] = limitsOf(edges, bins[row]);
    }
    Table table{{Column::of("series", Array(std::move(series))), Column::of("bin", Array(std::move(bins)))}};
    if (!histogram.seriesNames.empty()) {
        table.columns[0].labels = std::make_shared<const std::vector<std::string>>(histogram.seriesNames);
    }
    table.columns[1].labels = std::make_shared<const std::vector<std::string>>(slotNames(histogram));
    addLimits(table, "", std::move(limits));
    table.columns.push_back(histogram.counts);
    if (histogram.values.rows > 0) {
        table.columns.push_back(histogram.values);
    }
    if (histogram.joint) {
        edges = listEdges(histogram.joint->range, histogram.bins, histogram.logarithmic);
        std::vector<DVec2> seriesLimits(rows);
        for (size_t row = 0; row < rows; ++row) {
            seriesLimits[row] = limitsOf(edges, row / histogram.slotCount());
        }
        addLimits(table, "series_", std::move(seriesLimits));
    }
    return table;
}

} // namespace

Table tableOf(const Data& data)
{
    return std::visit([](const auto& alternative) { return tabulate(alternative); }, data);
}

Table reportOf(const Data& data)
{
    const auto* histogram = std::get_if<Histogram>(&data);
    return histogram != nullptr ? rowPerBin(*histogram) : tableOf(data);
}

} // namespace warpbench
