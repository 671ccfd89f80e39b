#include "deform/transform.h"

#include "core/error.h"
#include "core/message.h"
#include "deform/sincos.h"
#include "device/extent.h"
#include "device/reduce.h"

namespace warpbench {
namespace {

struct Placement {
    glm::dmat3 rotation;
    double scale;
    DVec3 pivot;
    DVec3 target; // where the pivot goes

    WB_HD DVec3 moved(const DVec3& point) const { return target + scale * (rotation * (point - pivot)); }
};

Placement placementOf(const TransformSettings& settings, const Box& bounds)
{
    DVec3 pivot(0);
    // A translation needs no pivot, and would be rounded on the way there and back.
    if (settings.rotation != DVec3(0) || settings.scale != 1) {
        pivot = pointOf(settings.pivot, bounds);
    }
    const Placement placement{rotationBy(settings.rotation), settings.scale, pivot, pivot + settings.translation};
    if (!(glm::length(placement.moved(bounds.center())) + settings.scale * glm::length(bounds.size()) < 1e30)) {
        throw Error(phrase("the scale and translation carry the data beyond 1e30"), Error::Kind::Usage);
    }
    return placement;
}

struct MovePoints {
    using Value = Extent3<double>;

    Placement placement;
    const Vec3* from;
    const DVec3* preciseFrom; // null where the mesh has none
    DVec3 fromOrigin;
    Vec3* to;
    DVec3* preciseTo;
    DVec3 toOrigin;
    Box* bounds;

    WB_HD void add(Value& extent, size_t /*series*/, size_t vertex) const
    {
        const bool precise = preciseFrom != nullptr;
        const DVec3 point = placement.moved(precise ? preciseFrom[vertex] : fromOrigin + DVec3(from[vertex]));
        const Vec3 rounded = point - toOrigin;
        to[vertex] = rounded;
        if (precise) {
            preciseTo[vertex] = point;
        }
        extent.add(precise ? point : toOrigin + DVec3(rounded));
    }
    WB_HD void merge(Value& extent, const Value& other, size_t /*series*/) const { extent.merge(other); }
    WB_HD void finish(const Value& extent, size_t /*series*/) const { *bounds = extent.box(); }
};

struct TurnNormals {
    glm::mat3 rotation;
    const Vec3* from;
    Vec3* to;

    WB_HD void operator()(size_t index) const { to[index] = rotation * from[index]; }
};

} // namespace

glm::dmat3 rotationBy(const DVec3& degrees)
{
    glm::dmat3 rotation(1);
    for (int axis = 0; axis < 3; ++axis) {
        const SinCos<double> angle = sinCosOfTurns(degrees[axis] / 360);
        const int from = (axis + 1) % 3;
        const int to = (axis + 2) % 3;
        glm::dmat3 turn(1);
        turn[from][from] = turn[to][to] = angle.cos;
        turn[from][to] = angle.sin;
        turn[to][from] = -angle.sin;
        rotation = turn * rotation;
    }
    return rotation;
}

Mesh transform(Device& device, const Mesh& mesh, const TransformSettings& settings)
{
    const bool turns = settings.rotation != DVec3(0);
    if (mesh.positions.empty() || (!turns && settings.translation == DVec3(0) && settings.scale == 1)) {
        return mesh;
    }
    const Box bounds = mesh.bounds();
    const Placement placement = placementOf(settings, bounds);
    const DVec3 center = placement.moved(bounds.center());
    const DVec3 half = 0.5 * settings.scale * bounds.size();
    Mesh result = mesh;
    result.origin = originFor({center - half, center + half});
    result.positions = device.allocate<Vec3>(mesh.positions.size());
    result.precisePositions = device.allocate<DVec3>(mesh.precisePositions.size());
    result.boundsCell = device.allocate<Box>(1);
    const KernelTimer timer(device, "transform");
    reduce(device, "move points", 1, mesh.positions.size(),
           MovePoints{placement, device.read(mesh.positions).data(), device.read(mesh.precisePositions).data(),
                      mesh.origin, result.positions.writable().data(), result.precisePositions.writable().data(),
                      result.origin, result.boundsCell.writable().data()});
    const auto turned = [&](const Array<Vec3>& normals) {
        Array<Vec3> to = device.allocate<Vec3>(normals.size());
        forEach(device, "turn normals", normals.size(),
                TurnNormals{placement.rotation, device.read(normals).data(), to.writable().data()});
        return to;
    };
    if (turns) {
        result.normals = turned(mesh.normals);
        result.cornerNormals = turned(mesh.cornerNormals);
    }
    return result;
}

Volume transform(const Volume& volume, const TransformSettings& settings)
{
    const Placement placement = placementOf(settings, volume.bounds());
    Volume result = volume;
    result.direction = placement.rotation * volume.direction;
    result.spacing *= settings.scale;
    for (Brick& brick : result.bricks) {
        brick.origin = placement.moved(brick.origin);
    }
    return result;
}

} // namespace warpbench
