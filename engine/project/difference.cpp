#include "project/difference.h"

#include <cmath>

namespace warpbench {
namespace {

Rgba8 heatOf(double share)
{
    return toRgba8(glm::mix(Vec3(255, 214, 10), Vec3(235, 30, 40), static_cast<float>(std::min(share, 1.0))));
}

} // namespace

Data coloredByError(const Data& subject, std::vector<double> errors)
{
    double largest = std::numeric_limits<double>::min();
    for (const double error : errors) {
        largest = std::isfinite(error) ? std::max(largest, error) : largest;
    }
    const auto colorsOf = [&](size_t count, const auto& calm) {
        errors.resize(count);
        Array<Rgba8> colors(count);
        const std::span<Rgba8> cells = colors.writable();
        for (size_t index = 0; index < count; ++index) {
            cells[index] = errors[index] > 0 ? heatOf(errors[index] / largest) : calm(index);
        }
        return colors;
    };
    const auto grey = [](size_t /*index*/) { return Rgba8{140, 144, 152, 255}; };
    if (const Mesh* mesh = meshOf(subject)) {
        Mesh result{mesh->positions,
                    mesh->origin,
                    mesh->precisePositions,
                    mesh->boundsCell,
                    mesh->triangles,
                    mesh->normals,
                    colorsOf(mesh->positions.size(), grey)};
        result.attributes = {Column::of("error", Array(std::move(errors)))};
        result.legend = Legend{"error", {0, largest}, false, {heatOf(0), heatOf(1)}};
        return result;
    }
    if (const auto* voxels = std::get_if<Voxels>(&subject)) {
        Voxels result = *voxels;
        result.colors = colorsOf(voxels->cells.size(), grey);
        return result;
    }
    if (const auto* image = std::get_if<Image>(&subject)) {
        // A dim copy of the picture shows where the errors are.
        const auto dimmed = [pixels = image->pixels.host()](size_t index) {
            return toRgba8(Vec3(glm::dot(levelsOf(pixels[index]), Vec3(0.1F))));
        };
        return Image{image->width, image->height, colorsOf(image->pixels.size(), dimmed)};
    }
    return Table{{Column::of("error", Array(std::move(errors)))}};
}

} // namespace warpbench
