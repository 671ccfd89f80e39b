#pragma once

#include "raytrace/refraction.h"
#include "raytrace/solid.h"
#include "raytrace/stage.h"

namespace warpbench::raytrace {

// All the shading, apart from any schedule. Rays are traced against the triangles elsewhere, and solids here.
struct PathTracer {
    SurfaceView surface;
    const Solid* solids;
    int solidCount;
    Lights lights;
    FacetAlbedo facetAlbedo;
    Stage stage;
    uint32_t floorLook;
    uint32_t seed;
    int sampleBits; // enough to number the samples of a pixel
    int bounces;
    EventCounts limits;
    bool showsSurroundings; // behind the scene
    bool transparent;       // the background is, and shows through glass too
    Vec3 backgroundLight;
    // Whether a shadow ray may go on past a triangle.
    bool hasSeeThroughTriangles;

    WB_HD Sampler samplerOf(const glm::uvec2& pixel, uint32_t sample) const
    {
        return {seed, pixel, sample, sampleBits};
    }

    WB_HD Ray cameraRay(const glm::uvec2& pixel, const Sampler& sampler) const
    {
        return stage.lens.rayThrough(DVec2(pixel) + DVec2(sampler.pair(0)), sampler.pair(1));
    }

    // `depth` counts the surfaces before this ray.
    WB_HD Bounce follow(const Ray& ray, const Hit& hit, const PathState& state, const Sampler& sampler, int depth) const
    {
        Bounce bounce{.light = {0, 0, 0, depth == 0 ? 1 : 0}, .next = state};
        SurfacePoint point;
        if (meetSurface(ray, hit, point, bounce) || meetFloor(ray, sampler, depth, point, bounce)) {
            if (!state.turned && point.opacity > 0) {
                const double distance =
                    glm::dot(DVec3(point.position) - stage.lens.position, DVec3(stage.lens.forward));
                bounce.guide = {{point.albedo, 1}, {point.smoothNormal, distance / stage.placement.scale}};
            }
            if (depth < bounces && largestOf(bounce.next.throughput) > 0) {
                scatter(ray.direction, point, sampler, depth, bounce);
            }
        }
        dimBySolids(bounce.shadow);
        return bounce;
    }

    // Takes a shadow ray past the triangle that it has hit, where that lets light through.
    WB_HD Shadow beyond(Shadow shadow, const Hit& hit) const
    {
        if (!dims(surface.lookOf(hit.triangle), shadow)) {
            return {};
        }
        const SurfacePoint point = surface.pointHit(shadow.ray, hit.triangle);
        dim(point, shadow);
        shadow.ray.origin = point.startTowards(shadow.ray.direction);
        shadow.ray.reach -= hit.distance + 4 * point.clearance;
        return shadow;
    }

private:
    enum Use { Choice, Passage, Aim, Direction, UseCount };
    static constexpr int bouncesBeforeRoulette = 2;

    WB_HD static uint32_t useOf(int depth, Use use) { return 2 + depth * UseCount + use; }
    WB_HD bool allows(const PathState& state, Event event) const { return state.events[event] < limits[event]; }

    // Finds the nearest triangle or solid, and adds its glow.
    WB_HD bool meetSurface(const Ray& ray, const Hit& hit, SurfacePoint& point, Bounce& bounce) const
    {
        const Solid* solid = nullptr;
        float distance = hit.found() ? hit.distance : endless;
        for (int index = 0; index < solidCount; ++index) {
            if (const float along = solids[index].distanceAlong(ray); along > 0 && along < distance) {
                solid = solids + index;
                distance = along;
            }
        }
        if (solid == nullptr && !hit.found()) {
            return false;
        }
        point = solid != nullptr ? solid->pointHit(ray, distance, surface.looks[solid->look])
                                 : surface.pointHit(ray, hit.triangle);
        PathState& state = bounce.next;
        state.throughput *=
            transmittanceOf(state.media.current(surface.looks), glm::distance(ray.origin, point.position));
        const Look& look = surface.looks[point.look];
        if (const Vec3 emitted = point.emittedAs(look); largestOf(emitted) > 0) {
            const float share = solid != nullptr ? lights.shareOfCone(state.from, state.density, solid->light)
                                                 : lights.shareOfTriangle(state.from, state.density, hit.triangle,
                                                                          point, ray.direction);
            bounce.light += Vec4(state.throughput * emitted * share, 0);
        }
        return true;
    }

