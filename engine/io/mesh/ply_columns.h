#pragma once

#include "io/mesh/ply_records.h"

namespace warpbench::io {

// Reads binary records [begin, end) a property at a time, which takes records of one length: with no list, or one of a
// triangle's corners. For any others, and for faults, it gives nothing, and they must be read a record at a time.
std::optional<PlyBlock> readPlyColumns(std::string_view bytes, bool bigEndian, const std::vector<PlyTarget>& targets,
                                       size_t begin, size_t end, size_t vertexCount);

} // namespace warpbench::io
