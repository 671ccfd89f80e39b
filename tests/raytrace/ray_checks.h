#pragma once

#include "raytrace/tree.h"
#include "support/suite.h"

namespace warpbench::test {

// Runs `trace` on a batch of these rays.
template <class Trace>
std::vector<raytrace::Hit> hitsBy(Device& device, const std::vector<raytrace::Ray>& rays, uint32_t rowLength,
                                  const Trace& trace)
{
    const Array<raytrace::Ray> sent = device.upload(rays);
    Array<raytrace::Hit> hits = device.allocate<raytrace::Hit>(rays.size());
    trace(raytrace::RayBatch{device.read(sent).data(), hits.writable().data(), static_cast<uint32_t>(rays.size()),
                             nullptr, rowLength});
    return {hits.host().begin(), hits.host().end()};
}

inline std::vector<raytrace::Hit> hitsOf(const raytrace::Bvh& bvh, const std::vector<raytrace::Ray>& rays,
                                         raytrace::Search search = raytrace::Search::Nearest, uint32_t rowLength = 0,
                                         Device& device = test::device())
{
    return hitsBy(device, rays, rowLength,
                  [&](const auto& batch) { traceRays(device, bvh.view(device), batch, search); });
}

inline std::vector<raytrace::Hit> embreeHitsOf(const Mesh& mesh, const std::vector<raytrace::Ray>& rays,
                                               uint32_t rowLength = 0)
{
    const std::unique_ptr<Device> cpu = openDevice(DeviceChoice::Cpu);
    raytrace::Tree tree;
    tree.update(*cpu, mesh);
    return hitsBy(*cpu, rays, rowLength,
                  [&](const auto& batch) { tree.trace(*cpu, batch, raytrace::Search::Nearest); });
}

inline raytrace::Ray rayTowards(const Vec3& from, const Vec3& to)
{
    return {from, raytrace::endless, glm::normalize(DVec3(to) - DVec3(from)), 0};
}

inline std::vector<raytrace::Hit> bruteForce(const Mesh& mesh, const std::vector<raytrace::Ray>& rays)
{
    using namespace raytrace;
    const Geometry geometry{mesh.positions.host().data(), mesh.triangles.host().data()};
    std::vector<Hit> hits;
    for (const Ray& ray : rays) {
        const RayFrame frame(ray);
        Hit nearest{ray.reach, noTriangle};
        for (uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            const Hit hit{frame.distanceTo(geometry.cornersOf(triangle)), triangle};
            nearest = hit.distance > 0 && hit.isBefore(nearest) ? hit : nearest;
        }
        hits.push_back(nearest);
    }
    return hits;
}

} // namespace warpbench::test
