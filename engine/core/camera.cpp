#include "core/camera.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace warpbench {

Camera framingCamera(const Box& bounds, double aspect)
{
    return reframed({.position = {0.45, 0.35, 1}}, bounds, aspect);
}

Camera reframed(const Camera& camera, const Box& bounds, double aspect)
{
    const DVec3 backward = glm::normalize(camera.position - camera.focus);
    const DVec3 right = glm::normalize(glm::cross(camera.up, backward));
    const DVec3 up = glm::cross(backward, right);
    const bool hasSize = !bounds.empty() && bounds.size() != DVec3(0);
    const DVec3 halfSize = hasSize ? 0.5 * bounds.size() : DVec3(1);

    constexpr double margin = 1.04;
    const double slope = std::tan(glm::radians(camera.fieldOfView) / 2) / margin;
    double distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const DVec3 offset = halfSize * (2.0 * DVec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 1.0);
        const double reach = std::max(std::abs(glm::dot(offset, up)), std::abs(glm::dot(offset, right)) / aspect);
        distance = std::max(distance, reach / slope + glm::dot(offset, backward));
    }
    const DVec3 focus = bounds.empty() ? DVec3(0) : bounds.center();
    return {focus + distance * backward, focus, camera.up, camera.fieldOfView};
}

} // namespace warpbench
