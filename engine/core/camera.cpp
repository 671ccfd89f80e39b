#include "core/camera.h"

#include "core/composition.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace warpbench {

double Camera::heightSeen() const
{
    return 2 * glm::distance(position, focus) * std::tan(glm::radians(fieldOfView) / 2);
}

glm::dmat3 Camera::axes() const
{
    const DVec3 backward = glm::normalize(position - focus);
    const DVec3 right = glm::normalize(glm::cross(up, backward));
    return {right, glm::cross(backward, right), backward};
}

Camera cameraFromSide(const DVec3& from, int upAxis)
{
    Camera camera{.position = from, .up = glm::dmat3(1)[upAxis]};
    if (glm::length(glm::cross(from, camera.up)) < 1e-6) {
        camera.up = upAxis == 2 ? DVec3(0, 1, 0) : DVec3(0, 0, -1);
    }
    return camera;
}

Camera framingCamera(const Box& bounds, double aspect, int upAxis)
{
    const DVec3 side(0.45, 0.35, 1);
    const DVec3 turned[] = {{side.y, -side.x, side.z}, side, {side.x, -side.z, side.y}};
    return reframed(cameraFromSide(turned[upAxis], upAxis), bounds, aspect);
}

Camera reframed(const Camera& camera, const Box& bounds, double aspect)
{
    const glm::dmat3 axes = camera.axes();
    const bool hasSize = !bounds.empty() && bounds.size() != DVec3(0);
    const DVec3 halfSize = hasSize ? 0.5 * bounds.size() : DVec3(1);

    constexpr double margin = 1.04;
    const double slope = std::tan(glm::radians(camera.fieldOfView) / 2) / margin;
    double distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const DVec3 offset = halfSize * (2.0 * DVec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 1.0);
        const double reach =
            std::max(std::abs(glm::dot(offset, axes[1])), std::abs(glm::dot(offset, axes[0])) / aspect);
        // A line that is seen end on has no reach, and the camera must still stand apart from its focus.
        const bool depthCounts = !camera.orthographic || reach == 0;
        distance = std::max(distance, reach / slope + (depthCounts ? glm::dot(offset, axes[2]) : 0));
    }
    const DVec3 focus = bounds.empty() ? DVec3(0) : bounds.center();
    return {focus + distance * axes[2], focus, camera.up, camera.fieldOfView, camera.orthographic};
}

Box framedBounds(const Composition& scene)
{
    constexpr double dwarfing = 3;
    const auto isFlat = [](const SceneObject& object) {
        const DVec3 size = object.mesh.bounds().size();
        return object.shape ? object.shape->form == Shape::Form::Plane
                            : std::min({size.x, size.y, size.z}) < 1e-6 * glm::length(size);
    };
    Box solids;
    for (const SceneObject& object : scene.objects) {
        solids.grow(isFlat(object) ? Box{} : object.mesh.bounds());
    }
    Box framed = solids;
    for (const SceneObject& object : scene.objects) {
        const Box bounds = object.mesh.bounds();
        if (solids.empty() || glm::length(bounds.size()) <= dwarfing * glm::length(solids.size())) {
            framed.grow(bounds);
        }
    }
    return framed;
}

} // namespace warpbench
