#include "table/attach.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"
#include "device/parallel.h"
#include "histogram/columns.h"
#include "histogram/histogram.h"
#include "table/rows.h"

#include <cmath>
#include <format>
#include <set>

namespace warpbench {
namespace {

// `taken` holds the names that the mesh's table has besides its attributes, or may get from a later step.
void addAttributes(std::vector<Column>& attributes, std::set<std::string> taken, const Table& table)
{
    for (const Column& attribute : attributes) {
        taken.insert(attribute.name);
    }
    for (const Column& column : table.columns) {
        attributes.push_back(column);
        for (int number = 2; !taken.insert(attributes.back().name).second; ++number) {
            attributes.back().name = std::format("{}_{}", column.name, number);
        }
    }
}

std::set<std::string> vertexNames()
{
    return {"x", "y", "z", "r", "g", "b", "nx", "ny", "nz"};
}

// An axis with no name given takes the column of its own name, or else the next numeric one. With none it is flat.
std::array<std::optional<Column>, 3> coordinatesOf(const Table& table, const PointsSettings& settings)
{
    std::vector<Column> spare = numericColumns(table, "");
    const std::array given = {settings.x, settings.y, settings.z};
    std::array<std::optional<Column>, 3> axes;
    const auto take = [&](size_t axis, Column column) {
        std::erase_if(spare, [&column](const Column& other) { return other.name == column.name; });
        axes[axis] = std::move(column);
    };
    for (size_t axis = 0; axis < 3; ++axis) {
        if (!given[axis].empty()) {
            take(axis, numericColumn(table, given[axis]));
        }
    }
    size_t byOwnName = 0;
    for (size_t axis = 0; axis < 3; ++axis) {
        const auto own = std::ranges::find_if(spare, [axis](const Column& column) {
            return column.name == std::string(1, "xyz"[axis]) || column.name == std::string(1, "XYZ"[axis]);
        });
        if (!axes[axis] && own != spare.end()) {
            take(axis, *own);
            ++byOwnName;
        }
    }
    const bool planar = byOwnName == 2 && !axes[2];
    for (size_t axis = 0; axis < 3 && !planar; ++axis) {
        if (!axes[axis] && !spare.empty()) {
            take(axis, spare.front());
        }
    }
    return axes;
}

} // namespace

AttachTo elementsFor(const Mesh& mesh, size_t rows, AttachTo wanted)
{
    if (wanted != AttachTo::Faces && rows == mesh.positions.size()) {
        return AttachTo::Vertices;
    }
    if (wanted != AttachTo::Vertices && rows == mesh.triangles.size()) {
        return AttachTo::Faces;
    }
    const std::string vertices = phrase("{} vertices", mesh.positions.size());
    const std::string faces = phrase("{} triangles", mesh.triangles.size());
    const std::array has = {phrase("{} and {}", vertices, faces), vertices, faces};
    throw Error(phrase("the table has {} rows, but the mesh has {}", rows, has.at(static_cast<size_t>(wanted))));
}

Mesh attach(Mesh mesh, const Table& table, const AttachSettings& settings)
{
    // Steps find a column by its name alone, so vertices and faces share no name.
    const bool toFaces = elementsFor(mesh, table.rows(), settings.to) == AttachTo::Faces;
    std::set<std::string> taken = vertexNames();
    for (const Column& other : toFaces ? mesh.attributes : mesh.faceAttributes) {
        taken.insert(other.name);
    }
    addAttributes(toFaces ? mesh.faceAttributes : mesh.attributes, std::move(taken), table);
    return mesh;
}

Mesh pointsOf(Device& device, const Table& table, const PointsSettings& settings)
{
    const auto axes = coordinatesOf(table, settings);
    std::vector<DVec3> points(table.rows(), DVec3(0));
    Table attributes = table;
    bool single = true;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<Column>& column = axes[axis];
        if (!column) {
            continue;
        }
        const bool fitted = settings.scale == PointScale::Cube;
        const DVec2 range = fitted ? rangeOf(device, *column, {}) : DVec2(0, 1);
        parallelFor(points.size(), 1 << 14, [&, cells = column->hostView()](size_t begin, size_t end) {
            for (size_t row = begin; row < end; ++row) {
                points[row][axis] = (cells[row] - range.x) / (range.y - range.x);
            }
        });
        single = single && (fitted || (column->type == ScalarType::Float32 && column->isAsStored()));
        if (!fitted && column->name == std::string(1, "xyz"[axis])) {
            std::erase_if(attributes.columns, [&column](const Column& other) { return other.name == column->name; });
        }
    }

    std::vector<uint32_t> placed;
    for (size_t row = 0; row < points.size(); ++row) {
        if (std::isfinite(points[row].x) && std::isfinite(points[row].y) && std::isfinite(points[row].z)) {
            points[placed.size()] = points[row];
            placed.push_back(static_cast<uint32_t>(row));
        }
    }
    if (placed.empty() && !points.empty()) {
        const auto quoted = [](const std::optional<Column>& axis) { return axis ? "'" + axis->name + "'" : "0"; };
        throw Error(phrase("no row has a finite value in each of {}", allOf(namesOf(axes, quoted))));
    }
    if (placed.size() < points.size()) {
        points.resize(placed.size());
        attributes = takeRows(device, attributes, Array(std::move(placed)));
    }
    Mesh cloud;
    if (single) {
        cloud.setPositions(Array(std::vector<Vec3>(points.begin(), points.end())));
    } else {
        cloud.setPositions(Array(std::move(points)));
    }
    addAttributes(cloud.attributes, vertexNames(), attributes);
    return cloud;
}

} // namespace warpbench
