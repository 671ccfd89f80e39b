#include "device/reduce.h"
#include "measure/exact_sum.h"
#include "measure/measure.h"

namespace warpbench {
namespace {

struct TwiceArea {
    WB_HD double operator()(const DVec3& a, const DVec3& b, const DVec3& c) const
    {
        return glm::length(glm::cross(b - a, c - a));
    }
};

// Of the tetrahedron to the apex, with a sign.
struct SixTimesVolume {
    DVec3 apex;

    WB_HD double operator()(const DVec3& a, const DVec3& b, const DVec3& c) const
    {
        return glm::dot(a - apex, glm::cross(b - a, c - a));
    }
};

template <class Term>
struct SumTriangles {
    using Value = PartialSum;

    Term term;
    const Triangle* triangles;
    const Vec3* positions;
    const DVec3* precisePositions; // null where there are none
    WideSum* total;

    WB_HD DVec3 point(uint32_t vertex) const
    {
        return precisePositions != nullptr ? precisePositions[vertex] : DVec3(positions[vertex]);
    }
    WB_HD void add(PartialSum& sum, size_t /*series*/, size_t index) const
    {
        const Triangle corners = triangles[index];
        sum.add(term(point(corners.x), point(corners.y), point(corners.z)), *total);
    }
    WB_HD void merge(PartialSum& sum, const PartialSum& other, size_t /*series*/) const { sum.merge(other, *total); }
    WB_HD void finish(const PartialSum& sum, size_t /*series*/) const { sum.finish(*total); }
};

template <class Term>
double sumOverTriangles(Device& device, const char* kernel, const Mesh& mesh, const Term& term)
{
    Array<WideSum> total = device.allocateZeroed<WideSum>(1);
    reduce(device, kernel, 1, mesh.triangles.size(),
           SumTriangles<Term>{term, device.read(mesh.triangles).data(), device.read(mesh.positions).data(),
                              device.read(mesh.precisePositions).data(), total.writable().data()});
    return total.host().front().rounded();
}

} // namespace

double surfaceArea(Device& device, const Mesh& mesh)
{
    return sumOverTriangles(device, "area", mesh, TwiceArea{}) / 2;
}

double enclosedVolume(Device& device, const Mesh& mesh)
{
    const DVec3 apex = mesh.bounds().center() - (mesh.precisePositions.empty() ? mesh.origin : DVec3(0));
    return std::abs(sumOverTriangles(device, "volume", mesh, SixTimesVolume{apex})) / 6;
}

} // namespace warpbench
