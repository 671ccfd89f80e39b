#pragma once

#include "raytrace/bvh.h"
#include "raytrace/trace.h"

#include <embree4/rtcore.h>

namespace warpbench::raytrace {

// Embree's tree over a mesh's triangles, with its watertight test.
class EmbreeTree {
public:
    EmbreeTree();

    // As Bvh::update() does.
    Bvh::Update update(Device& cpu, const Mesh& mesh);
    void trace(const RayBatch& batch, Search search) const;

private:
    void build(const Geometry& geometry, RTCBuildQuality quality);
    void commit();
    void tracePacket(const RayBatch& batch, std::span<const uint32_t> indices, Search search) const;

    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> m_device;
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> m_scene{nullptr, rtcReleaseScene};
    Array<Vec3> m_positions;
    Array<Triangle> m_triangles;
    bool m_refittable = false;
    // Some triangles, ordered so that neighbours lay close together when the tree was built.
    std::vector<uint32_t> m_probes;
    float m_spreadWhenBuilt = 0;
};

} // namespace warpbench::raytrace
