#pragma once

#include "raytrace/joined_mesh.h"
#include "raytrace/path.h"
#include "raytrace/tree.h"

namespace warpbench::raytrace {

// A scene made ready for rendering on one device. It owns all that its views point to.
class Scene {
public:
    // Each object needs a material, and `panorama` may be null. It keeps what it can of the tree, and throws a usage
    // error for settings that give no picture.
    void update(Device& device, Composition composition, const Image* panorama, const RaytraceSettings& settings,
                const Viewpoint& viewpoint);

    const Tree& tree() const { return m_tree; }
    const PathTracer& tracer() const { return m_tracer; }
    // Whether how much of the background shows is itself sampled, beyond the edges of objects.
    bool coverageIsNoisy() const { return m_coverageIsNoisy; }

private:
    struct Parts;

    void add(Device& device, const SceneObject& object, Parts& parts);
    void weighEmitters(Device& device, float brightest);

    Composition m_composition;
    JoinedMesh m_joined;
    Tree m_tree;
    EnvironmentMap m_environment;
    std::vector<SurfaceColors> m_colors;
    Array<MeshView> m_meshes;
    Array<Solid> m_solids;
    Array<Look> m_looks;
    Array<Light> m_lights;
    Array<Vec2> m_facetAlbedos;
    Array<uint64_t> m_emitterWeights;
    PathTracer m_tracer{};
    bool m_coverageIsNoisy = false;
};

} // namespace warpbench::raytrace
