#pragma once

#include "raytrace/emitters.h"
#include "raytrace/environment.h"

namespace warpbench::raytrace {

// A point that gathers light, and the way that it faces.
struct Receiver {
    Vec3 position;
    Vec3 normal;
};

// A light that fills a cone as seen from any point: a sun or a softbox, a point, or a glowing sphere.
struct Light {
    bool distant;
    Vec3 place; // the direction towards a distant one
    float size; // a distant one's versine, or else the radius
    Vec3 power; // radiance; where it has no size, irradiance at a distance of 1

    struct Cone {
        Vec3 axis;
        float versine;
        float distance;
        Vec3 radiance;

        // One with no size counts as a steradian, which cancels between its radiance and its density.
        WB_HD float solidAngle() const { return versine > 0 ? 2 * std::numbers::pi_v<float> * versine : 1; }
        WB_HD bool holds(const Vec3& direction) const
        {
            return versine > 0 && glm::dot(direction - axis, direction - axis) <= 2 * versine;
        }
        // Close to the truth, and above zero wherever any of it is above the horizon.
        WB_HD float irradianceOn(const Vec3& normal) const
        {
            const float sine = std::sqrt(versine * (2 - versine));
            const float cosine = glm::dot(normal, axis);
            const float risen = glm::max(cosine + sine, 0.0F);
            const float facing = cosine >= sine || sine == 0 ? glm::max(cosine, 0.0F) : risen * risen / (4 * sine);
            return meanOf(radiance) * solidAngle() * facing;
        }
    };

    WB_HD Cone seenFrom(const Vec3& position) const
    {
        if (distant) {
            return {place, size, endless, power};
        }
        const float distance = glm::distance(place, position);
        // From on or inside a sphere, only bouncing rays find it.
        if (distance <= 1.001F * size || distance < 1e-12F) {
            return {Vec3(0, 1, 0), 0, 0, Vec3(0)};
        }
        const float sineSquared = size * size / (distance * distance);
        return {(place - position) / distance, sineSquared / (1 + std::sqrt(1 - sineSquared)), distance,
                size > 0 ? power : power / (distance * distance)};
    }
};

// Light from all round that changes so little that bouncing rays find it well enough.
struct Dome {
    Vec3 up{0};
    Vec3 zenith{0};
    Vec3 nadir{0};

    WB_HD Vec3 radianceFrom(const Vec3& direction) const
    {
        return glm::mix(nadir, zenith, 0.5F + 0.5F * glm::dot(direction, up));
    }
    WB_HD float irradianceOn(const Vec3& normal) const
    {
        return std::numbers::pi_v<float> * meanOf(radianceFrom(normal * (2.0F / 3)));
    }
};

// All that lights a scene, and how likely each is to be aimed at. Cones and the environment are chosen by the light
// that they give; where triangles glow too, those get half the rays.
struct Lights {
    const Light* cones = nullptr;
    int coneCount = 0;
    Dome dome;
    EnvironmentView environment;
    Emitters emitters;

    WB_HD LightSample sample(const SurfaceView& surface, const Receiver& receiver, glm::uvec2 random) const
    {
        const float total = irradianceOn(receiver);
        const float emitterChance = chanceOfEmitter(total);
        const bool atEmitter = Sampler::fractionOf(random.x) < emitterChance;
        const float chance = atEmitter ? emitterChance : 1 - emitterChance;
        random.x <<= chance < 1 ? 1 : 0;
        LightSample light = atEmitter ? emitters.sample(surface, receiver.position, random)
                                      : sampleOpenLight(receiver, total, Sampler::fractionsOf(random));
        light.density *= chance;
        return light;
    }

    // For a floor that shows only shadows: a ray at a cone, the environment or the dome, whose `radiance` is the
    // share of the floor's light that it stands for.
    WB_HD LightSample sampleForShadow(const Receiver& floor, const Vec2& random) const
    {
        const float open = irradianceOn(floor);
        const float total = open + dome.irradianceOn(floor.normal);
        const float drawn = random.x * total;
        if (drawn >= open) {
            const Vec2 rest(total > open ? glm::min((drawn - open) / (total - open), 0.9999F) : 0, random.y);
            return {diffuseDirection(floor.normal, rest), endless, Vec3(total > 0 ? 1 : 0), 1};
        }
        LightSample light = sampleOpenLight(floor, open, {drawn / open, random.y});
        const float cosine = glm::max(0.0F, glm::dot(light.direction, floor.normal));
        light.radiance = Vec3(light.density > 0 ? meanOf(light.radiance) * cosine / (light.density * open) : 0);
        return light;
    }

