#pragma once

#include "raytrace/light_sample.h"
#include "raytrace/surface.h"

namespace warpbench::raytrace {

// Picks glowing triangles in proportion to their power.
struct Emitters {
    // The summed weights of the triangles before each, and then of all. Null where no triangle glows.
    const uint64_t* cumulative = nullptr;
    uint32_t count = 0;

    // Per steradian, of sample() returning `point` of this triangle.
    WB_HD float densityOf(uint32_t triangle, const SurfacePoint& point, const Vec3& direction, float distance) const
    {
        const auto weight = static_cast<float>(cumulative[triangle + 1] - cumulative[triangle]);
        const float seenArea = point.area * std::abs(glm::dot(point.normal, direction));
        return weight > 0 && seenArea > 0
                   ? weight / static_cast<float>(cumulative[count]) * distance * distance / seenArea
                   : 0;
    }

    WB_HD LightSample sample(const SurfaceView& surface, const Vec3& from, const glm::uvec2& random) const
    {
        const uint64_t total = cumulative[count];
        const uint64_t lowProduct = (total & 0xFFFFFFFF) * random.x;
        const uint64_t target = (total >> 32) * random.x + (lowProduct >> 32);
        const uint32_t triangle = lastNotAbove(count, target, [this](uint32_t index) { return cumulative[index]; });
        const auto weight = static_cast<float>(cumulative[triangle + 1] - cumulative[triangle]);
        if (weight == 0) {
            return {};
        }
        const float rest =
            static_cast<float>(target - cumulative[triangle]) + Sampler::fractionOf(static_cast<uint32_t>(lowProduct));
        const float across = Sampler::fractionOf(random.y);
        SurfacePoint point = surface.pointAt(triangle, std::sqrt(rest / weight) * Vec2(across, 1 - across), from);
        // The ray must stop short of the emitter, however flat its angle.
        point.clearance += 0x1p-20F * glm::distance(from, point.position);
        const float distance = glm::distance(from, point.lifted());
        const Vec3 direction = (point.lifted() - from) / distance;
        const Look& look = surface.looks[point.look];
        return {direction, distance, point.emittedAs(look), densityOf(triangle, point, direction, distance)};
    }
};

} // namespace warpbench::raytrace
