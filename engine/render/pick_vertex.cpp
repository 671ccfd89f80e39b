#include "render/pick_vertex.h"

#include <algorithm>
#include <cmath>

namespace warpbench {
namespace {

constexpr double missed = std::numeric_limits<double>::infinity();

// The corners are measured from the start of the ray.
double distanceTo(const std::array<DVec3, 3>& corners, const DVec3& direction)
{
    const DVec3 first = corners[1] - corners[0];
    const DVec3 second = corners[2] - corners[0];
    const DVec3 normal = glm::cross(first, second);
    const DVec3 moment = glm::cross(direction, corners[0]);
    const DVec3 solved = DVec3(-glm::dot(second, moment), glm::dot(first, moment), glm::dot(corners[0], normal)) /
                         glm::dot(direction, normal);
    constexpr double seam = 1e-9;
    return solved.x >= -seam && solved.y >= -seam && solved.x + solved.y <= 1 + seam && solved.z > 0 ? solved.z
                                                                                                     : missed;
}

} // namespace

std::optional<PickedVertex> pickVertex(const Mesh& mesh, const Sight& sight, const std::optional<Cut>& cut,
                                       const Box& sceneBounds)
{
    const std::span<const Vec3> positions = mesh.positions.host();
    const auto armTo = [&](size_t vertex) { return mesh.origin - sight.from + DVec3(positions[vertex]); };
    const auto isKept = [&](const DVec3& arm) {
        return !cut || (sight.from + arm)[cut->axis] <= cut->positionIn(sceneBounds);
    };
    size_t picked = 0;
    double nearest = missed;
    for (const Triangle& triangle : mesh.triangles.host()) {
        const std::array corners{armTo(triangle.x), armTo(triangle.y), armTo(triangle.z)};
        const double distance = distanceTo(corners, sight.direction);
        if (const DVec3 hit = distance * sight.direction; distance < nearest && isKept(hit)) {
            nearest = distance;
            picked = triangle[std::ranges::min({0, 1, 2}, {},
                                               [&](int corner) { return glm::distance(corners[corner], hit); })];
        }
    }
    for (size_t point = 0; mesh.triangles.empty() && point < positions.size(); ++point) {
        const DVec3 arm = armTo(point);
        const double distance = glm::dot(arm, sight.direction);
        if (distance > 0 && distance < nearest && isKept(arm) &&
            glm::distance(arm, distance * sight.direction) <= sight.radius + sight.widening * distance) {
            nearest = distance;
            picked = point;
        }
    }
    if (std::isinf(nearest)) {
        return std::nullopt;
    }
    return PickedVertex{picked, sight.from + armTo(picked), nearest};
}

} // namespace warpbench
