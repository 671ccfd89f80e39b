#include "scene/shape_mesh.h"

#include "deform/sincos.h"

namespace warpbench {
namespace {

// Within the cube from -1 to 1.
struct UnitSurface {
    std::vector<DVec3> points;
    std::vector<DVec3> normals;
    std::vector<Triangle> triangles;

    void addSphere()
    {
        constexpr uint32_t rings = 32;
        constexpr uint32_t sides = 2 * rings;
        for (uint32_t ring = 0; ring <= rings; ++ring) {
            const SinCos<double> down = sinCosOfTurns(1.0 * ring / sides);
            for (uint32_t side = 0; side < sides; ++side) {
                const SinCos<double> round = sinCosOfTurns(1.0 * side / sides);
                points.emplace_back(down.sin * round.sin, down.cos, down.sin * round.cos);
                const uint32_t here = ring * sides + side;
                const uint32_t next = ring * sides + (side + 1) % sides;
                if (ring + 1 < rings) {
                    triangles.emplace_back(here, here + sides, next + sides);
                }
                if (ring > 0 && ring < rings) {
                    triangles.emplace_back(here, next + sides, next);
                }
            }
        }
        normals = points;
    }

    void addFace(int axis, double side)
    {
        const auto first = static_cast<uint32_t>(points.size());
        for (const DVec2& corner : {DVec2(-1, -1), DVec2(1, -1), DVec2(1, 1), DVec2(-1, 1)}) {
            normals.emplace_back(0)[axis] = side;
            DVec3& point = points.emplace_back(normals.back());
            point[(axis + 1) % 3] = side * corner.x;
            point[(axis + 2) % 3] = corner.y;
        }
        triangles.insert(triangles.end(), {first + Triangle(0, 1, 2), first + Triangle(0, 2, 3)});
    }
};

} // namespace

Mesh meshOfShape(const Shape& shape)
{
    UnitSurface unit;
    if (shape.form == Shape::Form::Sphere) {
        unit.addSphere();
    } else if (shape.form == Shape::Form::Plane) {
        unit.addFace(1, 1);
    } else {
        for (int face = 0; face < 6; ++face) {
            unit.addFace(face / 2, face % 2 == 0 ? -1 : 1);
        }
    }
    std::vector<Vec3> normals;
    for (size_t vertex = 0; vertex < unit.points.size(); ++vertex) {
        unit.points[vertex] = shape.center + shape.axes * (unit.points[vertex] * shape.halfSize);
        normals.emplace_back(shape.axes * unit.normals[vertex]);
    }
    Mesh mesh{.triangles = Array(std::move(unit.triangles)), .normals = Array(std::move(normals))};
    mesh.setPositions(Array(std::move(unit.points)));
    return mesh;
}

} // namespace warpbench
