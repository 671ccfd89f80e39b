#pragma once

#include "io/formats.h"

#include <glm/mat4x4.hpp>

namespace warpbench::io {

// One use of a mesh in a scene.
struct ScenePart {
    std::string name;
    // In its own coordinates, with no bounds. Its face materials, if any, count among the scene's.
    Mesh mesh;
    uint32_t material = 0;
    bool hadLines = false;
    glm::dmat4 transform{1};
};

// One mesh, with a copy for each part. Parts that were given no material refer to an empty one.
Mesh flattened(const std::vector<ScenePart>& parts, const std::vector<std::optional<Material>>& materials,
               Reading& reading);

} // namespace warpbench::io
