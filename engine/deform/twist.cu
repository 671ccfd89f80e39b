#include "deform/twist.h"

#include "core/error.h"
#include "deform/move_points.h"
#include "deform/normals.h"
#include "deform/sincos.h"

namespace warpbench {
namespace {

// The twist about one axis. The plane that turns is (u, v): (x, z) about y, and the rest by cyclic relabelling.
template <class Real, int AxisIndex, bool Weighted>
struct Twist {
    using Point = Vector3<Real>;
    static constexpr int u = (AxisIndex + 2) % 3;
    static constexpr int v = (AxisIndex + 1) % 3;

    Point pivot;
    Real lowLimit;
    Real highLimit;
    Real turnsPerUnit;
    ColumnView weights;

    WB_HD Real turnsAt(const Point& point, [[maybe_unused]] size_t vertex) const
    {
        const Real turns = turnsPerUnit * (glm::clamp(point[AxisIndex], lowLimit, highLimit) - pivot[AxisIndex]);
        if constexpr (Weighted) {
            const auto weight = static_cast<Real>(weights[vertex]);
            return std::isfinite(weight) ? turns * weight : 0;
        } else {
            return turns;
        }
    }

    WB_HD static Point turned(Point vector, Real turns)
    {
        const SinCos<Real> angle = sinCosOfTurns(turns);
        const Real alongU = vector[u];
        vector[u] = std::fma(alongU, angle.cos, -vector[v] * angle.sin);
        vector[v] = std::fma(alongU, angle.sin, vector[v] * angle.cos);
        return vector;
    }

    WB_HD Point moved(Point point, size_t vertex) const
    {
        const Real turns = turnsAt(point, vertex);
        const Point target = turned(point - pivot, turns) + pivot;
        // Going to the pivot and back would round the points that do not turn.
        point[u] = turns == 0 ? point[u] : target[u];
        point[v] = turns == 0 ? point[v] : target[v];
        return point;
    }

    // By the inverse transpose of the twist's Jacobian, which is a shear and then a turn.
    WB_HD Vec3 movedNormal(const Point& point, size_t vertex, const Vec3& original) const
    {
        Point normal = original;
        if (!Weighted && point[AxisIndex] >= lowLimit && point[AxisIndex] <= highLimit) {
            const Point arm = point - pivot;
            const Real radiansPerUnit = 2 * std::numbers::pi_v<Real> * turnsPerUnit;
            normal[AxisIndex] -= radiansPerUnit * (arm[u] * normal[v] - arm[v] * normal[u]);
        }
        const Real length = glm::length(normal);
        return turned(length > 0 ? normal / length : normal, turnsAt(point, vertex));
    }
};

template <class Deformer>
struct MoveNormals {
    Deformer deformer;
    const Deformer::Point* points;
    const Triangle* triangles; // null for normals at vertices
    const Vec3* from;
    Vec3* to;

    WB_HD void operator()(size_t index) const
    {
        const size_t vertex = triangles == nullptr ? index : triangles[index / 3][static_cast<int>(index % 3)];
        to[index] = deformer.movedNormal(points[vertex], vertex, from[index]);
    }
};

struct RoundAboutOrigin {
    const DVec3* from;
    DVec3 origin;
    Vec3* to;

