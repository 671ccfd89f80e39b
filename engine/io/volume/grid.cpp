#include "io/volume/grid.h"

#include "core/message.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace warpbench::io {
namespace {

bool isFinite(const DVec3& vector)
{
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

Bytes interleaved(const Bytes& planes, size_t components, size_t valueSize)
{
    Bytes values(planes.size());
    std::byte* to = values.writable();
    const std::byte* from = planes.host();
    const size_t planeSize = planes.size() / components;
    for (size_t offset = 0; offset < planeSize; offset += valueSize) {
        for (size_t component = 0; component < components; ++component) {
            to = std::copy_n(from + component * planeSize + offset, valueSize, to);
        }
    }
    return values;
}

} // namespace

size_t Grid::byteCount() const
{
    constexpr size_t mostComponents = 1 << 16;
    const size_t bytes = checkedProduct({dimensions[0], dimensions[1], dimensions[2], components, sizeOf(type)});
    if (std::ranges::max(dimensions) > std::numeric_limits<int>::max() || components > mostComponents) {
        throw Error(phrase("the header gives {} × {} × {} samples of {} components, more than a volume can have",
                           dimensions[0], dimensions[1], dimensions[2], components));
    }
    return bytes;
}

void Grid::setAxes(const glm::dmat3& steps)
{
    for (int axis = 0; axis < 3; ++axis) {
        spacing[axis] = glm::length(steps[axis]);
        direction[axis] = steps[axis] / spacing[axis];
    }
}

Volume toVolume(Grid grid, Bytes values)
{
    for (int axis = 0; axis < 3; ++axis) {
        if (grid.spacing[axis] < 0) {
            grid.spacing[axis] *= -1;
            grid.direction[axis] *= -1;
        }
        if (grid.spacing[axis] == 0 && grid.dimensions[axis] == 1) {
            grid.spacing[axis] = 1;
        }
    }
    const double determinant = glm::determinant(grid.direction);
    if (!isFinite(grid.origin) || !isFinite(grid.spacing) || !std::isfinite(determinant) ||
        std::abs(determinant) < 1e-6 || glm::any(glm::equal(grid.spacing, DVec3(0)))) {
        throw Error(phrase("the header's origin, spacing or direction is not finite, or makes the volume flat"));
    }
    if (grid.bigEndian) {
        swapBytes(values, sizeOf(grid.type));
    }
    if (grid.planar && grid.components > 1) {
        values = interleaved(values, grid.components, sizeOf(grid.type));
    }
    const IVec3 dimensions(grid.dimensions[0], grid.dimensions[1], grid.dimensions[2]);
    Volume volume{grid.type,
                  static_cast<int>(grid.components),
                  grid.spacing,
                  grid.direction,
                  {{dimensions, grid.origin, std::move(values)}}};
    volume.findValueRange();
    return volume;
}

Volume readVolume(const Grid& grid, Unpacker& source)
{
    Bytes values = source.read(grid.byteCount());
    source.finish();
    return toVolume(grid, std::move(values));
}

Brick wholeGrid(const Volume& volume, std::vector<std::string>& warnings)
{
    if (volume.bricks.size() == 1) {
        return volume.bricks.front();
    }
    const Brick& reference = volume.bricks.at(0);
    std::vector<DVec3> corners;
    Box box;
    for (const Brick& brick : volume.bricks) {
        const DVec3 index = glm::inverse(volume.direction) * (brick.origin - reference.origin) / volume.spacing;
        corners.push_back(glm::round(index));
        const bool onGrid = glm::length(index - corners.back()) < 1e-3 && glm::length(index) < 1e9;
        if (!onGrid) {
            throw Error(phrase("the bricks do not lie on one grid, and this format holds only one"));
        }
        box.grow(corners.back());
        box.grow(corners.back() + DVec3(brick.dimensions));
    }
    const glm::vec<3, size_t> size(box.size());
    const Grid grid{{size.x, size.y, size.z}, static_cast<size_t>(volume.components), volume.type};
    Brick whole{IVec3(size), volume.positionOf(reference, box.low), Bytes(grid.byteCount())};
    std::byte* values = whole.values.writable();
    std::fill_n(values, whole.values.size(), std::byte{0});
    const size_t sampleBytes = grid.components * sizeOf(grid.type);
    size_t given = 0;
    for (size_t index = 0; index < corners.size(); ++index) {
        const Brick& brick = volume.bricks[index];
        const glm::vec<3, size_t> corner(corners[index] - box.low);
        const glm::vec<3, size_t> extent(brick.dimensions);
        for (size_t row = 0; row < extent.y * extent.z; ++row) {
            const size_t first = ((corner.z + row / extent.y) * size.y + corner.y + row % extent.y) * size.x + corner.x;
            std::copy_n(brick.values.host() + row * extent.x * sampleBytes, extent.x * sampleBytes,
                        values + first * sampleBytes);
        }
        given += brick.sampleCount();
    }
    if (given < whole.sampleCount()) {
        warnings.emplace_back(phrase("the bricks were joined into one grid, with zeros in the gaps between them"));
    }
    return whole;
}

} // namespace warpbench::io
