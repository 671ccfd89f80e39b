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
    const uint64_t* sumsBefore;
    const uint64_t* sumsAfter;
    const Vec3* normalsBefore;
    const Vec3* turnedNormals;
    Vec3* normals;

    WB_HD static Vec3 vectorAt(const uint64_t* sum)
    {
        return {static_cast<int64_t>(sum[0]), static_cast<int64_t>(sum[1]), static_cast<int64_t>(sum[2])};
    }

    WB_HD void operator()(size_t vertex) const
    {
        const Vec3 sum = vectorAt(sumsAfter + 3 * vertex);
        const float side = glm::dot(vectorAt(sumsBefore + 3 * vertex), normalsBefore[vertex]) < 0 ? -1.0F : 1.0F;
        normals[vertex] = sum == Vec3(0) ? turnedNormals[vertex] : sum * (side / glm::length(sum));
    }
};

Array<uint64_t> sumNormalsAtVertices(Device& device, const Mesh& mesh)
{
    Array<uint64_t> sums = device.allocateZeroed<uint64_t>(3 * mesh.positions.size());
    forEach(device, "sum normals", mesh.triangles.size(),
            SumTriangleNormals{device.read(mesh.positions).data(), device.read(mesh.triangles).data(),
                               sums.writable().data()});
    return sums;
}

} // namespace

void fitNormalsToTriangles(Device& device, const Mesh& before, Mesh& after)
{
    if (after.normals.empty() || after.triangles.empty()) {
        return;
    }
    const KernelTimer timer(device, "fit normals");
    const Array<uint64_t> sumsBefore = sumNormalsAtVertices(device, before);
    const Array<uint64_t> sumsAfter = sumNormalsAtVertices(device, after);
    Array<Vec3> normals = device.allocate<Vec3>(after.normals.size());
    forEach(device, "normalize", normals.size(),
            NormalizeSums{device.read(sumsBefore).data(), device.read(sumsAfter).data(),
                          device.read(before.normals).data(), device.read(after.normals).data(),
                          normals.writable().data()});
    after.normals = normals;
}

} // namespace warpbench
