#pragma once

#include "raytrace/sampler.h"
#include "raytrace/surface.h"

namespace warpbench::raytrace {

// Light that reaches a point unless something is in the way.
struct LightSample {
    Vec3 direction;
    float distance;
    Vec3 radiance;
    float density; // per steradian; 0 for no sample
};

// The light from far away: a smooth dome, which bouncing paths find well enough, and round softboxes, which are
// found only by aiming at them.
struct Environment {
    struct Softbox {
        Vec3 direction;
        float cosine; // of its angular radius
        Vec3 radiance;

        WB_HD float solidAngle() const { return 2 * std::numbers::pi_v<float> * (1 - cosine); }
        // Roughly the irradiance that it gives, and above zero wherever it gives any.
        WB_HD float shareAt(const Vec3& normal) const
        {
            const float sine = std::sqrt(1 - cosine * cosine);
            return largestOf(radiance) * solidAngle() * glm::max(0.0F, glm::dot(normal, direction) + sine);
        }
    };
    static constexpr int softboxCount = 3;

    Vec3 up{0};
    Vec3 zenith{0};
    Vec3 nadir{0};
    Softbox softboxes[softboxCount]{};

    WB_HD bool hasSoftboxes() const { return largestOf(softboxes[0].radiance) > 0; }
    WB_HD Vec3 domeAt(const Vec3& direction) const
    {
        return glm::mix(nadir, zenith, 0.5F + 0.5F * glm::dot(direction, up));
    }

    // The first number picks the softbox, and what is left of it helps to pick the point, so both are well spread.
    WB_HD LightSample sampleSoftbox(const Vec3& normal, const Vec2& random) const
    {
        float total = 0;
        for (const Softbox& softbox : softboxes) {
            total += softbox.shareAt(normal);
        }
        float rest = random.x * total;
        for (const Softbox& softbox : softboxes) {
            const float share = softbox.shareAt(normal);
            if (rest < share) {
                return {directionAbout(softbox.direction, glm::mix(1.0F, softbox.cosine, rest / share), random.y),
                        endless, softbox.radiance, share / (total * softbox.solidAngle())};
            }
            rest -= share;
        }
        return {normal, endless, Vec3(0), 0};
    }
};

// Picks glowing triangles in proportion to their power.
struct Emitters {
    // The summed weights of the triangles before each, and then of all. Null where nothing glows.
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
        uint32_t triangle = 0;
        for (uint32_t end = count; end - triangle > 1;) {
            const uint32_t middle = (triangle + end) / 2;
            (cumulative[middle] <= target ? triangle : end) = middle;
        }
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
        return {direction, distance, point.emitted, densityOf(triangle, point, direction, distance)};
    }
};

} // namespace warpbench::raytrace
