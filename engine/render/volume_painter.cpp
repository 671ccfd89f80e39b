#include "render/painter.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace warpbench {
namespace {

constexpr int mostSamplesAcross = 1024;

Rgba8 colorAt(const Volume& volume, const Brick& brick, const IVec3& index)
{
    const size_t size = sizeOf(volume.type);
    const size_t sample = (static_cast<size_t>(index.z) * brick.dimensions.y + index.y) * brick.dimensions.x + index.x;
    const std::byte* first = brick.values.host() + sample * volume.components * size;
    const DVec2 range = volume.displayRange();
    const auto share = [&](size_t component) {
        return static_cast<float>((loadScalar(volume.type, first + component * size) - range.x) / (range.y - range.x));
    };
    return volume.hasColor() ? toRgba8(255.0F * Vec3(share(0), share(1), share(2))) : colorMap(share(0));
}

// Textured rectangles, one for each brick that a slice meets.
class Slices {
public:
    void add(const Volume& volume, const Brick& brick, int axis, int layer)
    {
        const int across = (axis + 1) % 3;
        const int down = (axis + 2) % 3;
        const IVec3 last = brick.dimensions - 1;
        Image image{std::min(brick.dimensions[across], mostSamplesAcross),
                    std::min(brick.dimensions[down], mostSamplesAcross)};
        image.pixels = Array<Rgba8>(static_cast<size_t>(image.width) * image.height);
        Rgba8* pixel = image.pixels.writable().data();
        IVec3 index(layer);
        for (int row = 0; row < image.height; ++row) {
            for (int column = 0; column < image.width; ++column) {
                index[across] = column * last[across] / std::max(image.width - 1, 1);
                index[down] = row * last[down] / std::max(image.height - 1, 1);
                *pixel++ = colorAt(volume, brick, index);
            }
        }

        // It reaches half a sample beyond the outer ones, which closes the gaps between bricks.
        const Vec2 inset = 0.5F / Vec2(image.width, image.height);
        for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
            DVec3 position(layer);
            position[across] = double{corner.x} * brick.dimensions[across] - 0.5;
            position[down] = double{corner.y} * brick.dimensions[down] - 0.5;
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

Mesh slicesThroughCenter(const Volume& volume)
{
    const DVec3 center = volume.bounds().center();
    Slices slices;
    for (const Brick& brick : volume.bricks) {
        // Off the exact middle, so that of two bricks that meet there just one is cut.
        const DVec3 index =
            glm::floor(glm::inverse(volume.direction) * (center - brick.origin) / volume.spacing + 0.25);
        for (int axis = 0; axis < 3; ++axis) {
            if (index[axis] >= 0 && index[axis] < brick.dimensions[axis]) {
                slices.add(volume, brick, axis, static_cast<int>(index[axis]));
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
            m_slices = slicesThroughCenter(m_sliced);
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
    Data m_slices;
    std::unique_ptr<Painter> m_meshPainter = makeMeshPainter();
};

} // namespace

std::unique_ptr<Painter> makeVolumePainter()
{
    return std::make_unique<VolumePainter>();
}

} // namespace warpbench
