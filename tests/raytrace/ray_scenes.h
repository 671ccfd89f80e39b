#pragma once

#include "core/mesh.h"

namespace warpbench::test {

template <class Point>
Mesh triangleMesh(std::vector<Point> points, std::vector<Triangle> triangles)
{
    Mesh mesh{.triangles = Array(std::move(triangles))};
    mesh.setPositions(Array(std::move(points)));
    return mesh;
}

// Each three points are a triangle.
inline Mesh triangleSoup(std::vector<Vec3> points)
{
    std::vector<Triangle> triangles;
    for (uint32_t first = 0; first < points.size(); first += 3) {
        triangles.emplace_back(first, first + 1, first + 2);
    }
    return triangleMesh(std::move(points), std::move(triangles));
}

// From -1 to 1.
inline Mesh closedCube()
{
    std::vector<Vec3> points(8);
    for (int corner = 0; corner < 8; ++corner) {
        points[corner] = 2.0F * Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 1.0F;
    }
    std::vector<Triangle> triangles;
    for (const uint32_t side : {0x0132, 0x4675, 0x0451, 0x2376, 0x0264, 0x1573}) {
        triangles.emplace_back(side >> 12, side >> 8 & 7, side >> 4 & 7);
        triangles.emplace_back(side >> 12, side >> 4 & 7, side & 7);
    }
    return triangleMesh(std::move(points), std::move(triangles));
}

// Turned, then scaled, then moved, in double precision.
inline Mesh transformed(Mesh mesh, const glm::dmat3& turn, double scale, const DVec3& offset)
{
    std::vector<DVec3> points;
    for (const Vec3& point : mesh.positions.host()) {
        points.push_back(turn * DVec3(point) * scale + offset);
    }
    mesh.setPositions(Array(std::move(points)));
    return mesh;
}

// A rotation that leaves no face of a cube along an axis.
inline glm::dmat3 obliqueTurn()
{
    return glm::dmat3(2, 3, 6, 3, -6, 2, 6, 2, -3) / 7.0;
}

} // namespace warpbench::test
