#include "render/volume_slices.h"

#include "device/parallel.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace warpbench {
namespace {

constexpr size_t mostSamplesAcross = 1024;

using Plane = VolumeSlices::Plane;

Image pictureOf(const Volume& volume, const Plane& plane)
{
    const glm::vec<3, size_t> size = plane.dimensions;
    const glm::vec<3, size_t> strides =
        volume.components * sizeOf(volume.type) * glm::vec<3, size_t>(1, size.x, size.x * size.y);
    const std::byte* first = plane.values.host() + plane.layer * strides[plane.axis];
    const auto colorAt = [&](const std::byte* sample) {
        const auto share = [&](size_t component) {
            const double value = loadScalar(volume.type, sample + component * sizeOf(volume.type));
            return static_cast<float>((value - plane.range.x) / (plane.range.y - plane.range.x));
        };
        return volume.hasColor() ? toRgba8(255.0F * Vec3(share(0), share(1), share(2))) : colorMap(share(0));
    };
    const auto offsetsAlong = [&](int axis) {
        std::vector<size_t> offsets(std::min(size[axis], mostSamplesAcross));
        for (size_t place = 1; place < offsets.size(); ++place) {
            offsets[place] = place * (size[axis] - 1) / (offsets.size() - 1) * strides[axis];
        }
        return offsets;
    };
    const std::vector<size_t> columns = offsetsAlong(plane.across());
    const std::vector<size_t> rows = offsetsAlong(plane.down());
    Image image{static_cast<int>(columns.size()), static_cast<int>(rows.size()),
                Array<Rgba8>(columns.size() * rows.size())};
    const std::span<Rgba8> pixels = image.pixels.writable();
    parallelFor(rows.size(), 32, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            std::ranges::transform(columns, &pixels[row * columns.size()],
                                   [&](size_t column) { return colorAt(first + rows[row] + column); });
        }
    });
    return image;
}

Legend legendOf(const Volume& volume)
{
    Legend legend{"value", volume.displayRange()};
    for (int level = 0; level < 256; ++level) {
        legend.colors.push_back(colorMap(static_cast<float>(level) / 255));
    }
    return legend;
}

// Textured rectangles, one for each brick that a slice meets.
class Rectangles {
public:
    void add(const Volume& volume, const Brick& brick, const Plane& plane, const Image& image)
    {
        // It reaches half a sample beyond the outer ones, which closes the gaps between bricks.
        const Vec2 inset = 0.5F / Vec2(image.width, image.height);
        for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
            DVec3 position(plane.layer);
            position[plane.across()] = double{corner.x} * brick.dimensions[plane.across()] - 0.5;
            position[plane.down()] = double{corner.y} * brick.dimensions[plane.down()] - 0.5;
            m_points.push_back(volume.positionOf(brick, position));
            m_uvs.push_back(glm::mix(inset, 1.0F - inset, Vec2(corner.x, 1 - corner.y)));
        }
        m_materials.push_back({.color = Vec3(1), .texture = image});
    }

    Mesh mesh() const
    {
        std::vector<Triangle> triangles;
        std::vector<uint32_t> faceMaterials;
        for (uint32_t first = 0; first < m_points.size(); first += 3) {
            triangles.emplace_back(first, first + 1, first + 2);
            faceMaterials.push_back(first / 6);
        }
        Mesh result{.triangles = Array(triangles),
                    .cornerUvs = Array(m_uvs),
                    .faceMaterials = Array(faceMaterials),
                    .materials = m_materials};
        result.setPositions(Array(m_points));
        return result;
    }

private:
    std::vector<DVec3> m_points;
    std::vector<Vec2> m_uvs;
    std::vector<Material> m_materials;
};

} // namespace

VolumeSlices::VolumeSlices(const std::vector<DataPointer>& layers, const VolumeSlices& earlier)
{
    for (const DataPointer& layer : layers) {
        if (const auto* volume = std::get_if<Volume>(layer.get())) {
            m_meshes[layer] = share(throughCenter(*volume, earlier));
        }
    }
}

bool VolumeSlices::cover(const std::vector<DataPointer>& layers) const
{
    return std::ranges::all_of(layers, [this](const DataPointer& layer) {
        return kindOf(*layer) != DataKind::Volume || m_meshes.contains(layer);
    });
}

const Data* VolumeSlices::of(const DataPointer& layer) const
{
    return m_meshes.contains(layer) ? m_meshes.at(layer).get() : nullptr;
}

Mesh VolumeSlices::throughCenter(const Volume& volume, const VolumeSlices& earlier)
{
    const DVec3 center = volume.bounds().center();
    Rectangles rectangles;
    for (const Brick& brick : volume.bricks) {
        // Off the exact middle, so that of two bricks that meet there just one is cut.
        const DVec3 index =
            glm::floor(glm::inverse(volume.direction) * (center - brick.origin) / volume.spacing + 0.25);
        for (int axis = 0; axis < 3; ++axis) {
            if (index[axis] >= 0 && index[axis] < brick.dimensions[axis]) {
                const Plane plane{brick.values, brick.dimensions, volume.displayRange(), axis,
                                  static_cast<int>(index[axis])};
                const auto known = std::ranges::find(earlier.m_pictures, plane, &std::pair<Plane, Image>::first);
                m_pictures.emplace_back(plane,
                                        known != earlier.m_pictures.end() ? known->second : pictureOf(volume, plane));
                rectangles.add(volume, brick, plane, m_pictures.back().second);
            }
        }
    }
    Mesh mesh = rectangles.mesh();
    if (!volume.hasColor()) {
        mesh.legend = legendOf(volume);
    }
    return mesh;
}

} // namespace warpbench
