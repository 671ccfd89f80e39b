#include "io/describe.h"

#include "core/text.h"
#include "device/device.h"
#include "device/parallel.h"
#include "io/mesh/watertight.h"
#include "measure/measure.h"

#include <glm/matrix.hpp>

#include <atomic>

namespace warpbench {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const DVec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

Json factsOf(const Mesh& mesh)
{
    const bool surface = !mesh.triangles.empty();
    return {{"kind", surface ? "mesh" : "points"},
            {"triangles", mesh.triangles.size()},
            {"points", mesh.positions.size()},
            {"surface_area", surface ? surfaceArea(*openDevice(DeviceChoice::Cpu), mesh) : 0.0},
            {"bbox_min", jsonOf(mesh.bounds().low)},
            {"bbox_max", jsonOf(mesh.bounds().high)},
            {"watertight", surface && io::isWatertight(mesh)},
            {"attributes", namesOf(mesh.attributes, &Column::name)},
            {"face_attributes", namesOf(mesh.faceAttributes, &Column::name)},
            {"materials", namesOf(mesh.materials, &Material::name)}};
}

Json factsOf(const Volume& volume)
{
    // Of the grid that holds all the bricks.
    Box indices;
    for (const Brick& brick : volume.bricks) {
        const DVec3 first =
            glm::inverse(volume.direction) * (brick.origin - volume.bricks.front().origin) / volume.spacing;
        indices.grow(first);
        indices.grow(first + DVec3(brick.dimensions));
    }
    const DVec3 size = indices.size();
    return {{"kind", "volume"},
            {"dimensions", {std::llround(size.x), std::llround(size.y), std::llround(size.z)}},
            {"components", volume.components},
            {"spacing", jsonOf(volume.spacing)},
            {"origin", jsonOf(volume.positionOf(volume.bricks.at(0), indices.low))},
            {"value_type", nameOf(volume.type)},
            {"value_range", {volume.valueRange.x, volume.valueRange.y}},
            {"bricks", volume.bricks.size()},
            {"bbox_min", jsonOf(volume.bounds().low)},
            {"bbox_max", jsonOf(volume.bounds().high)}};
}

size_t missingCellsOf(const Table& table)
{
    std::vector<ColumnView> views;
    for (const Column& column : table.columns) {
        if (!column.missing.empty() || column.type == ScalarType::Float32 || column.type == ScalarType::Float64) {
            views.push_back(column.hostView());
        }
    }
    // So few rows that those of a matrix stay in the cache from one column to the next.
    constexpr size_t rowsPerTile = 256;
    std::atomic<size_t> missing = 0;
    parallelFor(table.rows(), 4 * rowsPerTile, [&](size_t begin, size_t end) {
        size_t count = 0;
        for (size_t tile = begin; tile < end; tile += rowsPerTile) {
            for (const ColumnView& cells : views) {
                visitScalar(cells.type, [&, last = std::min(tile + rowsPerTile, end)](auto zero) {
                    for (size_t row = tile; row < last; ++row) {
                        const auto value = *reinterpret_cast<const decltype(zero)*>(cells.first + row * cells.stride);
                        count += std::isnan(value) || (cells.missing != nullptr && cells.missing[row] != 0) ? 1 : 0;
                    }
                });
            }
        }
        missing += count;
    });
    return missing;
}

Json factsOf(const Table& table)
{
    Json facts = {{"kind", "table"},
                  {"rows", table.rows()},
                  {"columns", table.columns.size()},
                  {"numeric_columns", std::ranges::count_if(table.columns, &Column::isNumeric)},
                  {"missing_cells", missingCellsOf(table)}};
    const auto likeFirst = [&table](const Column& column) {
        return column.isNumeric() && column.type == table.columns.front().type;
    };
    if (!table.columns.empty() && std::ranges::all_of(table.columns, likeFirst)) {
        facts["value_type"] = nameOf(table.columns.front().type);
    }
    facts["column_names"] = namesOf(table.columns, &Column::name);
    return facts;
}

Json factsOf(const Image& image)
{
    const bool opaque = std::ranges::all_of(image.pixels.host(), [](Rgba8 pixel) { return pixel.a == 255; });
    const bool environment = !image.linear.empty() && image.samples == 0 && opaque;
    return {{"kind", environment ? "environment" : "image"},
            {"dimensions", {image.width, image.height}},
            {"components", opaque ? 3 : 4}};
}

template <class Other>
Json factsOf(const Other& other)
{
    const std::string noun = nounFor(kindOf(other));
    return {{"kind", noun.substr(noun.find(' ') + 1)}};
}

} // namespace

Json describe(const Data& data)
{
    return std::visit([](const auto& alternative) { return factsOf(alternative); }, data);
}

} // namespace warpbench
