#include "deform/deformer.h"

#include "core/error.h"
#include "core/message.h"
#include "deform/changes.h"
#include "deform/move_points.h"
#include "deform/normals.h"
#include "deform/warps.h"
#include "device/column_workload.h"

namespace warpbench {
namespace {

// A warp in its place.
template <class Warp>
struct Deformer {
    using Point = Warp::Point;
    using Real = Point::value_type;

    Warp warp;
    int axis;
    Point pivot; // in the warp's order of coordinates
    Real lowLimit;
    Real highLimit;
    Real amount;

    WB_HD Real byAxis(Real forX, Real forY, Real forZ) const { return axis == 0 ? forX : (axis == 1 ? forY : forZ); }
    // (x, z, y) about y, and the rest by cyclic relabelling. Doing it twice restores the order.
    WB_HD Point reordered(const Point& p) const
    {
        return {byAxis(p.z, p.x, p.y), byAxis(p.y, p.z, p.x), byAxis(p.x, p.y, p.z)};
    }

    WB_HD warp::Station<Real> stationOf(const Point& point, Real weight) const
    {
        const Real raised = point.z < lowLimit ? lowLimit : point.z;
        const Real held = raised > highLimit ? highLimit : raised;
        return {point - pivot, held - pivot.z, held == point.z, amount * weight};
    }

    WB_HD Point moved(const Point& original, Real weight) const
    {
        const Point point = reordered(original);
        const warp::Station<Real> at = stationOf(point, weight);
        const Point target = warp.moved(at);
        const Point placed = target + pivot;
        // Going to the pivot and back would round the coordinates that do not change.
        return reordered({target.x == at.point.x ? point.x : placed.x, target.y == at.point.y ? point.y : placed.y,
                          target.z == at.point.z ? point.z : placed.z});
    }

    WB_HD Vec3 movedNormal(const Point& point, Real weight, const Vec3& original) const
    {
        const Point normal = reordered(warp.movedNormal(stationOf(reordered(point), weight), reordered(original)));
        const Real length = glm::length(normal);
        return length > 0 ? Vec3(normal / length) : original;
    }
};

template <class Warp>
struct MoveNormals {
    Deformer<Warp> deformer;
    const Warp::Point* points;
    const Deformer<Warp>::Real* weights; // null for none
    const Triangle* triangles;           // null for normals at vertices
    const Vec3* from;
    Vec3* to;

    WB_HD void operator()(size_t index) const
    {
        const size_t vertex = triangles == nullptr ? index : triangles[index / 3][static_cast<int>(index % 3)];
        to[index] = deformer.movedNormal(points[vertex], weights != nullptr ? weights[vertex] : 1, from[index]);
    }
};

template <class Real>
struct ReadWeights {
    ColumnView from;
    Real* to;

    WB_HD void operator()(size_t vertex) const
    {
        const auto weight = static_cast<Real>(from[vertex]);
        to[vertex] = std::isfinite(weight) ? weight : 0;
    }
};

struct RoundAboutOrigin {
    const DVec3* from;
    DVec3 origin;
    Vec3* to;

    WB_HD void operator()(size_t vertex) const { to[vertex] = from[vertex] - origin; }
};

struct KernelNames {
    const char* points;
    const char* normals;
};

// The settings in the mesh's true coordinates.
struct Plan {
    int axis;
    DVec3 pivot;
    DVec2 limits;
    const Column* weights;
    Recorded record;

