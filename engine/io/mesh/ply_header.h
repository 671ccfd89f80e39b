#pragma once

#include "core/scalar.h"
#include "io/support/input_file.h"

#include <optional>
#include <vector>

namespace warpbench::io {

struct PlyProperty {
    std::string name;
    ScalarType type = ScalarType::Float32;
    std::optional<ScalarType> countType; // for a list
};

struct PlyElement {
    std::string name;
    size_t count = 0;
    std::vector<PlyProperty> properties;
};

struct PlyHeader {
    bool isText = false;
    bool bigEndian = false;
    std::vector<PlyElement> elements;
    std::vector<std::string> textures;
    std::string_view body;
};

// Also checks that the body is long enough for the elements promised.
PlyHeader readPlyHeader(InputFile& file);

const char* plyNameOf(ScalarType type);

} // namespace warpbench::io
