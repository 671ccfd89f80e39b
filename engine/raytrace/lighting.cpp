#include "raytrace/lighting.h"

#include <glm/gtc/quaternion.hpp>

namespace warpbench::raytrace {
namespace {

// `irradiance` is what it gives a surface that faces it.
Light distantLight(const DVec3& towards, double angularRadius, const Vec3& irradiance)
{
    // Narrower than this, float32 cannot tell the directions inside it apart.
    constexpr double leastDegrees = 0.02;
    const double angle = angularRadius < leastDegrees ? 0 : glm::radians(angularRadius);
    const double disc = angle > 0 ? std::numbers::pi * std::pow(std::sin(angle), 2) : 1;
    const double longest = std::max({std::abs(towards.x), std::abs(towards.y), std::abs(towards.z)});
    return {true, glm::normalize(towards / longest), static_cast<float>(1 - std::cos(angle)), DVec3(irradiance) / disc};
}

// The studio turns with the camera, so every side of a scene is lit well.
Rig studio(const glm::mat3& cameraAxes, float brightness)
{
    // `lit` is the radiance of a white surface that faces it.
    const auto softbox = [&](const Vec3& towards, double degrees, const Vec3& lit) {
        return distantLight(cameraAxes * towards, degrees, brightness * std::numbers::pi_v<float> * lit);
    };
    const Light key = softbox({-0.70F, 0.60F, 0.48F}, 15, {1.12F, 1.04F, 0.93F});
    const Light fill = softbox({0.85F, -0.05F, 0.55F}, 28, {0.11F, 0.13F, 0.17F});
    const Light rim = softbox({0.72F, 0.38F, -0.62F}, 18, {0.58F, 0.70F, 0.90F});
    return {{cameraAxes[1], brightness * Vec3(0.18F, 0.20F, 0.25F), brightness * Vec3(0.07F, 0.065F, 0.06F)},
            {key, fill, rim}};
}

bool lightsItself(const Composition& scene)
{
    return !scene.lamps.empty() || std::ranges::any_of(scene.objects, [](const SceneObject& object) {
        return std::ranges::count(object.mesh.materials, Finish::Emissive, &Material::finish) > 0;
    });
}

} // namespace

Rig rigFor(const Composition& scene, const Stage& stage, const RaytraceSettings& settings, bool hasEnvironment)
{
    const auto brightness = static_cast<float>(settings.brightness);
    const Lighting usual = lightsItself(scene) ? Lighting::None : Lighting::Studio;
    const Lighting lighting = settings.lighting == Lighting::Auto ? usual : settings.lighting;
    Rig rig;
    if (!hasEnvironment && lighting == Lighting::Studio) {
        rig = studio(stage.cameraAxes, brightness);
    } else if (!hasEnvironment && lighting == Lighting::Uniform) {
        rig.dome = {.zenith = Vec3(brightness), .nadir = Vec3(brightness)};
    }
    const Placement& placement = stage.placement;
    for (const Lamp& lamp : scene.lamps) {
        rig.lights.push_back(
            lamp.form == Lamp::Form::Directional
                ? distantLight(lamp.place, lamp.angularRadius, lamp.power)
                : Light{false, placement.placed(lamp.place), 0, DVec3(lamp.power) * placement.scale * placement.scale});
    }
    return rig;
}

glm::mat3 environmentAxesFor(const Stage& stage, const RaytraceSettings& settings)
{
    const Vec3 backward = settings.up == UpAxis::Z ? Vec3(0, -1, 0) : Vec3(0, 0, 1);
    const auto angle = static_cast<float>(glm::radians(std::fmod(settings.environmentTurn, 360)));
    return glm::mat3_cast(glm::angleAxis(angle, stage.up)) *
           glm::mat3(glm::cross(stage.up, backward), stage.up, backward);
}

} // namespace warpbench::raytrace
