#pragma once

#include "device/surface_color.h"
#include "voxel/volume_view.h"
#include "voxel/voxelize.h"

namespace warpbench::voxel {

// The chosen source of colour as kernels read it.
struct ColorSourceView {
    enum class Kind { Surface, VertexAttribute, FaceAttribute, Volume };

    Kind kind;
    Primitives primitives;
    SurfaceColorView surface;
    ColumnView attribute;
    const DVec2* attributeRange;
    VolumeView volume;

    // Where a triangle's second and third corners have these weights. Outside a volume it is the mesh's own colour.
    WB_HD Rgba8 at(uint32_t triangle, const Vec2& weights) const
    {
        if (kind == Kind::FaceAttribute) {
            return mapped(attribute[triangle]);
        }
        if (kind == Kind::VertexAttribute) {
            const Triangle vertices = primitives.verticesOf(triangle);
            const double first = attribute[vertices.x];
            return mapped(first + (attribute[vertices.y] - first) * weights.x +
                          (attribute[vertices.z] - first) * weights.y);
        }
        if (kind == Kind::Volume) {
            const Corners corners = primitives.cornersOf(triangle);
            if (Rgba8 color{}; volume.read(interpolate(corners.a, corners.b, corners.c, weights), &color)) {
                return color;
            }
        }
        if (primitives.triangles == nullptr && surface.vertexColors != nullptr) {
            return toRgba8(levelsOf(surface.vertexColors[triangle]));
        }
        return toRgba8(surface.levelsAt(triangle, weights));
    }

private:
    WB_HD Rgba8 mapped(double value) const
    {
        const DVec2 range = *attributeRange;
        if (!std::isfinite(value)) {
            return toRgba8(255.0F * plainSurfaceColor());
        }
        return colorMap(range.x < range.y ? static_cast<float>((value - range.x) / (range.y - range.x)) : 0.5F);
    }
};

// Holds what a view points to. The view is valid while this object, the mesh and the volume live.
class ColorSourceReader {
public:
    // Throws a usage error if the source that `settings` asks for is not there.
    ColorSourceReader(Device& device, const Mesh& mesh, const Volume* volume, const VoxelizeSettings& settings);

    const ColorSourceView& view() const { return m_view; }

private:
    void readAttribute(Device& device, const Mesh& mesh, const std::string& name);

    SurfaceColors m_surface;
    std::optional<VolumeReader> m_volume;
    Array<DVec2> m_attributeRange;
    ColorSourceView m_view;
};

} // namespace warpbench::voxel
