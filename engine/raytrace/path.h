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
    int sampleBits; // enough to number the samples of a pixel

    WB_HD glm::uvec2 placeOf(uint32_t pixel) const { return {pixel % stage.size.x, pixel / stage.size.x}; }
    WB_HD Sampler samplerOf(uint32_t pixel, uint32_t sample) const
    {
        return {seed, placeOf(pixel), sample, sampleBits};
    }

    WB_HD Ray cameraRay(uint32_t pixel, const Sampler& sampler) const
    {
        return stage.lens.rayThrough(DVec2(placeOf(pixel)) + DVec2(sampler.pair(0)));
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
            point = {ray.origin + distance * ray.direction, up, up, 0, 0, FloorDisc::albedo(), Vec3(0)};
            if (depth == 0 && !stage.floor.visible) {
                return caughtShadow(point, sampler);
            }
            point.albedo *= stage.floor.strengthAt(point.position);
            bounce.light.a = depth == 0 ? stage.floor.strengthAt(point.position) : 0;
        } else {
            bounce.light = {depth == 0 ? Vec3(0) : state.throughput * stage.environment.domeAt(ray.direction), 0};
            return bounce;
        }
        if (depth < bounces) {
            const Vec3 reflected = state.throughput * point.albedo;
            aimAtLight(point, reflected, sampler.bits(useOf(depth, Light)), bounce);
            scatter(point, reflected, sampler, depth, bounce);
        }
        return bounce;
    }

private:
    enum Use { Roulette, Light, Direction, UseCount };
    static constexpr int bouncesBeforeRoulette = 2;

    WB_HD static uint32_t useOf(int depth, Use use) { return 1 + depth * UseCount + use; }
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

    WB_HD void aimAtLight(const SurfacePoint& point, const Vec3& reflected, glm::uvec2 random, Bounce& bounce) const
    {
        const float emitterChance = chanceOfEmitter();
        if (emitterChance == 0 && !stage.environment.hasSoftboxes()) {
            return;
        }
        const bool atEmitter = Sampler::fractionOf(random.x) < emitterChance;
        const float chance = atEmitter ? emitterChance : 1 - emitterChance;
        random.x <<= chance < 1 ? 1 : 0;
        const LightSample light =
            atEmitter ? emitters.sample(surface, point.lifted(), random)
                      : stage.environment.sampleSoftbox(point.smoothNormal, Sampler::fractionsOf(random));
        const float diffuse = diffuseDensity(point, light.direction);
        if (light.density > 0 && largestOf(light.radiance) > 0 && diffuse > 0 &&
            glm::dot(point.normal, light.direction) > 0) {
            const float density = chance * light.density;
            const float share = atEmitter ? shareOf(density, diffuse) : 1;
            bounce.shadowRay = {point.lifted(), light.distance, light.direction, 0};
            bounce.lightIfClear = {reflected * light.radiance * (share * diffuse / density), 0};
        }
    }

    WB_HD static void scatter(const SurfacePoint& point, const Vec3& reflected, const Sampler& sampler, int depth,
                              Bounce& bounce)
    {
        const float strength = largestOf(reflected);
        const float survival = depth < bouncesBeforeRoulette && strength > 0 ? 1 : glm::min(1.0F, 2 * strength);
        if (survival < 1 && sampler.pair(useOf(depth, Roulette)).x >= survival) {
            return;
        }
        Vec3 direction = diffuseDirection(point.smoothNormal, sampler.pair(useOf(depth, Direction)));
        // A smooth normal can send it into the surface. Mirroring it back loses no light.
        if (glm::dot(direction, point.normal) < 0) {
            direction = glm::normalize(glm::reflect(direction, point.normal));
        }
        bounce.nextRay = {point.lifted(), endless, direction, 0};
        bounce.next = {reflected / survival, diffuseDensity(point, direction)};
    }

    // An unseen floor shows only as black, covering the pixel by the share of its light that the mesh blocks.
    WB_HD Bounce caughtShadow(const SurfacePoint& point, const Sampler& sampler) const
    {
        const float domeShare = stage.environment.hasSoftboxes() ? 0.5F : 1;
        const Vec2 random = sampler.pair(useOf(0, Light));
        const Vec2 rest(glm::fract(random.x / domeShare), random.y);
        const Vec3 direction = random.x < domeShare ? diffuseDirection(point.normal, rest)
                                                    : stage.environment.sampleSoftbox(point.normal, rest).direction;
        const Vec4 shadow(0, 0, 0, stage.floor.strengthAt(point.position));
        return {shadow, {point.position, endless, direction, 0}, -shadow};
    }
};

} // namespace warpbench::raytrace
