#include "core/mesh.h"

namespace warpbench {
namespace {

template <class Point>
Box boundsOf(std::span<const Point> points)
{
    if (points.empty()) {
        return {};
    }
    Point low = points.front();
    Point high = low;
    for (const Point& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return {low, high};
}

} // namespace

DVec3 originFor(const Box& bounds)
{
    // Near zero a shift gains no precision, and would move coordinates that float32 holds exactly.
    const bool far = !bounds.empty() && glm::length(bounds.center()) > 4 * glm::length(bounds.size());
    return far ? bounds.center() : DVec3(0);
}

void Mesh::setPositions(Array<Vec3> points)
{
    boundsCell = Array<Box>::of({boundsOf(points.host())});
    origin = DVec3(0);
    precisePositions = {};
    positions = std::move(points);
}

void Mesh::setPositions(Array<DVec3> points)
{
    const Box box = boundsOf(points.host());
    boundsCell = Array<Box>::of({box});
    origin = originFor(box);
    positions = Array<Vec3>(points.size());
    std::ranges::transform(points.host(), positions.writable().begin(),
                           [this](const DVec3& point) { return Vec3(point - origin); });
    precisePositions = std::move(points);
}

} // namespace warpbench
