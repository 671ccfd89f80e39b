#pragma once

#include "raytrace/bvh.h"
#include "raytrace/trace.h"

namespace warpbench::raytrace {

class EmbreeTree;

// What a device traces rays through: our own BVH on the GPU, and Embree's on the CPU.
class Tree {
public:
    // As Bvh::update() does.
    Bvh::Update update(Device& device, const Mesh& mesh);

    // On the CPU, the calling thread traces them all, and any number of threads may call this at once.
    void trace(Device& device, const RayBatch& batch, Search search) const;

private:
    Bvh m_bvh;
    std::shared_ptr<EmbreeTree> m_embree;
};

} // namespace warpbench::raytrace
