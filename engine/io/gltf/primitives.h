#pragma once

#include "io/gltf/looks.h"
#include "io/mesh/scene_parts.h"

namespace warpbench::io::gltf {

// How a node bends its mesh.
struct Pose {
    std::vector<float> weights;     // of the morph targets
    std::vector<glm::dmat4> joints; // from the mesh to the world; empty with no skin
};

// A part for each set of a mesh's primitives that share their vertices, which keep their order.
std::vector<ScenePart> partsOf(const Json& mesh, const Pose& pose, Document& document, Looks& looks);

} // namespace warpbench::io::gltf
