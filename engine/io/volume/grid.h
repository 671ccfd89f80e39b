#pragma once

#include "core/volume.h"
#include "io/support/unpack.h"

#include <array>

namespace warpbench::io {

// What a volume file's header says of its samples.
struct Grid {
    std::array<size_t, 3> dimensions{1, 1, 1};
    size_t components = 1;
    ScalarType type = ScalarType::UInt8;
    bool bigEndian = false;
    bool planar = false; // all of one component, then all of the next
    DVec3 origin{0};
    DVec3 spacing{1};
    glm::dmat3 direction{1};

    // Throws for sizes that are zero or beyond the limits.
    size_t byteCount() const;
    // From the step between neighbours along each axis.
    void setAxes(const glm::dmat3& steps);
};

// `values` are as the file has them. Throws for a placement that is not finite or is flat.
Volume toVolume(Grid grid, Bytes values);
Volume readVolume(const Grid& grid, Unpacker& source);

// The bricks of a volume joined, for formats that hold one grid. Gaps are zero, with a warning.
Brick wholeGrid(const Volume& volume, std::vector<std::string>& warnings);

} // namespace warpbench::io