    // Adds what lies beyond the scene. True where the ray meets a floor that can be seen.
    WB_HD bool meetFloor(const Ray& ray, const Sampler& sampler, int depth, SurfacePoint& point, Bounce& bounce) const
    {
        const Vec4 behind = lightFromAfar(ray.direction, bounce.next);
        const auto [position, strength] = stage.floor.crossingOf(ray, stage.up);
        if (strength == 0 || stage.floor.visible) {
            bounce.light += (1 - strength) * behind;
            bounce.next.throughput *= strength;
            point = {position, stage.up, stage.up, 0, 0, false, floorLook, FloorDisc::albedo(), 1, 0, 1};
            return strength > 0;
        }
        // An unseen floor dims what is behind it, by the share of its light that the scene blocks.
        const LightSample light = lights.sampleForShadow({position, stage.up}, sampler.pair(useOf(depth, Aim)));
        const float share = strength * light.radiance.x;
        bounce.light += (1 - share) * behind;
        if (share > 0) {
            bounce.shadow = {{position, light.distance, light.direction, 0}, share * behind, true};
            reachShortOf(light, bounce.shadow);
        }
        return false;
    }

    WB_HD Vec4 lightFromAfar(const Vec3& direction, const PathState& state) const
    {
        const Vec3& passed = state.throughput;
        const Vec3 lamps =
            state.turned ? passed * lights.distantLightFrom(state.from, state.density, direction) : Vec3(0);
        if (!state.seesBackground || showsSurroundings) {
            return {lamps + passed * lights.surroundingsFrom(state.from, state.density, direction), 0};
        }
        // Alpha has no colour, so only what all channels pass lets the background through. The tint that is left
        // shows the background's colour or, where there is none, the surroundings.
        const float clear = state.channel < 0 ? -largestOf(-passed) : meanOf(passed);
        if (state.channel >= 0 || largestOf(passed) == clear) {
            return {lamps, -clear};
        }
        const Vec3 behind = transparent ? lights.surroundingsFrom(state.from, 0, direction) : backgroundLight;
        return {lamps + (passed - clear) * behind, -clear};
    }

    WB_HD Vec3 filmReflectanceAt(const SurfacePoint& point, const Vec3& direction) const
    {
        const Look& look = surface.looks[point.look];
        return filmReflectanceOf(glm::min(std::abs(glm::dot(direction, point.smoothNormal)), 1.0F), look.index,
                                 look.filmThicknessAt(point.position, stage.up));
    }

    WB_HD void scatter(const Vec3& direction, const SurfacePoint& point, const Sampler& sampler, int depth,
                       Bounce& bounce) const
    {
        PathState& state = bounce.next;
        const Look& look = surface.looks[point.look];
        const Vec2 choices = sampler.pair(useOf(depth, Choice));
        const bool isClear = point.opacity < 1 || look.finish == Finish::Refractive;
        const Vec2 passage = isClear ? sampler.pair(useOf(depth, Passage)) : Vec2(0);
        const Vec2 random = sampler.pair(useOf(depth, Direction));
        Turn turn{direction, Event::Transmission, true};
        float density = 0;
        if (passage.x >= point.opacity) {
            // It passes as if nothing were there.
        } else if (look.finish == Finish::Emissive) {
            return;
        } else if (look.finish == Finish::Refractive) {
            turn = meetGlass(surface.looks, point, direction, {choices.x, passage.y}, random, state);
        } else if (look.finish == Finish::ThinFilm) {
            if (chooseReflection(filmReflectanceAt(point, direction), 0.3F, choices.x, state)) {
                turn = {keptOnSide(glm::reflect(direction, point.smoothNormal), point.normal), Event::Reflection,
                        false};
            }
        } else {
            const Reflector reflector(look, point, -direction, facetAlbedo, allows(state, Event::Diffuse),
                                      allows(state, Event::Reflection));
            state.from = {point.lifted(), reflector.normal()};
            bounce.shadow = aimAtLight(reflector, point, state, sampler.bits(useOf(depth, Aim)));
            const bool mirrored = choices.x < reflector.mirrorChance();
            const Vec3 onward = reflector.chooseDirection(mirrored, random);
            const Reflector::Response response = reflector.responseTo(onward);
            density = response.density;
            state.throughput *= density > 0 ? response.share / density : Vec3(0);
            turn = {keptOnSide(onward, point.normal), mirrored ? Event::Reflection : Event::Diffuse, false};
        }

        const float strength = largestOf(state.throughput);
        const float survival = depth < bouncesBeforeRoulette && strength > 0 ? 1 : glm::min(1.0F, 2 * strength);
        if (choices.y >= survival || !allows(state, turn.event)) {
            return;
        }
        ++state.events[turn.event];
        state.throughput /= survival;
        // Shadow rays pass what is see-through, but not glass, even where another body hides its surface.
        if (!turn.straight || (look.finish == Finish::Refractive && passage.x < point.opacity)) {
            state.density = density;
        }
        if (!turn.straight) {
            state.turned = true;
            state.seesBackground = state.seesBackground && turn.event == Event::Transmission && transparent;
        }
        bounce.nextRay = {point.startTowards(turn.direction), endless, turn.direction, 0};
    }

