#include "deform/changes.h"

#include "deform/true_points.h"
#include "device/atomic.h"
#include "device/launch.h"

#include <cmath>

namespace warpbench {
namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
// Sums in fixed point do not depend on order.
constexpr double fixedPointOne = 1 << 24;
constexpr double largestRatio = 1e6;

struct FindDisplacement {
    TruePoints before;
    TruePoints after;
    float* distances;

    WB_HD void operator()(size_t vertex) const
    {
        distances[vertex] = static_cast<float>(glm::distance(before[vertex], after[vertex]));
    }
};

struct RatioSum {
    uint64_t sum;
    uint64_t triangles;
};

struct CompareAreas {
    TruePoints before;
    TruePoints after;
    const Triangle* triangles;
    float* changes;
    RatioSum* atVertices;

    WB_HD static double twiceArea(const TruePoints& points, const Triangle& corners)
    {
        return glm::length(glm::cross(points[corners.y] - points[corners.x], points[corners.z] - points[corners.x]));
    }
    WB_HD void operator()(size_t index) const
    {
        const Triangle corners = triangles[index];
        const double ratio = twiceArea(after, corners) / twiceArea(before, corners);
        changes[index] = std::isfinite(ratio) ? static_cast<float>(ratio - 1) : notANumber;
        for (int corner = 0; corner < 3 && std::isfinite(ratio); ++corner) {
            RatioSum& total = atVertices[corners[corner]];
            atomic::add(total.sum, static_cast<uint64_t>(std::rint(std::fmin(ratio, largestRatio) * fixedPointOne)));
            atomic::add(total.triangles, 1);
        }
    }
};

struct AverageRatios {
    const RatioSum* sums;
    float* changes;

    WB_HD void operator()(size_t vertex) const
    {
        const RatioSum total = sums[vertex];
        const double mean = static_cast<double>(total.sum) / fixedPointOne / static_cast<double>(total.triangles);
        changes[vertex] = total.triangles > 0 ? static_cast<float>(mean - 1) : notANumber;
    }
};

void put(std::vector<Column>& columns, const char* name, const Array<float>& values)
{
    std::erase_if(columns, [name](const Column& column) { return column.name == name; });
    columns.push_back(Column::of(name, values));
}

} // namespace

void recordChanges(Device& device, const Mesh& before, Mesh& after, Recorded wanted)
{
    const size_t vertices = after.positions.size();
    if (wanted == Recorded::Displacement || wanted == Recorded::Both) {
        Array<float> distances = device.allocate<float>(vertices);
        forEach(device, "displacement", vertices,
                FindDisplacement{{device, before}, {device, after}, distances.writable().data()});
        put(after.attributes, "displacement", distances);
    }
    if ((wanted == Recorded::AreaChange || wanted == Recorded::Both) && !after.triangles.empty()) {
        const KernelTimer timer(device, "area change");
        Array<float> ofFaces = device.allocate<float>(after.triangles.size());
        Array<float> ofVertices = device.allocate<float>(vertices);
        Array<RatioSum> sums = device.allocateZeroed<RatioSum>(vertices);
        forEach(device, "compare areas", ofFaces.size(),
                CompareAreas{{device, before},
                             {device, after},
                             device.read(after.triangles).data(),
                             ofFaces.writable().data(),
                             sums.writable().data()});
        forEach(device, "average", vertices, AverageRatios{device.read(sums).data(), ofVertices.writable().data()});
        put(after.attributes, "area_change", ofVertices);
        put(after.faceAttributes, "face_area_change", ofFaces);
    }
}

} // namespace warpbench
