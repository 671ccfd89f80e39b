#pragma once

#include "voxel/occupancy.h"
#include "voxel/octants.h"
#include "voxel/patches.h"

namespace warpbench::voxel {

// Lengths of the lists: what kernels found, or the room that they were given.
struct Tally {
    uint64_t patches;
    uint64_t smalls; // there is room for every triangle
    uint64_t layers;
    uint64_t pieces;
    uint64_t bricks;
    uint64_t voxels;

    WB_HD bool fitsIn(const Tally& room) const
    {
        // Copied first, so that a GPU waits for memory once.
        const Tally found = *this;
        return found.patches <= room.patches && found.layers <= room.layers && found.pieces <= room.pieces &&
               found.bricks <= room.bricks;
    }
};

// What the kernels share. They count on when a list is full, and those that follow then do nothing.
struct Lists {
    Tally* found;
    Tally room;
    Patch* patches;
    uint32_t* smalls;
    Piece* layers;
    Piece* pieces;
};

// A large triangle is cut into layers of bricks across y or z, whichever gives more.
WB_HD inline bool isLayeredInY(const CellRange& cells)
{
    return cells.high.y - cells.low.y > cells.high.z - cells.low.z;
}

// The one pass over the whole mesh. It turns tiny triangles into patches, lists the small ones and the layers of the
// large, and marks the bricks that the first two need.
struct SortTriangles {
    struct Scratch {
        PatchTable patches;
        uint16_t smalls[longestStretch];
        uint32_t smallCount;
        uint64_t firstPatch;
        uint64_t firstSmall;
    };

    GridMesh mesh;
    SparseView set;
    Lists lists;

    WB_HD void operator()(Scratch& scratch, const Team& team, uint32_t first, uint32_t length) const
    {
        scratch.patches.clear(team);
        if (team.rank == 0) {
            scratch.smallCount = 0;
        }
        Team::wait();
        for (uint32_t item = team.rank; item < length; item += team.size) {
            const GridTriangle triangle = mesh.triangle(first + item);
            if (triangle.size == GridTriangle::Size::Tiny) {
                merge(scratch.patches, triangle);
            } else if (triangle.size == GridTriangle::Size::Small) {
                scratch.smalls[atomic::add(scratch.smallCount, 1)] = static_cast<uint16_t>(item);
                const IVec3 low = brickOf(triangle.cells.low);
                set.bricks.forEachInBox(low, brickOf(triangle.cells.high) - low,
                                        [this](uint32_t brick) { set.mark(brick); });
            } else if (triangle.size == GridTriangle::Size::Large) {
                listLayers(first + item, triangle.cells);
            }
        }
        Team::wait();
        if (team.rank == 0) {
            scratch.firstPatch = atomic::add(lists.found->patches, scratch.patches.size());
            scratch.firstSmall = atomic::add(lists.found->smalls, scratch.smallCount);
        }
        Team::wait();
        for (uint32_t entry = team.rank; entry < scratch.patches.size(); entry += team.size) {
            store(scratch.firstPatch + entry, scratch.patches[entry]);
        }
        for (uint32_t entry = team.rank; entry < scratch.smallCount; entry += team.size) {
            lists.smalls[scratch.firstSmall + entry] = first + scratch.smalls[entry];
        }
    }

    WB_HD void merge(PatchTable& table, const GridTriangle& triangle) const
    {
        // Patches three cells apart overlap by one, so that any two cells side by side fit in one of them.
        const IVec3 within = glm::uvec3(triangle.cells.low) % 3U;
        const IVec3 corner = triangle.cells.low - within;
        const uint64_t bits = uint64_t{overlappedOctants(triangle.corners, triangle.cells)}
                              << (within.x + 4 * within.y + 16 * within.z);
        if (!table.add(corner, bits)) {
            store(atomic::add(lists.found->patches, 1), {Patch::keyOf(corner), bits});
        }
    }

    WB_HD void store(uint64_t place, const Patch& patch) const
    {
        if (place < lists.room.patches) {
            lists.patches[place] = patch;
        }
        forEachWord(patch.corner(), patch.bits,
                    [this](const IVec3& block, uint64_t /*bits*/) { set.mark(set.bricks.indexOf(block >> 2)); });
    }

    WB_HD void listLayers(uint32_t triangle, const CellRange& cells) const
    {
        const IVec3 low = brickOf(cells.low);
        const IVec3 span = brickOf(cells.high) - low;
        const bool inY = isLayeredInY(cells);
        const uint32_t count = (inY ? span.y : span.z) + 1;
        const uint64_t first = addTogether(lists.found->layers, count);
        for (uint32_t layer = 0; layer < count && first + count <= lists.room.layers; ++layer) {
            lists.layers[first + layer] = {triangle, (inY ? low.y : low.z) + layer};
        }
    }
};

} // namespace warpbench::voxel
