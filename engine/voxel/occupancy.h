#pragma once

#include "voxel/grid.h"
#include "voxel/sparse_grid.h"

#include <functional>

namespace warpbench::voxel {

// The part of a large triangle in one brick, or in one layer of bricks.
struct alignas(8) Piece {
    uint32_t triangle;
    uint32_t place; // the index of that brick or layer
};

// Which voxels the surface overlaps.
struct Occupancy {
    SparseGrid set;
    uint64_t voxelCount = 0;
    Array<Piece> pieces;
    size_t pieceCount = 0;
};

// Told the bytes that are about to be needed; it throws to refuse them.
using MemoryCheck = std::function<void(double bytes)>;

// Waits for the device once, at the end, unless the surface outgrows the room that is first tried.
Occupancy surfaceOccupancy(Device& device, const Mesh& mesh, const Grid& grid, const MemoryCheck& checkMemory);

} // namespace warpbench::voxel
