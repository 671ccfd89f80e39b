#pragma once

#include "io/formats.h"

#include <assimp/scene.h>

namespace warpbench::io {

// Runs Assimp on local files only, with progress, and with its faults as errors. The scene has a root node.
std::shared_ptr<const aiScene> importScene(const Reading& reading);

} // namespace warpbench::io
