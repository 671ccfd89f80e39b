#include "project/voxel_alignment.h"

#include "core/message.h"
#include "core/tabulate.h"

namespace warpbench {
namespace {

// A voxel's cell, and its colour with an alpha of 255.
using CellMap = std::vector<std::pair<std::array<int, 3>, Rgba8>>;

CellMap cellsOf(const Voxels& voxels)
{
    CellMap cells;
    cells.reserve(voxels.cells.size());
    const std::span<const Rgba8> colors = voxels.colors.host();
    for (const VoxelCell& cell : voxels.cells.host()) {
        const Rgba8 color = colors.empty() ? Rgba8{} : colors[cells.size()];
        cells.push_back({{cell.z, cell.y, cell.x}, {color.r, color.g, color.b, 255}});
    }
    return cells;
}

// From a full grid, in which the last component is 0 for an empty cell, or from a list of centres.
CellMap cellsOf(const Data& data, const Voxels& grid, Alignment& alignment, bool& hasColors)
{
    const auto* volume = std::get_if<Volume>(&data);
    const std::vector<Column> columns = tableOf(data).columns;
    const auto viewsOf = [&](std::string_view names, size_t firstPlace) {
        std::vector<ColumnView> views;
        for (size_t index = 0; index < 3; ++index) {
            if (columnNamed(columns, "x") == nullptr && volume == nullptr && firstPlace + index < columns.size()) {
                views.push_back(columns[firstPlace + index].hostView());
            } else if (const Column* column = columnNamed(columns, std::string(1, names[index]))) {
                views.push_back(column->hostView());
            }
        }
        return views;
    };
    const std::vector<ColumnView> centers = viewsOf("xyz", 0);
    const std::vector<ColumnView> colors = viewsOf("rgb", 3);
    hasColors = colors.size() == 3;
    const IVec3 size = grid.dimensions;
    if (volume != nullptr ? volume->bricks.size() != 1 || volume->bricks.front().dimensions != size
                          : centers.size() < 3) {
        alignment.mismatch =
            phrase("voxels need columns x, y and z, or a grid of {} × {} × {}", size.x, size.y, size.z);
        return {};
    }
    CellMap cells;
    const ColumnView occupancy = columns.back().hostView();
    for (size_t row = 0; row < columns.front().rows; ++row) {
        DVec3 place(row % size.x, row / size.x % size.y, row / size.x / size.y); // NOLINT(bugprone-integer-division)
        if (volume == nullptr) {
            place =
                glm::floor((DVec3(centers[0][row], centers[1][row], centers[2][row]) - grid.origin) / grid.voxelSize);
        } else if (occupancy[row] == 0) {
            continue;
        }
        if (!glm::all(glm::greaterThanEqual(place, DVec3(0))) || !glm::all(glm::lessThan(place, DVec3(size)))) {
            alignment.mismatch = phrase("row {} of the other lies outside the grid", row);
            continue;
        }
        const IVec3 cell = place;
        cells.push_back({{cell.z, cell.y, cell.x},
                         toRgba8(hasColors ? Vec3(colors[0][row], colors[1][row], colors[2][row]) : Vec3(0))});
    }
    return cells;
}

} // namespace

Alignment alignVoxels(const Voxels& expected, const Data& actual)
{
    Alignment alignment;
    bool hasColors = true;
    const auto* voxels = std::get_if<Voxels>(&actual);
    if (voxels != nullptr && voxels->bounds() != expected.bounds()) {
        alignment.mismatch = phrase("the grids lie in different places");
    }
    std::array sides{cellsOf(expected),
                     voxels != nullptr ? cellsOf(*voxels) : cellsOf(actual, expected, alignment, hasColors)};
    for (CellMap& side : sides) {
        std::ranges::sort(side, {}, &CellMap::value_type::first);
    }
    std::vector<VoxelCell> cells;
    std::array<std::vector<Rgba8>, 2> colors;
    for (auto one = sides[0].begin(), other = sides[1].begin(); one != sides[0].end() || other != sides[1].end();) {
        const bool inOne = one != sides[0].end() && (other == sides[1].end() || one->first <= other->first);
        const bool inOther = other != sides[1].end() && (one == sides[0].end() || other->first <= one->first);
        const auto [cell, color] = inOne ? *one : *other;
        cells.push_back(
            {static_cast<uint16_t>(cell[2]), static_cast<uint16_t>(cell[1]), static_cast<uint16_t>(cell[0])});
        // A voxel that one side lacks is one difference, not one for each channel.
        const Rgba8 absent{color.r, color.g, color.b, 0};
        colors[0].push_back(inOne ? (one++)->second : absent);
        colors[1].push_back(inOther ? (other++)->second : absent);
    }
    const std::array arrays{Array(std::move(colors[0])), Array(std::move(colors[1]))};
    const std::array names{"r", "g", "b", "set"};
    for (size_t channel = hasColors ? 0 : 3; channel < names.size(); ++channel) {
        alignment.pairs.push_back({Column::ofComponent<uint8_t>(names[channel], arrays[0], channel),
                                   Column::ofComponent<uint8_t>(names[channel], arrays[1], channel)});
    }
    // No tolerance lets a missing voxel pass.
    if (!std::ranges::equal(sides[0], sides[1], {}, &CellMap::value_type::first, &CellMap::value_type::first) &&
        alignment.mismatch.empty()) {
        alignment.mismatch = phrase("the result has {} voxels and the other {}, of which {} are shared",
                                    sides[0].size(), sides[1].size(), sides[0].size() + sides[1].size() - cells.size());
    }
    if (!hasColors) {
        alignment.notes.push_back(phrase("only the result has {}", phrase("colours")));
    }
    Voxels both = expected;
    both.cells = Array(std::move(cells));
    both.colors = arrays[0];
    alignment.subject = share(std::move(both));
    return alignment;
}

} // namespace warpbench
