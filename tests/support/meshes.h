#pragma once

#include "core/mesh.h"

namespace warpbench::test {

template <class Point>
Mesh pointCloud(std::vector<Point> points)
{
    Mesh mesh;
    mesh.setPositions(Array(std::move(points)));
    return mesh;
}

// The same mesh in double precision, moved by `offset`.
inline Mesh inDoubles(Mesh mesh, const DVec3& offset)
{
    std::vector<DVec3> points;
    for (const Vec3& point : mesh.positions.host()) {
        points.push_back(DVec3(point) + offset);
    }
    mesh.setPositions(Array(std::move(points)));
    return mesh;
}

} // namespace warpbench::test
