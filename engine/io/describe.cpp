#include "io/describe.h"

#include "core/text.h"
#include "device/device.h"
#include "device/parallel.h"
#include "io/mesh/assembly.h"
#include "io/mesh/welder.h"
#include "measure/measure.h"

#include <glm/matrix.hpp>

#include <atomic>
#include <numeric>

namespace warpbench {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const DVec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

// For each vertex, a number that it shares with those nearer than about 1e-7 of the mesh's size.
std::vector<uint32_t> mergedVertices(const Mesh& mesh)
{
    const Box bounds = mesh.bounds();
    const double cell = std::max(1e-7 * glm::length(bounds.size()), std::numeric_limits<double>::min());
    const io::TruePositions positions(mesh);
    std::vector<IVec3> cells(mesh.positions.size());
    for (size_t vertex = 0; vertex < cells.size(); ++vertex) {
        cells[vertex] = glm::round((positions[vertex] - bounds.low) / cell);
    }
    return io::Welder<IVec3>(cells.size()).addAll(cells);
}

// Whether each edge has exactly two triangles, once vertices that coincide are merged.
bool isWatertight(const Mesh& mesh)
{
    const std::vector<uint32_t> merged = mergedVertices(mesh);
    const auto forEachEdge = [&](const auto& visit) {
        for (const Triangle& given : mesh.triangles.host()) {
            const Triangle triangle(merged[given.x], merged[given.y], merged[given.z]);
            const bool collapsed = triangle.x == triangle.y || triangle.y == triangle.z || triangle.z == triangle.x;
            for (int corner = 0; corner < 3 && !collapsed; ++corner) {
                const auto [low, high] = std::minmax(triangle[corner], triangle[(corner + 1) % 3]);
                visit(low, high);
            }
        }
    };
    // The far ends of the edges, listed by their near end.
    std::vector<size_t> starts(merged.size() + 1);
    forEachEdge([&](uint32_t low, uint32_t) { ++starts[low]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<uint32_t> ends(starts.back());
    forEachEdge([&](uint32_t low, uint32_t high) { ends[--starts[low]] = high; });
    for (size_t vertex = 0; vertex < merged.size(); ++vertex) {
        const std::span list = std::span(ends).subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
        std::ranges::sort(list);
        for (size_t i = 0; i < list.size(); i += 2) {
            if (i + 1 == list.size() || list[i] != list[i + 1] || (i > 0 && list[i] == list[i - 1])) {
                return false;
            }
        }
    }
    return !ends.empty();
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
            {"watertight", surface && isWatertight(mesh)},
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

Json factsOf(const Table& table)
{
    std::vector<ColumnView> views;
    std::ranges::transform(table.columns, std::back_inserter(views), &Column::hostView);
    std::atomic<size_t> missing = 0;
    parallelFor(table.rows(), 1024, [&](size_t begin, size_t end) {
        size_t count = 0;
        for (size_t row = begin; row < end; ++row) {
            count += std::ranges::count_if(views, [row](const ColumnView& cells) { return std::isnan(cells[row]); });
        }
        missing += count;
    });
    Json facts = {{"kind", "table"},
                  {"rows", table.rows()},
                  {"columns", table.columns.size()},
                  {"numeric_columns", std::ranges::count_if(table.columns, &Column::isNumeric)},
                  {"missing_cells", missing.load()}};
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
