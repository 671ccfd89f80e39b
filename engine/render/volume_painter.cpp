#include "device/parallel.h"
#include "render/painter.h"

#include <glm/matrix.hpp>

#include <cmath>
#include <utility>

namespace warpbench {
namespace {

constexpr size_t mostSamplesAcross = 1024;

// One plane of a brick's samples. Where the brick lies has no part in it, so it outlasts a drag of its transform.
struct Slice {
    Bytes values;
    IVec3 dimensions;
    DVec2 range;
    int axis;
    int layer;

    int across() const { return (axis + 1) % 3; }
    int down() const { return (axis + 2) % 3; }
    bool operator==(const Slice&) const = default;
};

Image pictureOf(const Volume& volume, const Slice& slice)
{
    const glm::vec<3, size_t> size = slice.dimensions;
    const glm::vec<3, size_t> strides =
        volume.components * sizeOf(volume.type) * glm::vec<3, size_t>(1, size.x, size.x * size.y);
    const std::byte* plane = slice.values.host() + slice.layer * strides[slice.axis];
    const auto colorAt = [&](const std::byte* sample) {
        const auto share = [&](size_t component) {
            const double value = loadScalar(volume.type, sample + component * sizeOf(volume.type));
            return static_cast<float>((value - slice.range.x) / (slice.range.y - slice.range.x));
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
    const std::vector<size_t> columns = offsetsAlong(slice.across());
    const std::vector<size_t> rows = offsetsAlong(slice.down());
    Image image{static_cast<int>(columns.size()), static_cast<int>(rows.size()),
                Array<Rgba8>(columns.size() * rows.size())};
    const std::span<Rgba8> pixels = image.pixels.writable();
    parallelFor(rows.size(), 32, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            std::ranges::transform(columns, &pixels[row * columns.size()],
                                   [&](size_t column) { return colorAt(plane + rows[row] + column); });
        }
    });
    return image;
}

// Textured rectangles, one for each brick that a slice meets.
class Slices {
public:
    void add(const Volume& volume, const Brick& brick, const Slice& slice, const Image& image)
    {
        // It reaches half a sample beyond the outer ones, which closes the gaps between bricks.
        const Vec2 inset = 0.5F / Vec2(image.width, image.height);
        for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
            DVec3 position(slice.layer);
            position[slice.across()] = double{corner.x} * brick.dimensions[slice.across()] - 0.5;
            position[slice.down()] = double{corner.y} * brick.dimensions[slice.down()] - 0.5;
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

using Pictures = std::vector<std::pair<Slice, Image>>;

// Takes what it can from `pictures`, and leaves those there that it used.
Mesh slicesThroughCenter(const Volume& volume, Pictures& pictures)
{
    const Pictures earlier = std::exchange(pictures, {});
    const DVec3 center = volume.bounds().center();
    Slices slices;
    for (const Brick& brick : volume.bricks) {
        // Off the exact middle, so that of two bricks that meet there just one is cut.
        const DVec3 index =
            glm::floor(glm::inverse(volume.direction) * (center - brick.origin) / volume.spacing + 0.25);
        for (int axis = 0; axis < 3; ++axis) {
            if (index[axis] >= 0 && index[axis] < brick.dimensions[axis]) {
                const Slice slice{brick.values, brick.dimensions, volume.displayRange(), axis,
                                  static_cast<int>(index[axis])};
                const auto known = std::ranges::find(earlier, slice, &Pictures::value_type::first);
                pictures.emplace_back(slice, known != earlier.end() ? known->second : pictureOf(volume, slice));
                slices.add(volume, brick, slice, pictures.back().second);
            }
        }
    }
    return slices.mesh();
}

// Three slices through the centre, in the volume's own colours.
class VolumePainter final : public Painter {
public:
    void load(const Data& data, const Canvas& canvas, gl::Transfer& transfer) override
    {
        if (m_sliced != std::get<Volume>(data)) {
            m_sliced = std::get<Volume>(data);
            m_slices = slicesThroughCenter(m_sliced, m_pictures);
        }
        m_meshPainter->load(m_slices, canvas, transfer);
    }

    void draw(const Data& /*data*/, const Canvas& canvas) override
    {
        // The slices' triangles are no part of the data.
        Canvas withoutEdges = canvas;
        withoutEdges.style.edges = false;
        m_meshPainter->draw(m_slices, withoutEdges);
    }

private:
    Volume m_sliced;
    Pictures m_pictures;
    Data m_slices;
    std::unique_ptr<Painter> m_meshPainter = makeMeshPainter();
};

} // namespace

std::unique_ptr<Painter> makeVolumePainter()
{
    return std::make_unique<VolumePainter>();
}

} // namespace warpbench
