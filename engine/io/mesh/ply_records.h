#pragma once

#include "io/mesh/faces.h"
#include "io/mesh/ply_header.h"

namespace warpbench::io {

// Where one property of each record goes.
struct PlyTarget {
    enum class Role { Skipped, Value, FloatCoordinate, DoubleCoordinate, Polygon, Strips, Uvs };

    PlyProperty property;
    Role role = Role::Skipped;
    // For values and coordinates.
    std::byte* first = nullptr;
    size_t stride = 0;
};

// What some records gave, beyond the values that went to their targets.
struct PlyBlock {
    FaceBlock faces;
    std::vector<Vec2> uvs;
    bool needsDouble = false;
};

// What lists gave, whose length is not known in advance.
struct PlyLists {
    Faces faces;
    Growing<Vec2> uvs;
    bool needsDouble = false;
};

// Reads the records of one element from the start of `body`, in parallel, and removes them from it.
void readPlyRecords(InputFile& file, const PlyHeader& header, const PlyElement& element,
                    const std::vector<PlyTarget>& targets, size_t vertexCount, std::string_view& body, PlyLists& lists);

} // namespace warpbench::io
