#include "render/visible_triangles.h"

#include "device/launch.h"

namespace warpbench {
namespace {

struct MarkVisible {
    const Vec3* positions;
    std::span<const Triangle> triangles;
    glm::mat4 modelToClip;
    Vec2 size;
    uint32_t* marks; // with a spare one at the end

    WB_HD bool isVisible(const Triangle& corners) const
    {
        // In pixels: more than a rasteriser's snapping and its own rounding can move a corner.
        constexpr float slack = 1.0F / 64;
        Vec2 low(std::numeric_limits<float>::max());
        Vec2 high = -low;
        for (int corner = 0; corner < 3; ++corner) {
            const Vec4 clip = modelToClip * Vec4(positions[corners[corner]], 1);
            if (clip.w <= 0) {
                return true; // behind the eye, where only clipping can tell
            }
            const Vec2 pixel = (Vec2(clip) * (0.5F / clip.w) + 0.5F) * size - 0.5F;
            low = glm::min(low, pixel);
            high = glm::max(high, pixel);
        }
        const Vec2 first = glm::max(glm::ceil(low - slack), Vec2(0));
        const Vec2 last = glm::min(glm::floor(high + slack), size - 1.0F);
        return first.x <= last.x && first.y <= last.y;
    }

    WB_HD void operator()(size_t index) const
    {
        marks[index] = index < triangles.size() && isVisible(triangles[index]) ? 1 : 0;
    }
};

struct GatherMarked {
    const Triangle* triangles;
    const uint32_t* places;
    Triangle* gathered;

    WB_HD void operator()(size_t index) const
    {
        if (places[index] != places[index + 1]) {
            gathered[places[index]] = triangles[index];
        }
    }
};

} // namespace

Array<Triangle> visibleTriangles(Device& device, const Mesh& mesh, const glm::mat4& modelToClip, const glm::ivec2& size)
{
    const KernelTimer timer(device, "cull triangles");
    const std::span<const Triangle> triangles = device.read(mesh.triangles);
    Array<uint32_t> places = device.allocate<uint32_t>(triangles.size() + 1);
    forEach(device, "mark", places.size(),
            MarkVisible{device.read(mesh.positions).data(), triangles, modelToClip, size, places.writable().data()});
    device.exclusiveScan("place", places.writable());
    Array<Triangle> visible = device.allocate<Triangle>(places.at(triangles.size()));
    forEach(device, "gather", triangles.size(),
            GatherMarked{triangles.data(), device.read(places).data(), visible.writable().data()});
    return visible;
}

} // namespace warpbench
