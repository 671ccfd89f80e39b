#pragma once

#include "raytrace/bvh_node.h"
#include "raytrace/stage.h"

namespace warpbench::raytrace {

// What a path carries from one bounce to the next.
struct alignas(16) PathState {
    Vec3 throughput{1};
    float density = 0; // with which its direction was chosen; 0 from the camera
};

// What comes of one ray of a path. Light is a colour and the coverage of the pixel. A ray with no reach is absent.
struct Bounce {
    Vec4 light{0};
    Ray shadowRay{};
    Vec4 lightIfClear{0};
    Ray nextRay{};
    PathState next;
};

// All the shading, apart from any schedule.
struct PathTracer {
    SurfaceView surface;
    Emitters emitters;
    Stage stage;
    uint32_t seed;
    int bounces;

    WB_HD Sampler samplerOf(uint32_t pixel, uint32_t sample) const { return {seed, pixel, sample}; }

    WB_HD Ray cameraRay(uint32_t pixel, const Sampler& sampler) const
    {
        const DVec2 corner(pixel % stage.size.x, pixel / stage.size.x);
        return stage.lens.rayThrough(corner + DVec2(sampler.pair(0)));
    }

    // `depth` counts the bounces before this ray.
    WB_HD Bounce follow(const Ray& ray, const Hit& hit, const PathState& state, const Sampler& sampler, int depth) const
    {
        Bounce bounce;
        SurfacePoint point;
        if (hit.found()) {
            point = surface.pointHit(ray, hit.triangle);
            bounce.light = {state.throughput * point.emitted * shareOfEmission(ray, hit, point, state), depth == 0};
        } else if (const float distance = stage.floor.distanceAlong(ray); distance > 0) {
            const Vec3& up = stage.floor.normal;
            point = {ray.origin + distance * ray.direction, up, up, 0, 0, Vec3(floorAlbedo), Vec3(0)};
            if (depth == 0) {
                return caughtShadow(point, sampler);
            }
        } else {
            bounce.light = {depth == 0 ? Vec3(0) : state.throughput * stage.environment.domeAt(ray.direction), 0};
            return bounce;
        }
        if (depth < bounces) {
            const Vec3 reflected = state.throughput * point.albedo;
            const glm::uvec2 choices = sampler.bits(useOf(depth, Choices));
            aimAtLight(point, reflected, choices.x, sampler.pair(useOf(depth, Light)), bounce);
            scatter(point, reflected, depth, fractionOf(choices.y), sampler.pair(useOf(depth, Direction)), bounce);
        }
        return bounce;
    }

private:
    enum Use { Choices, Light, Direction, UseCount };
    static constexpr float floorAlbedo = 0.25F;
    static constexpr int bouncesBeforeRoulette = 2;

    WB_HD static uint32_t useOf(int depth, Use use) { return 1 + depth * UseCount + use; }
    WB_HD static float fractionOf(uint32_t bits) { return static_cast<float>(bits >> 8) * 0x1p-24F; }
    WB_HD static float diffuseDensity(const SurfacePoint& point, const Vec3& direction)
    {
        return glm::max(0.0F, glm::dot(point.smoothNormal, direction)) * std::numbers::inv_pi_v<float>;
    }
    // The power heuristic of multiple importance sampling.
    WB_HD static float shareOf(float density, float otherDensity)
    {
        const float ratio = otherDensity > 0 ? otherDensity / density : 0;
        return 1 / (1 + ratio * ratio);
    }

    WB_HD float chanceOfEmitter() const
    {
        return emitters.cumulative == nullptr ? 0 : (stage.environment.hasSoftboxes() ? 0.5F : 1);
    }

    WB_HD float shareOfEmission(const Ray& ray, const Hit& hit, const SurfacePoint& point, const PathState& state) const
    {
        if (state.density == 0 || largestOf(point.emitted) == 0) {
            return 1;
        }
        return shareOf(state.density,
                       chanceOfEmitter() * emitters.densityOf(hit.triangle, point, ray.direction, hit.distance));
    }

    WB_HD void aimAtLight(const SurfacePoint& point, const Vec3& reflected, uint32_t choice, const Vec2& random,
                          Bounce& bounce) const
    {
        const float emitterChance = chanceOfEmitter();
        if (emitterChance == 0 && !stage.environment.hasSoftboxes()) {
            return;
        }
        const bool atEmitter = fractionOf(choice) < emitterChance;
        const float chance = atEmitter ? emitterChance : 1 - emitterChance;
        const uint32_t rest = chance < 1 ? choice << 1 : choice;
        const LightSample light = atEmitter
                                      ? emitters.sample(surface, point.lifted(), rest, random)
                                      : stage.environment.sampleSoftbox(point.smoothNormal, fractionOf(rest), random);
        const float diffuse = diffuseDensity(point, light.direction);
        if (light.density > 0 && diffuse > 0 && glm::dot(point.normal, light.direction) > 0) {
            const float density = chance * light.density;
            const float share = atEmitter ? shareOf(density, diffuse) : 1;
            bounce.shadowRay = {point.lifted(), light.distance, light.direction, 0};
            bounce.lightIfClear = {reflected * light.radiance * (share * diffuse / density), 0};
        }
    }

    WB_HD static void scatter(const SurfacePoint& point, const Vec3& reflected, int depth, float roulette,
                              const Vec2& random, Bounce& bounce)
    {
        const float strength = largestOf(reflected);
        const float survival = depth < bouncesBeforeRoulette && strength > 0 ? 1 : glm::min(1.0F, 2 * strength);
        if (roulette >= survival) {
            return;
        }
        Vec3 direction = diffuseDirection(point.smoothNormal, random);
        // A smooth normal can send it into the surface. Mirroring it back loses no light.
        if (glm::dot(direction, point.normal) < 0) {
            direction = glm::normalize(glm::reflect(direction, point.normal));
        }
        bounce.nextRay = {point.lifted(), endless, direction, 0};
        bounce.next = {reflected / survival, diffuseDensity(point, direction)};
    }

    // The floor shows only as black, covering the pixel by the share of its light that the mesh blocks.
    WB_HD Bounce caughtShadow(const SurfacePoint& point, const Sampler& sampler) const
    {
        constexpr float softboxShare = 0.55F;
        const float choice = sampler.pair(useOf(0, Choices)).x / softboxShare;
        const Vec2 random = sampler.pair(useOf(0, Light));
        const Vec3 direction = choice < 1 && stage.environment.hasSoftboxes()
                                   ? stage.environment.sampleSoftbox(point.normal, choice, random).direction
                                   : diffuseDirection(point.normal, random);
        const Vec4 shadow(0, 0, 0, stage.floor.strengthAt(point.position));
        return {shadow, {point.position, endless, direction, 0}, -shadow};
    }
};

} // namespace warpbench::raytrace
