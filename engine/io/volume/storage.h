#pragma once

#include "io/volume/grid.h"

namespace warpbench::io {

// Where and how the samples that a text header describes are stored.
struct Storage {
    enum class Encoding { Raw, Compressed, Text };

    Encoding encoding = Encoding::Raw;
    // A name, "LIST" with the names in the body, or a pattern such as "slice%03d.raw 1 40 1". Empty for the body.
    std::string_view files;
    int64_t skippedLines = 0;
    int64_t skippedBytes = 0; // -1 for all but the last bytes
};

Volume readStored(const Grid& grid, const Storage& storage, InputFile& headerFile, std::string_view body,
                  const Reading& reading);

} // namespace warpbench::io
