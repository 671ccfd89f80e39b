#include "raytrace/stage.h"

#include "core/error.h"
#include "core/message.h"

#include <glm/trigonometric.hpp>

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

Placement placementOf(const Box& bounds)
{
    const DVec3 size = bounds.size();
    int exponent = 0;
    std::frexp(std::max({size.x, size.y, size.z}), &exponent);
    return {originFor(bounds), std::ldexp(1.0, -exponent)};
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
        throw Error(phrase("view-from: a direction cannot be 0,0,0"), Error::Kind::Usage);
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
        throw Error(phrase("the camera needs a focus apart from its position, an up direction across its line of sight "
                           "and a field of view between 0 and 180 degrees"),
                    Error::Kind::Usage);
    }
    return {right, glm::cross(backward, right), backward};
}

FloorDisc floorUnder(const Box& bounds, const RaytraceSettings& settings)
{
    if (settings.floor == Floor::None) {
        return {};
    }
    const DVec3 up = vectorOf(settings.up);
    const double diagonal = glm::length(bounds.size());
    // The gap keeps it clear of a mesh's flat underside.
    const double drop = 0.5 * glm::dot(bounds.size(), up) + 1e-4 * diagonal;
    return {bounds.center() - drop * up, static_cast<float>(diagonal), settings.floor == Floor::Matte};
}

} // namespace

Stage stageFor(const Box& sceneBounds, const RaytraceSettings& settings, const Viewpoint& viewpoint)
{
    const glm::ivec2 size = viewpoint.size.value_or(glm::ivec2(settings.width, settings.height));
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestPictureSide) {
        throw Error(phrase("a picture of {} × {} pixels cannot be ray traced; each side must be from 1 to {}", size.x,
                           size.y, largestPictureSide),
                    Error::Kind::Usage);
    }
    const Box bounds = sceneBounds.empty() ? Box{DVec3(-1), DVec3(1)} : sceneBounds;
    if (!isFinite(bounds.size())) {
        throw Error(phrase("the scene has positions that are not finite"));
    }
    const Placement placement = placementOf(bounds);
    const Box placedBounds{placement.placed(bounds.low), placement.placed(bounds.high)};

    const double aspect = static_cast<double>(size.x) / size.y;
    const Camera camera = viewpoint.camera ? *viewpoint.camera : framedCamera(bounds, settings, aspect);
    const glm::dmat3 axes = axesOf(camera);
    const double focus =
        placement.scale * settings.focusDistance.value_or(glm::distance(camera.position, camera.focus));
    const double slope = std::tan(glm::radians(camera.fieldOfView) / 2);
    const double perPixel = 2 * focus * slope / size.y;
    const Lens lens{.position = placement.placed(camera.position),
                    .forward = -axes[2],
                    .toTopLeft = focus * (axes * DVec3(-slope * aspect, slope, -1)),
                    .perColumn = perPixel * axes[0],
                    .perRow = -perPixel * axes[1],
                    .right = settings.aperture * focus * axes[0],
                    .up = settings.aperture * focus * axes[1],
                    .sceneCenter = placedBounds.center(),
                    .sceneRadius = 1.2 * glm::length(placedBounds.size())};
    return {size, placement, vectorOf(settings.up), lens, floorUnder(placedBounds, settings), axes};
}

} // namespace warpbench::raytrace
