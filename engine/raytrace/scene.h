#pragma once

#include "raytrace/bvh.h"
#include "raytrace/path.h"

namespace warpbench::raytrace {

// A mesh made ready for rendering on one device. It owns all that its views point to.
class Scene {
public:
    // Keeps what it can of the tree. Throws a usage error for settings that do not fit the mesh.
    void update(Device& device, const Mesh& mesh, const RaytraceSettings& settings, const Viewpoint& viewpoint);

    BvhView bvh(Device& device) const { return m_bvh.view(device); }
    const PathTracer& tracer() const { return m_tracer; }

private:
    Mesh m_mesh;
    Bvh m_bvh;
    std::optional<SurfaceColors> m_colors;
    Array<Emission> m_emissions;
    Array<uint64_t> m_emitterWeights;
    PathTracer m_tracer{};
};

} // namespace warpbench::raytrace
