#pragma once

#include "voxel/occupancy.h"
#include "voxel/octants.h"
#include "voxel/patches.h"

namespace warpbench::voxel {

// Lengths of the lists that may overflow: what kernels found, or the room that they were given.
struct Lengths {
    uint64_t patches;
    uint64_t layers;
    uint64_t pieces;
    uint64_t bricks;

    WB_HD bool fitIn(const Lengths& room) const
    {
        // Copied first, so that a GPU waits for memory once.
        const Lengths found = *this;
        return (found.patches <= room.patches) & (found.layers <= room.layers) & (found.pieces <= room.pieces) &
               (found.bricks <= room.bricks);
    }
};

// Small triangles are listed by whether one window holds them, so that a warp of those has no loop to wait for.
enum SmallKind { OneWindow, SeveralWindows };

struct Tally : Lengths {
    uint32_t smalls[2];
    uint64_t voxels;
};

// One array holds both kinds, which grow towards each other from its ends.
template <class Index>
struct SmallList {
    Index* entries;
    uint32_t size;

    WB_HD Index& at(SmallKind kind, uint32_t place) const
    {
        return entries[kind == OneWindow ? place : size - 1 - place];
    }
};

// What the kernels share. They count on when a list is full, and those that follow then do nothing.
struct Lists {
    Tally* found;
    Lengths room;
    Patch* patches;
    SmallList<uint32_t> smalls;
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
    static constexpr uint32_t teamSize = 256;
    static constexpr uint32_t teamsPerProcessor = 6;
    static constexpr uint32_t longestStretch = 4096;

    struct Shared {
        PatchTable patches;
        uint16_t smalls[longestStretch];
        uint32_t smallCounts[2];
        uint32_t firstSmalls[2];
        uint64_t firstPatch;
    };

    GridMesh mesh;
    SparseView set;
    Lists lists;
    uint32_t stretch; // the triangles for each team

    // As long as it can be while all teams of a device are busy.
    static uint32_t stretchFor(const Device& device, size_t triangles)
    {
        const size_t warps = divideRoundingUp(triangles, device.processors() * teamsPerProcessor * 32);
        return static_cast<uint32_t>(std::clamp<size_t>(32 * warps, teamSize, longestStretch));
    }

    WB_TEAMWORK
    template <class Team>
    WB_HD void operator()(const Team& team, Shared& shared, size_t index) const
    {
        const auto first = static_cast<uint32_t>(index * stretch);
        const SmallList<uint16_t> smalls{shared.smalls, longestStretch};
        shared.patches.clear(team);
        team.each(2, [&](uint32_t kind) { shared.smallCounts[kind] = 0; });
        team.each(glm::min(stretch, lists.smalls.size - first), [&](uint32_t item) {
            const GridTriangle triangle = mesh.triangle(first + item);
            if (triangle.size == GridTriangle::Size::Tiny) {
                merge(shared.patches, triangle);
            } else if (triangle.size == GridTriangle::Size::Small) {
                if (triangle.cells.span() < blockSide) {
                    smalls.at(OneWindow, atomic::add(shared.smallCounts[OneWindow], 1)) = item;
                } else {
                    smalls.at(SeveralWindows, atomic::add(shared.smallCounts[SeveralWindows], 1)) = item;
                }
                const IVec3 low = brickOf(triangle.cells.low);
                set.bricks.forEachInBox(low, brickOf(triangle.cells.high) - low,
                                        [this](uint32_t brick) { set.mark(brick); });
            } else if (triangle.size == GridTriangle::Size::Large) {
                listLayers(first + item, triangle.cells);
            }
        });
        // A thread for each list, so that a GPU waits for them at once.
        team.each(3, [&](uint32_t list) {
            if (list <= SeveralWindows) {
                shared.firstSmalls[list] = atomic::add(lists.found->smalls[list], shared.smallCounts[list]);
            } else {
                shared.firstPatch = atomic::add(lists.found->patches, shared.patches.size());
            }
        });
        team.each(shared.patches.size(),
                  [&](uint32_t entry) { store(shared.firstPatch + entry, shared.patches[entry]); });
        for (const SmallKind kind : {OneWindow, SeveralWindows}) {
            team.each(shared.smallCounts[kind], [&](uint32_t entry) {
                lists.smalls.at(kind, shared.firstSmalls[kind] + entry) = first + smalls.at(kind, entry);
            });
        }
    }

    WB_HD void merge(PatchTable& table, const GridTriangle& triangle) const
    {
        // Patches three cells apart overlap by one, so that any two cells side by side fit in one of them.
        const IVec3 within = glm::uvec3(triangle.cells.low) % 3U;
        const IVec3 corner = triangle.cells.low - within;
        const uint64_t bits = uint64_t{overlappedOctants(triangle.corners, triangle.cells)} << placeOf(within);
        if (!table.add(corner, bits)) {
            store(atomic::add(lists.found->patches, 1), {Patch::keyOf(corner), bits});
        }
    }

    WB_HD void store(uint64_t place, const Patch& patch) const
    {
        if (place < lists.room.patches) {
            lists.patches[place] = patch;
        }
        forEachWord(set.bricks, patch.corner(), patch.bits,
                    [this](uint32_t brick, uint32_t /*place*/, uint64_t /*bits*/) { set.mark(brick); });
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
