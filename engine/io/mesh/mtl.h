#pragma once

#include "io/formats.h"

namespace warpbench::io {

// The options -s and -o of a map.
struct TexturePlacement {
    Vec2 scale{1};
    Vec2 offset{0};

    bool operator==(const TexturePlacement&) const = default;
};

struct MtlMaterial {
    Material material;
    TexturePlacement placement; // of its colour texture, which its other maps share
};

// A material for each of `names`, from the files that an OBJ's mtllib lines give; none if they define none of them.
// An empty name stands for faces with no material. What is missing becomes a warning.
std::vector<MtlMaterial> readMaterials(Reading& reading, const std::vector<std::string_view>& libraries,
                                       const std::vector<std::string_view>& names);

} // namespace warpbench::io
