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
    const int upAxis = static_cast<int>(settings.up);
    const DVec3 from = settings.viewFrom.value_or(framingCamera({}, aspect, upAxis).position);
    const double longest = std::max({std::abs(from.x), std::abs(from.y), std::abs(from.z)});
    if (longest == 0) {
        throw Error(phrase("view-from: a direction cannot be 0,0,0"), Error::Kind::Usage);
    }
    return reframed(cameraFromSide(from / longest, upAxis), bounds, aspect);
}

glm::dmat3 axesOf(const Camera& camera)
{
    const glm::dmat3 axes = camera.axes();
    const bool seesSomething = camera.fieldOfView > 0 && camera.fieldOfView < 180;
    if (!isFinite(axes[0]) || !seesSomething) {
        throw Error(phrase("the camera needs a focus apart from its position, an up direction across its line of sight "
                           "and a field of view between 0 and 180 degrees"),
                    Error::Kind::Usage);
    }
    return axes;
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

Stage stageFor(const Box& sceneBounds, const RaytraceSettings& settings, const Viewpoint& viewpoint, const Box& subject)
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
    const Camera camera =
        viewpoint.camera ? *viewpoint.camera : framedCamera(subject.empty() ? bounds : subject, settings, aspect);
    const glm::dmat3 axes = axesOf(camera);
    const double focus =
        placement.scale * settings.focusDistance.value_or(glm::distance(camera.position, camera.focus));
    const double slope = camera.orthographic ? placement.scale * camera.heightSeen() / 2 / focus
                                             : std::tan(glm::radians(camera.fieldOfView) / 2);
    const double perPixel = 2 * focus * slope / size.y;
    const Lens lens{.position = placement.placed(camera.position),
                    .forward = -axes[2],
                    .toFocus = -focus * axes[2],
                    .toTopLeft = focus * (axes * DVec3(-slope * aspect, slope, -1)),
                    .perColumn = perPixel * axes[0],
                    .perRow = -perPixel * axes[1],
                    .right = settings.aperture * focus * axes[0],
                    .up = settings.aperture * focus * axes[1],
                    .sceneCenter = placedBounds.center(),
                    .sceneRadius = 1.2 * glm::length(placedBounds.size()),
                    .orthographic = camera.orthographic};
    return {size, placement, vectorOf(settings.up), lens, floorUnder(placedBounds, settings), axes};
}

} // namespace warpbench::raytrace
