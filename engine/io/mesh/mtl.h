#pragma once

#include "io/formats.h"

namespace warpbench::io {

// A material for each of `names`, from the files that an OBJ's mtllib lines give; none if they define none of them.
// An empty name stands for faces with no material. What is missing becomes a warning.
std::vector<Material> readMaterials(Reading& reading, const std::vector<std::string_view>& libraries,
                                    const std::vector<std::string_view>& names);

} // namespace warpbench::io