    WB_HD Shadow aimAtLight(const Reflector& reflector, const SurfacePoint& point, const PathState& state,
                            const glm::uvec2& random) const
    {
        const LightSample light = lights.sample(surface, state.from, random);
        if (!(light.density > 0) || glm::dot(point.normal, light.direction) <= 0) {
            return {};
        }
        const Reflector::Response response = reflector.responseTo(light.direction);
        Shadow shadow{{state.from.position, light.distance, light.direction, 0}};
        const float floorShare = stage.floor.visible ? stage.floor.crossingOf(shadow.ray, stage.up).strength : 0;
        const float share = (light.pinpoint ? 1 : shareOf(light.density, response.density)) * (1 - floorShare);
        const Vec3 gathered =
            state.throughput * response.share * light.radiance * (share / light.density) *
            transmittanceOf(light.distance < endless ? state.media.current(surface.looks) : nullptr, light.distance);
        shadow.lightIfClear = {gathered, 0};
        reachShortOf(light, shadow);
        return largestOf(gathered) > 0 ? shadow : Shadow{};
    }

    // A glowing sphere must not shade its own light, however flat the ray's angle.
    WB_HD void reachShortOf(const LightSample& light, Shadow& shadow) const
    {
        for (int index = 0; index < solidCount && light.light >= 0; ++index) {
            if (const float along = solids[index].light == light.light ? solids[index].distanceAlong(shadow.ray) : 0;
                along > 0) {
                shadow.ray.reach = along;
            }
        }
    }

    WB_HD static bool dims(const Look& look, const Shadow& shadow)
    {
        return look.isSeeThrough() || (shadow.onFloor && look.finish == Finish::Refractive);
    }

    WB_HD void dim(const SurfacePoint& point, Shadow& shadow) const
    {
        // What glass would focus onto an unseen floor is spread evenly over its shadow.
        constexpr float throughGlass = 0.75F;
        const Look& look = surface.looks[point.look];
        Vec3 passed(shadow.onFloor && look.finish == Finish::Refractive ? throughGlass : 0);
        if (look.finish == Finish::ThinFilm) {
            passed = 1.0F - filmReflectanceAt(point, shadow.ray.direction);
        }
        passed = glm::mix(Vec3(1), passed, point.opacity);
        shadow.lightIfClear *= Vec4(passed, meanOf(passed));
    }

    WB_HD void dimBySolids(Shadow& shadow) const
    {
        for (int index = 0; index < solidCount && shadow.ray.reach > 0; ++index) {
            const Solid& solid = solids[index];
            const Look& look = surface.looks[solid.look];
            const Vec2 crossings = solid.crossingsOf(shadow.ray);
            for (int side = 0; side < 2; ++side) {
                if (crossings[side] <= 0 || crossings[side] >= shadow.ray.reach) {
                    continue;
                }
                if (dims(look, shadow)) {
                    dim(solid.pointHit(shadow.ray, crossings[side], look), shadow);
                } else {
                    shadow = {};
                }
            }
        }
    }
};

} // namespace warpbench::raytrace