    WB_HD void operator()(size_t vertex) const { to[vertex] = from[vertex] - origin; }
};

// The settings in the mesh's true coordinates.
struct Plan {
    DVec3 pivot;
    DVec2 limits;
    double turnsPerUnit;
    const Column* weights;
};

const Column* weightsOf(const Mesh& mesh, const std::string& name)
{
    if (name.empty()) {
        return nullptr;
    }
    try {
        const Column& column = findColumn(mesh.attributes, name);
        if (!column.isNumeric()) {
            throw Error("'" + name + "' holds text, not numbers", Error::Kind::Usage);
        }
        return &column;
    } catch (const Error& error) {
        throw error.within("weights");
    }
}

Plan planOf(const Mesh& mesh, const TwistSettings& settings)
{
    if (settings.limits.x > settings.limits.y) {
        throw Error("limits: the first must not be above the second", Error::Kind::Usage);
    }
    const Box bounds = mesh.bounds();
    const auto axis = static_cast<int>(settings.axis);
    Plan plan{.pivot = pointOf(settings.pivot, bounds), .weights = weightsOf(mesh, settings.weights)};
    plan.limits = {std::lerp(bounds.low[axis], bounds.high[axis], settings.limits.x),
                   std::lerp(bounds.low[axis], bounds.high[axis], settings.limits.y)};
    const double span = plan.limits.y - plan.limits.x;
    if (settings.angleUnit == AngleUnit::RadiansPerUnit) {
        plan.turnsPerUnit = settings.envelope * settings.angle / (2 * std::numbers::pi);
    } else {
        plan.turnsPerUnit = span > 0 ? settings.envelope * settings.angle / 360 / span : 0;
    }
    // Far beyond this, float32 overflows and points would become NaN.
    const double reach = std::abs(plan.limits.x - plan.pivot[axis]) + span + 1;
    if (std::abs(plan.turnsPerUnit) * reach > 1e15) {
        throw Error("angle: it comes to more than 1e15 turns", Error::Kind::Usage);
    }
    return plan;
}

// `points` lie about `origin`. Replaces the bounds and normals of `mesh`, and returns the moved points.
template <class Deformer, class Point = Deformer::Point>
Array<Point> apply(Device& device, const Plan& plan, const Array<Point>& points, const DVec3& origin, Mesh& mesh)
{
    using Real = Point::value_type;
    constexpr int axis = 3 - Deformer::u - Deformer::v;
    const Deformer deformer{plan.pivot - origin, static_cast<Real>(plan.limits.x - origin[axis]),
                            static_cast<Real>(plan.limits.y - origin[axis]), static_cast<Real>(plan.turnsPerUnit),
                            plan.weights != nullptr ? device.read(*plan.weights) : ColumnView{}};
    const Point* from = device.read(points).data();
    Array<Point> moved = device.allocate<Point>(points.size());
    mesh.boundsCell = device.allocate<Box>(1);
    movePoints(
        device, "twist", points.size(),
        MovePoints<Deformer>{deformer, from, moved.writable().data(), origin, mesh.boundsCell.writable().data()});

    const auto moveNormals = [&](const Array<Vec3>& normals, const Triangle* triangles) {
        Array<Vec3> result = device.allocate<Vec3>(normals.size());
        forEach(
            device, "twist normals", normals.size(),
            MoveNormals<Deformer>{deformer, from, triangles, device.read(normals).data(), result.writable().data()});
        return result;
    };
    mesh.normals = moveNormals(mesh.normals, nullptr);
    if (!mesh.cornerNormals.empty()) {
        mesh.cornerNormals = moveNormals(mesh.cornerNormals, device.read(mesh.triangles).data());
    }
    return moved;
}

template <int AxisIndex, bool Weighted>
Mesh twisted(Device& device, const Mesh& mesh, const Plan& plan)
{
    Mesh result = mesh;
    if (mesh.precisePositions.empty()) {
        result.positions = apply<Twist<float, AxisIndex, Weighted>>(device, plan, mesh.positions, mesh.origin, result);
        return result;
    }
    result.precisePositions =
        apply<Twist<double, AxisIndex, Weighted>>(device, plan, mesh.precisePositions, DVec3(0), result);
    // A pivot far from the mesh carries it far from its origin.
    result.origin = originFor(result.bounds());
    result.positions = device.allocate<Vec3>(mesh.positions.size());
    forEach(device, "round to float32", mesh.positions.size(),
            RoundAboutOrigin{device.read(result.precisePositions).data(), result.origin,
                             result.positions.writable().data()});
    return result;
}

template <bool Weighted>
Mesh twisted(Device& device, const Mesh& mesh, const Plan& plan, Axis axis)
{
    if (axis == Axis::X) {
        return twisted<0, Weighted>(device, mesh, plan);
    }
    return axis == Axis::Y ? twisted<1, Weighted>(device, mesh, plan) : twisted<2, Weighted>(device, mesh, plan);
}

} // namespace

Mesh twist(Device& device, const Mesh& mesh, const TwistSettings& settings)
{
    if (mesh.positions.empty()) {
        return mesh;
    }
    const Plan plan = planOf(mesh, settings);
    if (plan.turnsPerUnit == 0) {
        return mesh;
    }
    if (plan.weights == nullptr) {
        return twisted<false>(device, mesh, plan, settings.axis);
    }
    // How weights vary is known only through the triangles, so the shear of the normals is taken from those.
    Mesh result = twisted<true>(device, mesh, plan, settings.axis);
    fitNormalsToTriangles(device, mesh, result);
    return result;
}

} // namespace warpbench
