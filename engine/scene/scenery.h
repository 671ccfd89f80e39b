#pragma once

#include "core/step.h"

namespace warpbench {

// The input of a step that adds to a scene.
StepInput sceneSoFar();

// Turns a step's inputs into scenes. It keeps the faces of voxels from one run to the next.
class Scenery {
public:
    // Of a scene, a mesh or voxels; empty for an input that is not given. Throws for a point cloud.
    Composition sceneOf(StepContext& context, size_t input);

private:
    struct Faces {
        std::weak_ptr<const Data> voxels;
        Mesh mesh;
    };

    std::map<size_t, Faces> m_faces; // by input
};

} // namespace warpbench
