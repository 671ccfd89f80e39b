#pragma once

#include "core/mesh.h"
#include "device/device.h"

namespace warpbench {

// An image as kernels read it. It repeats in both directions, and v runs from the bottom.
struct TextureView {
    const Rgba8* pixels = nullptr;
    int width = 0;
    int height = 0;

    // Blended from the four nearest pixels; 0 to 255.
    WB_HD Vec3 levelsAt(const Vec2& uv) const
    {
        return blendAt(uv, [](Rgba8 pixel) { return levelsOf(pixel); });
    }
    // Likewise, but from 0 to 1.
    WB_HD float alphaAt(const Vec2& uv) const
    {
        return blendAt(uv, [](Rgba8 pixel) { return static_cast<float>(pixel.a) / 255; });
    }

private:
    struct Taps {
        int first;
        int second;
        float share; // of the second
    };

    template <class Read>
    WB_HD std::invoke_result_t<Read, Rgba8> blendAt(const Vec2& uv, const Read& read) const
    {
        const Taps across = tapsAt(uv.x, width);
        const Taps up = tapsAt(uv.y, height);
        const auto alongRow = [&](int row) {
            const Rgba8* first = pixels + static_cast<size_t>(height - 1 - row) * width;
            return glm::mix(read(first[across.first]), read(first[across.second]), across.share);
        };
        return glm::mix(alongRow(up.first), alongRow(up.second), up.share);
    }

    WB_HD static Taps tapsAt(float coordinate, int size)
    {
        const float wrapped = std::isfinite(coordinate) ? coordinate - std::floor(coordinate) : 0.0F;
        const float position = wrapped * static_cast<float>(size) - 0.5F;
        const float below = std::floor(position);
        const auto first = static_cast<int>(below);
        return {first < 0 ? size - 1 : first, first + 1 < size ? first + 1 : 0, position - below};
    }
};

// The value on a triangle where its second and third corners have these weights.
template <class T>
WB_HD T interpolate(const T& first, const T& second, const T& third, const Vec2& weights)
{
    return first + (second - first) * weights.x + (third - first) * weights.y;
}

// A mesh's colours as kernels read them. Pointers are null for what the mesh lacks.
struct SurfaceColorView {
    struct Paint {
        Vec3 color;
        TextureView texture;
    };

    const Triangle* triangles = nullptr;
    const Rgba8* faceColors = nullptr;
    const Rgba8* vertexColors = nullptr;
    const Vec2* cornerUvs = nullptr;
    const uint32_t* faceMaterials = nullptr;
    const Paint* paints = nullptr; // one for each material

    // sRGB, 0 to 1, where the triangle's second and third corners have these weights.
    WB_HD Vec3 at(size_t triangle, const Vec2& weights) const { return levelsAt(triangle, weights) / 255.0F; }

    // The same, from 0 to 255.
    WB_HD Vec3 levelsAt(size_t triangle, const Vec2& weights) const
    {
        if (faceColors != nullptr) {
            return levelsOf(faceColors[triangle]);
        }
        if (vertexColors != nullptr) {
            const Triangle corners = triangles[triangle];
            return interpolate(levelsOf(vertexColors[corners.x]), levelsOf(vertexColors[corners.y]),
                               levelsOf(vertexColors[corners.z]), weights);
        }
        if (paints == nullptr) {
            return 255.0F * plainSurfaceColor();
        }
        const Paint& paint = paints[faceMaterials != nullptr ? faceMaterials[triangle] : 0];
        if (paint.texture.pixels == nullptr || cornerUvs == nullptr) {
            return 255.0F * paint.color;
        }
        const Vec2* uvs = cornerUvs + 3 * triangle;
        return paint.color * paint.texture.levelsAt(interpolate(uvs[0], uvs[1], uvs[2], weights));
    }
};

// Holds the table that a view points to. The view is valid while this object and the mesh's arrays live.
class SurfaceColors {
public:
    SurfaceColors(Device& device, const Mesh& mesh)
    {
        m_view.triangles = device.read(mesh.triangles).data();
        if (!mesh.faceColors.empty()) {
            m_view.faceColors = device.read(mesh.faceColors).data();
        } else if (!mesh.colors.empty()) {
            m_view.vertexColors = device.read(mesh.colors).data();
        } else if (!mesh.materials.empty()) {
            std::vector<SurfaceColorView::Paint> paints;
            paints.reserve(mesh.materials.size());
            for (const Material& material : mesh.materials) {
                const Image& image = material.texture;
                paints.push_back({material.color, {device.read(image.pixels).data(), image.width, image.height}});
            }
            m_paints = device.upload(paints);
            m_view.paints = device.read(m_paints).data();
            m_view.cornerUvs = device.read(mesh.cornerUvs).data();
            m_view.faceMaterials = device.read(mesh.faceMaterials).data();
        }
    }

    const SurfaceColorView& view() const { return m_view; }

private:
    Array<SurfaceColorView::Paint> m_paints;
    SurfaceColorView m_view;
};

} // namespace warpbench
