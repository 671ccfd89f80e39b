#pragma once

#include "device/surface_color.h"
#include "raytrace/optics.h"
#include "raytrace/ray.h"

namespace warpbench::raytrace {

// A material as kernels read it, with lengths in the space that rays are traced in.
struct Look {
    Finish finish;
    float opacity;
    float roughness;
    float metallic;
    Vec3 index;
    Vec3 extinction;
    Vec3 absorption;
    int priority;
    float filmNanometres;
    float filmVariation;
    Vec3 emission;
    float glow;
    bool backGlows;
    TextureView normalMap;
    TextureView roughnessMap;
    TextureView opacityMap;
    // Of its object, which a film's swirls follow.
    Vec3 center;
    float radius;

    WB_HD float peakEmission() const { return largestOf(emission) + glow; }
    // Whether some light passes straight through.
    WB_HD bool isSeeThrough() const
    {
        return opacity < 1 || opacityMap.pixels != nullptr || finish == Finish::ThinFilm;
    }

    // A film drains towards the bottom, and currents fold its layers.
    WB_HD float filmThicknessAt(const Vec3& position, const Vec3& up) const
    {
        Vec3 place = (position - center) / radius;
        float frequency = 0.35F;
        for (int octave = 0; octave < 4; ++octave, frequency *= 1.7F) {
            const auto wave = [&](float along) { return sinCosOfTurns(frequency * (along + 1.3F)).sin; };
            place +=
                0.085F / frequency * Vec3(wave(place.y - place.z), wave(place.z + place.x), wave(place.x - place.y));
        }
        return filmNanometres * (1 - filmVariation * glm::clamp(0.8F * glm::dot(place, up), -1.0F, 1.0F));
    }
};

// A point that a path has reached. Both normals are on the side that it came from.
struct SurfacePoint {
    Vec3 position;
    Vec3 normal;
    Vec3 smoothNormal;
    // How far off the surface a ray must start to be clear of it, despite rounding.
    float clearance;
    float area; // of its triangle
    bool fromBehind;
    uint32_t look;
    Vec3 albedo;
    float roughness;
    float metallic;
    float opacity;

    // Where a ray in this direction starts.
    WB_HD Vec3 startTowards(const Vec3& direction) const
    {
        return position + (glm::dot(direction, normal) < 0 ? -clearance : clearance) * normal;
    }
    WB_HD Vec3 lifted() const { return position + clearance * normal; }

    WB_HD Vec3 emittedAs(const Look& given) const
    {
        return given.backGlows || !fromBehind ? opacity * (given.emission + given.glow * albedo) : Vec3(0);
    }
};

} // namespace warpbench::raytrace
