#include "deform/normals.h"

#include "device/atomic.h"
#include "device/launch.h"

namespace warpbench {
namespace {

// Sums in fixed point do not depend on order.
constexpr float fixedPointOne = 1 << 24;

struct SumTriangleNormals {
    const Vec3* points;
    const Triangle* triangles;
    uint64_t* sums; // three for each vertex, in two's complement

    WB_HD void operator()(size_t index) const
    {
        const Triangle corners = triangles[index];
        const DVec3 normal =
            glm::cross(DVec3(points[corners.y] - points[corners.x]), DVec3(points[corners.z] - points[corners.x]));
        const double length = glm::length(normal);
        for (int axis = 0; axis < 3 && length > 0; ++axis) {
            const auto share = static_cast<int64_t>(normal[axis] / length * fixedPointOne);
            for (int corner = 0; corner < 3; ++corner) {
                atomic::add(sums[size_t{3} * corners[corner] + axis], static_cast<uint64_t>(share));
            }
        }
    }
};

struct NormalizeSums {
    const uint64_t* sums;
    const Vec3* earlier;
    Vec3* normals;

    WB_HD void operator()(size_t vertex) const
    {
        const uint64_t* sum = sums + 3 * vertex;
        const Vec3 mean(static_cast<int64_t>(sum[0]), static_cast<int64_t>(sum[1]), static_cast<int64_t>(sum[2]));
        const float length = glm::dot(mean, earlier[vertex]) < 0 ? -glm::length(mean) : glm::length(mean);
        normals[vertex] = length == 0 ? earlier[vertex] : mean / length;
    }
};

} // namespace

void fitNormalsToTriangles(Device& device, Mesh& mesh)
{
    if (mesh.normals.empty() || mesh.triangles.empty()) {
        return;
    }
    const KernelTimer timer(device, "fit normals");
    Array<uint64_t> sums = device.allocateZeroed<uint64_t>(3 * mesh.normals.size());
    Array<Vec3> normals = device.allocate<Vec3>(mesh.normals.size());
    forEach(device, "sum normals", mesh.triangles.size(),
            SumTriangleNormals{device.read(mesh.positions).data(), device.read(mesh.triangles).data(),
                               sums.writable().data()});
    forEach(device, "normalize", normals.size(),
            NormalizeSums{device.read(sums).data(), device.read(mesh.normals).data(), normals.writable().data()});
    mesh.normals = normals;
}

} // namespace warpbench