    // These give what a bouncing ray may keep of the light that it finds. It left `from` in a direction that had this
    // `density`, which is 0 where no ray was aimed at a light from there.
    WB_HD float shareOfTriangle(const Receiver& from, float density, uint32_t triangle, const SurfacePoint& point,
                                const Vec3& direction) const
    {
        const float distance = glm::distance(from.position, point.position);
        return density == 0 ? 1
                            : shareOf(density, chanceOfEmitter(irradianceOn(from)) *
                                                   emitters.densityOf(triangle, point, direction, distance));
    }
    WB_HD float shareOfCone(const Receiver& from, float density, int light) const
    {
        const Light::Cone cone = cones[light].seenFrom(from.position);
        return shareOfOpenLight(from, density, cone.irradianceOn(from.normal) / cone.solidAngle());
    }
    WB_HD Vec3 surroundingsFrom(const Receiver& from, float density, const Vec3& direction) const
    {
        if (environment.pixels == nullptr) {
            return dome.radianceFrom(direction);
        }
        return environment.radianceFrom(direction) *
               (density > 0 ? shareOfOpenLight(from, density, environmentWeight() * environment.densityOf(direction))
                            : 1);
    }
    WB_HD Vec3 distantLightFrom(const Receiver& from, float density, const Vec3& direction) const
    {
        Vec3 radiance(0);
        for (int light = 0; light < coneCount; ++light) {
            if (cones[light].distant && cones[light].seenFrom(from.position).holds(direction)) {
                radiance += cones[light].power * shareOfCone(from, density, light);
            }
        }
        return radiance;
    }

private:
    // A panorama that is black above the horizon may still be bright below it.
    WB_HD float environmentWeight() const
    {
        return environment.pixels != nullptr ? glm::max(environment.floorIrradiance, 1e-6F) : 0;
    }

    // From the cones and the environment.
    WB_HD float irradianceOn(const Receiver& receiver) const
    {
        float total = environmentWeight();
        for (int light = 0; light < coneCount; ++light) {
            total += cones[light].seenFrom(receiver.position).irradianceOn(receiver.normal);
        }
        return total;
    }

    WB_HD float chanceOfEmitter(float otherIrradiance) const
    {
        return emitters.cumulative == nullptr ? 0 : (otherIrradiance > 0 ? 0.5F : 1);
    }

    WB_HD float shareOfOpenLight(const Receiver& from, float density, float weightedDensity) const
    {
        if (density == 0 || weightedDensity == 0) {
            return 1;
        }
        const float total = irradianceOn(from);
        return shareOf(density, (1 - chanceOfEmitter(total)) * weightedDensity / total);
    }

    // The first number picks the light, and what is left of it helps to pick the point, so both are well spread.
    WB_HD LightSample sampleOpenLight(const Receiver& receiver, float total, const Vec2& random) const
    {
        float rest = random.x * total;
        for (int light = 0; light < coneCount; ++light) {
            const Light::Cone cone = cones[light].seenFrom(receiver.position);
            const float weight = cone.irradianceOn(receiver.normal);
            if (rest < weight) {
                const Vec3 direction = directionAbout(cone.axis, cone.versine * rest / weight, random.y);
                return {direction,         distanceTo(cones[light], cone, direction),
                        cone.radiance,     weight / (total * cone.solidAngle()),
                        cone.versine == 0, light};
            }
            rest -= weight;
        }
        if (environment.pixels == nullptr) {
            return {};
        }
        LightSample light = environment.sample({glm::min(rest / environmentWeight(), 1 - 0x1p-24F), random.y});
        light.density *= environmentWeight() / total;
        return light;
    }

    WB_HD static float distanceTo(const Light& light, const Light::Cone& cone, const Vec3& direction)
    {
        if (light.distant) {
            return endless;
        }
        const Vec3 aside = cone.distance * glm::cross(cone.axis, direction);
        return cone.distance * glm::dot(cone.axis, direction) -
               std::sqrt(glm::max(0.0F, light.size * light.size - glm::dot(aside, aside)));
    }
};

} // namespace warpbench::raytrace
