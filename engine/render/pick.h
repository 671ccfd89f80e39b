#pragma once

#include "core/voxels.h"
#include "project/scene_style.h"

namespace warpbench {

struct PickedVoxel {
    IVec3 cell;
    DVec3 center;
    Rgba8 color;
};

// The first voxel along a ray, of those that the cut leaves. It is searched for where the voxels are.
std::optional<PickedVoxel> pickVoxel(const Voxels& voxels, const DVec3& from, const DVec3& direction,
                                     const std::optional<Cut>& cut, const Box& sceneBounds);

} // namespace warpbench
