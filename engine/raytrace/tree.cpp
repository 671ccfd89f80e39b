#include "raytrace/tree.h"

#include "raytrace/embree_tree.h"

namespace warpbench::raytrace {

Bvh::Update Tree::update(Device& device, const Mesh& mesh)
{
    if (device.isCuda()) {
        return m_bvh.update(device, mesh);
    }
    if (!m_embree) {
        m_embree = std::make_shared<EmbreeTree>();
    }
    return m_embree->update(device, mesh);
}

void Tree::trace(Device& device, const RayBatch& batch, Search search) const
{
    if (device.isCuda()) {
        traceRays(device, m_bvh.view(device), batch, search);
    } else {
        m_embree->trace(batch, search);
    }
}

} // namespace warpbench::raytrace
