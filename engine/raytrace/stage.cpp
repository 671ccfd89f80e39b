#include "raytrace/stage.h"

#include "core/error.h"

#include <glm/trigonometric.hpp>

#include <format>

namespace warpbench::raytrace {
namespace {

bool isFinite(const DVec3& vector)
{
    return std::isfinite(vector.x + vector.y + vector.z);
}

DVec3 vectorOf(UpAxis axis)
{
    DVec3 up(0);
    up[static_cast<int>(axis)] = 1;
    return up;
}

// Brings the mesh to about unit size near zero, where no product of its coordinates overflows or underflows.
Placement placementOf(const Box& bounds)
{
    const DVec3 size = bounds.size();
    int exponent = 0;
    std::frexp(std::max({size.x, size.y, size.z}), &exponent);
    return {originFor(bounds), std::ldexp(1.0F, -std::clamp(exponent, -125, 125))};
}

Camera framedCamera(const Box& bounds, const RaytraceSettings& settings, double aspect)
{
    const Camera usual = framingCamera({}, aspect);
    const DVec3 side = usual.position - usual.focus;
    // The usual three-quarter view, turned so that the chosen axis is upright.
    const DVec3 turned[] = {{side.y, -side.x, side.z}, side, {side.x, -side.z, side.y}};
    const DVec3 from = settings.viewFrom.value_or(turned[static_cast<int>(settings.up)]);
    const double longest = std::max({std::abs(from.x), std::abs(from.y), std::abs(from.z)});
    if (longest == 0) {
        throw Error("view-from: a direction cannot be 0,0,0", Error::Kind::Usage);
    }
    Camera camera{.position = from / longest, .up = vectorOf(settings.up)};
    if (glm::length(glm::cross(camera.position, camera.up)) < 1e-6) {
        camera.up = settings.up == UpAxis::Z ? DVec3(0, 1, 0) : DVec3(0, 0, -1);
    }
    return reframed(camera, bounds, aspect);
}

// The camera's right, up and backward.
glm::dmat3 axesOf(const Camera& camera)
{
    const DVec3 backward = glm::normalize(camera.position - camera.focus);
    const DVec3 right = glm::normalize(glm::cross(camera.up, backward));
    const bool seesSomething = camera.fieldOfView > 0 && camera.fieldOfView < 180;
    if (!isFinite(right) || !seesSomething) {
        throw Error("the camera needs a focus apart from its position, an up direction across its line of sight and "
                    "a field of view between 0 and 180 degrees",
                    Error::Kind::Usage);
    }
    return {right, glm::cross(backward, right), backward};
}

// The studio turns with the camera, so every side of a mesh is lit well.
Environment environmentFor(const RaytraceSettings& settings, const glm::dmat3& axes)
{
    const auto brightness = static_cast<float>(settings.brightness);
    if (settings.lighting != Lighting::Studio) {
        const Vec3 radiance(settings.lighting == Lighting::Uniform ? brightness : 0);
        return {.zenith = radiance, .nadir = radiance};
    }
    // `lit` is the radiance of a white surface that faces it.
    const auto softbox = [&](const DVec3& towards, float degrees, const Vec3& lit) {
        const float sine = std::sin(glm::radians(degrees));
        return Environment::Softbox{glm::normalize(axes * towards), std::cos(glm::radians(degrees)),
                                    brightness * lit / (sine * sine)};
    };
    const auto key = softbox({-0.70, 0.60, 0.48}, 15, {1.12F, 1.04F, 0.93F});
    const auto fill = softbox({0.85, -0.05, 0.55}, 28, {0.11F, 0.13F, 0.17F});
    const auto rim = softbox({0.72, 0.38, -0.62}, 18, {0.58F, 0.70F, 0.90F});
    return {axes[1], brightness * Vec3(0.18F, 0.20F, 0.25F), brightness * Vec3(0.07F, 0.065F, 0.06F), {key, fill, rim}};
}

FloorDisc floorUnder(const Box& bounds, const RaytraceSettings& settings)
{
    const bool visible = settings.floor == Floor::Matte;
    // Unlit, a floor has no shadows to catch.
    if (settings.floor == Floor::None || (!visible && settings.lighting == Lighting::None)) {
        return {};
    }
    const DVec3 up = vectorOf(settings.up);
    const double diagonal = glm::length(bounds.size());
    // The gap keeps it clear of a mesh's flat underside.
    const double drop = 0.5 * glm::dot(bounds.size(), up) + 1e-4 * diagonal;
    return {bounds.center() - drop * up, up, static_cast<float>(diagonal), visible};
}

} // namespace

Stage stageFor(const Mesh& mesh, const RaytraceSettings& settings, const Viewpoint& viewpoint)
{
    const glm::ivec2 size = viewpoint.size.value_or(glm::ivec2(settings.width, settings.height));
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestPictureSide) {
        throw Error(std::format("a picture of {} × {} pixels cannot be ray traced; each side must be from 1 to {}",
                                size.x, size.y, largestPictureSide),
                    Error::Kind::Usage);
    }
    const Box bounds = mesh.positions.empty() ? Box{DVec3(-1), DVec3(1)} : mesh.bounds();
    if (!isFinite(bounds.size())) {
        throw Error("the mesh has positions that are not finite");
    }
    const Placement placement = placementOf({bounds.low - mesh.origin, bounds.high - mesh.origin});
    const auto placed = [&](const DVec3& point) {
        return (point - mesh.origin - DVec3(placement.center)) * double{placement.scale};
    };
    const Box placedBounds{placed(bounds.low), placed(bounds.high)};

    const double aspect = static_cast<double>(size.x) / size.y;
    const Camera camera = viewpoint.camera ? *viewpoint.camera : framedCamera(bounds, settings, aspect);
    const glm::dmat3 axes = axesOf(camera);
    const double slope = std::tan(glm::radians(camera.fieldOfView) / 2);
    const double perPixel = 2 * slope / size.y;
    const Lens lens{placed(camera.position), axes * DVec3(-slope * aspect, slope, -1),
                    perPixel * axes[0],      -perPixel * axes[1],
                    placedBounds.center(),   1.2 * glm::length(placedBounds.size())};
    return {size, placement, lens, environmentFor(settings, axes), floorUnder(placedBounds, settings)};
}

} // namespace warpbench::raytrace
