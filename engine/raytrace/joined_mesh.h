#pragma once

#include "raytrace/stage.h"

namespace warpbench::raytrace {

// The triangles of several meshes as one, in the space that rays are traced in. Its arrays stay the same blocks
// while the meshes' do, which is how a tree knows that it can be kept or refitted.
class JoinedMesh {
public:
    // Only its positions and triangles are set.
    const Mesh& update(Device& device, const std::vector<const Mesh*>& meshes, const Placement& placement);

private:
    using PositionsKey = std::vector<std::pair<Array<Vec3>, DVec3>>;
    using TrianglesKey = std::vector<std::pair<Array<Triangle>, size_t>>;

    PositionsKey m_positionsKey;
    TrianglesKey m_trianglesKey;
    Placement m_placement;
    Mesh m_mesh;
};

} // namespace warpbench::raytrace
