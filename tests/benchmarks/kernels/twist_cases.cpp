#include "benchmarks/harness.h"
#include "deform/deformer.h"

#include <random>

namespace warpbench::bench {
namespace {

double twistPoints(Device& device)
{
    std::minstd_rand random(1);
    std::uniform_real_distribution<float> coordinate(-1, 1);
    std::vector<Vec3> points(size_t{1} << 24);
    std::ranges::generate(points, [&] { return Vec3{coordinate(random), coordinate(random), coordinate(random)}; });
    Mesh mesh;
    mesh.setPositions(Array(std::move(points)));
    const TwistSettings settings{{.pivot = NamedPivot::Origin}, 2, AngleUnit::RadiansPerUnit};

    const Mesh result = twist(device, mesh, settings);
    for (size_t index = 0; index < mesh.positions.size(); index += 101) {
        const DVec3 point = mesh.positions.host()[index];
        const double cosine = std::cos(2 * point.y);
        const double sine = std::sin(2 * point.y);
        const DVec3 expected(point.x * cosine - point.z * sine, point.y, point.x * sine + point.z * cosine);
        require(glm::distance(DVec3(result.positions.host()[index]), expected) < 1e-6, "points follow the formula");
    }
    return medianMilliseconds(device, [&] { twist(device, mesh, settings); });
}

// The limit that twist is held against.
double copyPoints(Device& device)
{
    const Array<Vec3> from = device.allocateZeroed<Vec3>(size_t{1} << 24);
    Array<Vec3> to = device.allocate<Vec3>(from.size());
    return medianMilliseconds(
        device, [&] { device.copyBytes(std::as_writable_bytes(to.writable()), std::as_bytes(device.read(from))); });
}

const bool added = addCase("twist/16M", twistPoints) && addCase("peer/twist/16M/copy", copyPoints);

} // namespace
} // namespace warpbench::bench
