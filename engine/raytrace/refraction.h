#pragma once

#include "raytrace/path_state.h"
#include "raytrace/reflector.h"

namespace warpbench::raytrace {

struct Turn {
    Vec3 direction;
    Event event;
    bool straight;
};

// A smooth normal can send a ray to the wrong side of its triangle. Mirroring it back loses no light.
WB_HD inline Vec3 keptOnSide(const Vec3& direction, const Vec3& normal)
{
    return glm::normalize(glm::dot(direction, normal) < 0 ? glm::reflect(direction, normal) : direction);
}

// Chooses whether a path is reflected, and weighs it for that.
WB_HD inline bool chooseReflection(const Vec3& reflectance, float leastChance, float random, PathState& state)
{
    const float share = meanOf(reflectance * state.throughput) / meanOf(state.throughput);
    const float chance = share > 0 ? glm::max(share, leastChance) : 0;
    const bool reflected = random < chance;
    state.throughput *= reflected ? reflectance / chance : (1.0F - reflectance) / (1 - chance);
    return reflected;
}

// Reflects or refracts a path at the surface of a refractive body. `choices` pick which, and a channel.
WB_HD inline Turn meetGlass(const Look* looks, const SurfacePoint& point, const Vec3& direction, const Vec2& choices,
                            const Vec2& random, PathState& state)
{
    const Media beyond = state.media.afterCrossing(point.look);
    const Look* here = state.media.current(looks);
    const Look* there = beyond.current(looks);
    const Vec3 hereIndex = here != nullptr ? here->index : Vec3(1);
    const Vec3 index = (there != nullptr ? there->index : Vec3(1)) / hereIndex;
    const Vec3 extinction = (there != nullptr ? there->extinction : Vec3(0)) / hereIndex;
    // This surface lies inside a body of higher priority.
    if (here == there) {
        state.media = beyond;
        return {direction, Event::Transmission, true};
    }
    if (state.channel < 0 && (index.r != index.g || index.g != index.b)) {
        const Vec3 weights = state.throughput;
        const float drawn = choices.y * 3 * meanOf(weights);
        state.channel = static_cast<int8_t>(drawn < weights.r ? 0 : (drawn < weights.r + weights.g ? 1 : 2));
        state.throughput = Vec3(0);
        state.throughput[state.channel] = 3 * meanOf(weights);
    }

    Vec3 normal = normalFacing(-direction, point.smoothNormal);
    if (point.roughness > 0) {
        const glm::mat3 frame = frameAbout(normal);
        normal = frame * Microfacets(point.roughness).facetSeenFrom(-direction * frame, random);
    }
    const float cosine = glm::clamp(-glm::dot(direction, normal), 0.0F, 1.0F);
    // The first reflection makes the highlights, so it is worth more rays than its share.
    if (chooseReflection(reflectanceOf(cosine, index, extinction), state.turned ? 0 : 0.2F, choices.x, state)) {
        return {keptOnSide(glm::reflect(direction, normal), point.normal), Event::Reflection, false};
    }
    const float ratio = 1 / index[glm::max<int>(state.channel, 0)];
    const float onward = std::sqrt(glm::max(0.0F, 1 - ratio * ratio * (1 - cosine * cosine)));
    // Going in and coming out tint it once in all.
    state.throughput *= glm::sqrt(point.albedo);
    state.media = beyond;
    return {keptOnSide(ratio * direction + (ratio * cosine - onward) * normal, -point.normal), Event::Transmission,
            false};
}

} // namespace warpbench::raytrace