    double span() const { return limits.y - limits.x; }
    double perUnit(double total) const { return span() > 0 ? total / span() : 0; }
    double turnsPerUnit(double angle, AngleUnit unit) const
    {
        return unit == AngleUnit::RadiansPerUnit ? angle / (2 * std::numbers::pi) : perUnit(angle / 360);
    }
    // Far beyond this, float32 overflows and points would become NaN.
    double checked(double amount, const char* key) const
    {
        if (std::abs(amount) * (std::abs(limits.x - pivot[axis]) + span() + 1) > 1e15) {
            throw Error(phrase("{}: it is too large to compute with", key), Error::Kind::Usage);
        }
        return amount;
    }
};

const Column* weightsOf(const Mesh& mesh, const std::string& name)
{
    if (name.empty()) {
        return nullptr;
    }
    try {
        const Column& column = findColumn(mesh.attributes, name);
        if (!column.isNumeric()) {
            throw Error(phrase("'{}' holds text, not numbers", name), Error::Kind::Usage);
        }
        return &column;
    } catch (const Error& error) {
        throw error.within("weights");
    }
}

Plan planOf(const Mesh& mesh, const DeformSettings& settings)
{
    if (settings.limits.x > settings.limits.y) {
        throw Error(phrase("limits: the first must not be above the second"), Error::Kind::Usage);
    }
    const Box bounds = mesh.positions.empty() ? Box{DVec3(0), DVec3(0)} : mesh.bounds();
    const auto axis = static_cast<int>(settings.axis);
    return {axis,
            pointOf(settings.pivot, bounds),
            {std::lerp(bounds.low[axis], bounds.high[axis], settings.limits.x),
             std::lerp(bounds.low[axis], bounds.high[axis], settings.limits.y)},
            mesh.positions.empty() ? nullptr : weightsOf(mesh, settings.weights),
            settings.record};
}

// `points` lie about `origin`. Replaces the bounds and normals of `mesh`, and returns the moved points.
template <class Warp, class Point = Warp::Point>
Array<Point> apply(Device& device, const KernelNames& names, const Plan& plan, const Warp& warp, double amount,
                   const Array<Point>& points, const DVec3& origin, Mesh& mesh)
{
    using Real = Point::value_type;
    Deformer<Warp> deformer{warp,
                            plan.axis,
                            {},
                            static_cast<Real>(plan.limits.x - origin[plan.axis]),
                            static_cast<Real>(plan.limits.y - origin[plan.axis]),
                            static_cast<Real>(amount)};
    deformer.pivot = deformer.reordered(plan.pivot - origin);
    Array<Real> weightArray;
    if (plan.weights != nullptr) {
        weightArray = device.allocate<Real>(points.size());
        const KernelTimer timer(device, "read weights", passOver(*plan.weights, sizeof(Real)));
        forEach(device, "read weights", points.size(),
                ReadWeights<Real>{device.read(*plan.weights), weightArray.writable().data()});
    }
    const Real* weights = weightArray.empty() ? nullptr : device.read(weightArray).data();
    const Point* from = device.read(points).data();
    Array<Point> moved = device.allocate<Point>(points.size());
    mesh.boundsCell = device.allocate<Box>(1);
    movePoints(device, names.points, points.size(),
               MovePoints<Deformer<Warp>>{deformer, from, weights, moved.writable().data(), origin,
                                          mesh.boundsCell.writable().data()});

    const auto moveNormals = [&](Array<Vec3>& normals, const Array<Triangle>& triangles) {
        Array<Vec3> result = device.allocate<Vec3>(normals.size());
        const MoveNormals<Warp> kernel{deformer,
                                       from,
                                       weights,
                                       triangles.empty() ? nullptr : device.read(triangles).data(),
                                       device.read(normals).data(),
                                       result.writable().data()};
        const size_t bytes = 2 * normals.bytes().size() + points.bytes().size() + triangles.bytes().size();
        const KernelTimer timer(device, names.normals, {normals.size(), bytes});
        forEach(device, names.normals, normals.size(), kernel);
        normals = result;
    };
    if (!mesh.normals.empty()) {
        moveNormals(mesh.normals, {});
    }
    if (!mesh.cornerNormals.empty()) {
        moveNormals(mesh.cornerNormals, mesh.triangles);
    }
    return moved;
}

// `warpIn` makes the warp in the precision of its argument.
template <class WarpMaker>
Mesh deformed(Device& device, const Mesh& mesh, const KernelNames& names, const Plan& plan, double amount,
              const WarpMaker& warpIn)
{
    Mesh result = mesh;
    if (amount != 0 && !mesh.positions.empty()) {
        if (mesh.precisePositions.empty()) {
            result.positions = apply(device, names, plan, warpIn(0.0F), amount, mesh.positions, mesh.origin, result);
        } else {
            result.precisePositions =
                apply(device, names, plan, warpIn(0.0), amount, mesh.precisePositions, DVec3(0), result);
            // A pivot far from the mesh carries it far from its origin.
            result.origin = originFor(result.bounds());
            result.positions = device.allocate<Vec3>(mesh.positions.size());
            forEach(device, "round to float32", mesh.positions.size(),
                    RoundAboutOrigin{device.read(result.precisePositions).data(), result.origin,
                                     result.positions.writable().data()});
        }
        // How weights vary is known only through the triangles, so the normals are taken from those.
        if (plan.weights != nullptr) {
            fitNormalsToTriangles(device, mesh, result);
        }
    }
    recordChanges(device, mesh, result, plan.record);
    return result;
}

} // namespace

Mesh twist(Device& device, const Mesh& mesh, const TwistSettings& settings)
{
    const Plan plan = planOf(mesh, settings);
    const double amount = plan.turnsPerUnit(settings.envelope * settings.angle, settings.angleUnit);
    return deformed(device, mesh, {"twist", "twist normals"}, plan, plan.checked(amount, "angle"),
                    []<class Real>(Real) { return warp::Twist<Real>{}; });
}

Mesh bend(Device& device, const Mesh& mesh, const BendSettings& settings)
{
    const Plan plan = planOf(mesh, settings);
    const double amount = plan.turnsPerUnit(settings.envelope * settings.angle, settings.angleUnit);
    const SinCos<double> direction = sinCosOfTurns(settings.direction / 360);
    return deformed(device, mesh, {"bend", "bend normals"}, plan, plan.checked(amount, "angle"), [&]<class Real>(Real) {
        return warp::Bend<Real>{{static_cast<Real>(direction.sin), static_cast<Real>(direction.cos)}};
    });
}

Mesh taper(Device& device, const Mesh& mesh, const TaperSettings& settings)
{
    const Plan plan = planOf(mesh, settings);
    const double amount = plan.perUnit(settings.envelope * settings.factor);
    return deformed(device, mesh, {"taper", "taper normals"}, plan, plan.checked(amount, "factor"),
                    []<class Real>(Real) { return warp::Taper<Real>{}; });
}

Mesh stretch(Device& device, const Mesh& mesh, const StretchSettings& settings)
{
    const Plan plan = planOf(mesh, settings);
    const double halfLength = plan.span() / 2;
    const double amount = static_cast<float>(halfLength) > 0 ? settings.envelope * settings.factor : 0;
    const double middle = plan.limits.x + halfLength - plan.pivot[plan.axis];
    return deformed(device, mesh, {"stretch", "stretch normals"}, plan, plan.checked(amount, "factor"),
                    [&]<class Real>(Real) {
                        return warp::Stretch<Real>{static_cast<Real>(middle), static_cast<Real>(halfLength),
                                                   static_cast<Real>(std::clamp(-middle / halfLength, -1.0, 1.0))};
                    });
}

} // namespace warpbench
