#pragma once

#include "core/mesh.h"
#include "device/device.h"

namespace warpbench {

// A mesh's positions in the best precision that it has, as kernels read them.
struct TruePoints {
    const Vec3* rounded = nullptr;
    const DVec3* precise = nullptr;
    DVec3 origin;

    TruePoints(Device& device, const Mesh& mesh) : origin(mesh.origin)
    {
        if (mesh.precisePositions.empty()) {
            rounded = device.read(mesh.positions).data();
        } else {
            precise = device.read(mesh.precisePositions).data();
        }
    }
    WB_HD DVec3 operator[](size_t vertex) const
    {
        return precise != nullptr ? precise[vertex] : origin + DVec3(rounded[vertex]);
    }
};

} // namespace warpbench
