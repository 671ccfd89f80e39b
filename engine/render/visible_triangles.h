#pragma once

#include "core/mesh.h"
#include "device/device.h"

#include <glm/mat4x4.hpp>

namespace warpbench {

// The triangles that may cover the centre of a pixel, in their order. Without multisampling they draw the same
// picture as the whole mesh, and where triangles are smaller than pixels they are a few percent of it.
Array<Triangle> visibleTriangles(Device& device, const Mesh& mesh, const glm::mat4& modelToClip,
                                 const glm::ivec2& size);

} // namespace warpbench
