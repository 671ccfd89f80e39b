#include "voxel/occupancy.h"

#include "voxel/raster.h"

namespace warpbench::voxel {
namespace {

// Lengths of the lists: what kernels found, or the room that they were given.
struct Tally {
    uint64_t layers;
    uint64_t pieces;
    uint64_t bricks;
    uint64_t voxels;

    WB_HD bool fitsIn(const Tally& room) const
    {
        // Copied first, so that a GPU waits for memory once.
        const Tally found = *this;
        return found.layers <= room.layers && found.pieces <= room.pieces && found.bricks <= room.bricks;
    }
};

// What the kernels share. They count on when a list is full, and those that follow then do nothing.
struct Lists {
    Tally* found;
    Tally room;
    Piece* layers;
    Piece* pieces;
};

// A large triangle is cut into layers of bricks across y or z, whichever gives more.
WB_HD bool isLayeredInY(const CellRange& cells)
{
    return cells.high.y - cells.low.y > cells.high.z - cells.low.z;
}

WB_HD CellRange withinBricks(CellRange cells, int axis, int brick)
{
    cells.low[axis] = glm::max(cells.low[axis], brick * brickSide);
    cells.high[axis] = glm::min(cells.high[axis], brick * brickSide + brickSide - 1);
    return cells;
}

// Marks the bricks that a small triangle's bounds touch, and lists the layers of a large one.
struct MarkTriangles {
    GridMesh mesh;
    SparseView set;
    Lists lists;

    static constexpr bool remembersKeys = true;
    static constexpr int blocksPerProcessor = 16;
    static constexpr int waves = 2;

    WB_HD static bool isWanted() { return true; }
    WB_HD bool run(size_t index, bool /*mayDefer*/) const
    {
        const GridTriangle triangle = mesh.triangle(index);
        if (triangle.place == GridTriangle::Place::Beyond) {
            return true;
        }
        const IVec3 low = brickOf(triangle.cells.low);
        const IVec3 span = brickOf(triangle.cells.high) - low;
        if (isSmall(triangle.cells)) {
            set.bricks.forEachInBox(low, span, [this](uint32_t brick) {
                if (isNewToBlock(brick)) {
                    setBits(set.marks[brick / 32], 1U << (brick % 32));
                }
            });
            return true;
        }
        const bool inY = isLayeredInY(triangle.cells);
        const uint32_t count = (inY ? span.y : span.z) + 1;
        const uint64_t first = addTogether(lists.found->layers, count);
        for (uint32_t layer = 0; layer < count && first + count <= lists.room.layers; ++layer) {
            lists.layers[first + layer] = {static_cast<uint32_t>(index), (inY ? low.y : low.z) + layer};
        }
        return true;
    }
};

// Marks and lists the bricks that a large triangle overlaps in one layer.
struct MarkLayers {
    GridMesh mesh;
    SparseView set;
    Lists lists;

    WB_HD size_t count() const { return lists.found->layers <= lists.room.layers ? lists.found->layers : 0; }

    WB_HD void operator()(size_t index) const
    {
        const Piece layer = lists.layers[index];
        const GridTriangle triangle = mesh.triangle(layer.triangle);
        const bool inY = isLayeredInY(triangle.cells);
        const auto turned = [inY](const auto& point) {
            return inY ? std::decay_t<decltype(point)>(point.x, point.z, point.y) : point;
        };
        const CellRange bounds{turned(triangle.cells.low), turned(triangle.cells.high)};
        const Overlap overlap({turned(triangle.corners.a), turned(triangle.corners.b), turned(triangle.corners.c)},
                              bounds.low);
        CellRange rows = withinBricks(bounds, 2, static_cast<int>(layer.place));
        overlap.narrowY(rows);
        const auto forEachRun = [&](const auto& visit) {
            for (int y = brickOf(rows.low).y; rows.low.y <= rows.high.y && y <= brickOf(rows.high).y; ++y) {
                CellRange run = withinBricks(rows, 1, y);
                overlap.narrowX(run);
                if (run.low.x <= run.high.x) {
                    visit(set.bricks.indexOf(turned(brickOf(run.low))), brickOf(run.high).x - brickOf(run.low).x + 1);
                }
            }
        };
        uint32_t total = 0;
        forEachRun([&](uint32_t /*first*/, uint32_t length) { total += length; });
        uint64_t next = addTogether(lists.found->pieces, total);
        const bool fits = next + total <= lists.room.pieces;
        forEachRun([&](uint32_t first, uint32_t length) {
            for (uint32_t brick = first; brick < first + length; ++brick) {
                set.mark(brick);
                if (fits) {
                    lists.pieces[next++] = {layer.triangle, brick};
                }
            }
        });
    }
};

struct ClearWords {
    uint64_t* words;
    const uint32_t* brickCount;
    Lists lists;

    // The first call also passes on the number of bricks, so there is always one.
    WB_HD size_t count() const
    {
        return *brickCount <= lists.room.bricks && *brickCount > 0 ? *brickCount * wordsPerBrick : 1;
    }
    WB_HD void operator()(size_t index) const
    {
        words[index] = 0;
        if (index == 0) {
            lists.found->bricks = *brickCount;
        }
    }
};

// Sets a window's bits in the one to eight words that it straddles.
struct SetVoxels {
    SparseView set;

    WB_HD SetVoxels begin(uint32_t /*triangle*/, const Corners& /*corners*/) const { return *this; }

    WB_HD void operator()(const IVec3& corner, uint64_t bits) const
    {
        const IVec3 inFirst = blockSide - (corner & (blockSide - 1));
        const uint64_t firstX = bitsBelow(0, inFirst.x);
        const uint64_t firstY = bitsBelow(1, inFirst.y);
        const uint64_t firstZ = bitsBelow(2, inFirst.z);
        while (bits != 0) {
            const uint64_t lowest = bits & (~bits + 1);
            const IVec3 beyond((lowest & firstX) == 0, (lowest & firstY) == 0, (lowest & firstZ) == 0);
            const uint64_t part = bits & (beyond.x != 0 ? ~firstX : firstX) & (beyond.y != 0 ? ~firstY : firstY) &
                                  (beyond.z != 0 ? ~firstZ : firstZ);
            const int turn = (placeOf(corner) - 4 * beyond.x - 16 * beyond.y) & 63;
            setBits(set.words[set.wordOf(blockOf(corner) + beyond)], part << turn | part >> (-turn & 63));
            bits ^= part;
        }
    }
};

struct SetSmallTriangles {
    VisitSmallTriangles<SetVoxels> visit;
    Lists lists;

    static constexpr bool remembersKeys = false;
    static constexpr int blocksPerProcessor = 7;
    static constexpr int waves = 8;

    WB_HD bool isWanted() const { return lists.found->fitsIn(lists.room); }
    WB_HD bool run(size_t index, bool mayDefer) const { return visit.run(index, mayDefer); }
};

struct SetPieces {
    PieceWalk<SetVoxels> walk;
    Lists lists;

    WB_HD size_t count() const { return lists.found->fitsIn(lists.room) ? walk.partsOf(lists.found->pieces) : 0; }
    WB_HD void operator()(size_t index) const { walk.visit(lists.found->pieces, index); }
};

struct CountVoxels {
    const uint64_t* words;
    Lists lists;

    WB_HD size_t count() const { return lists.found->fitsIn(lists.room) ? lists.found->bricks * wordsPerBrick : 0; }
    WB_HD uint32_t operator()(size_t index) const { return countBits(words[index]); }
};

// Queues every pass, then reads what they found. The result is complete only if that fits in `room`.
Occupancy attempt(Device& device, const GridMesh& mesh, const Grid& grid, const Tally& room, Tally& found)
{
    const auto count = static_cast<uint32_t>(mesh.primitives().count);
    Occupancy result{SparseGrid(device, grid.dimensions, sizeof(Tally))};
    SparseGrid& set = result.set;
    result.pieces = device.allocate<Piece>(room.pieces + room.layers);
    Piece* pieces = result.pieces.writable().data();
    const Lists lists{static_cast<Tally*>(set.spare()), room, pieces + room.pieces, pieces};
    {
        const KernelTimer timer(device, "voxelize");
        forEachInStretches(device, "mark triangles", count, MarkTriangles{mesh, set.view(), lists});
        forEachCounted(device, "mark layers", MarkLayers{mesh, set.view(), lists}, 16);
        const uint32_t* brickCount = set.rankMarks(device);
        set.reserve(device, room.bricks);
        forEachCounted(device, "clear bricks", ClearWords{set.view().words, brickCount, lists}, 1 << 16);
        const SetVoxels setVoxels{set.view()};
        forEachInStretches(device, "set small", count, SetSmallTriangles{{mesh, setVoxels}, lists});
        forEachCounted(device, "set pieces",
                       SetPieces{{mesh, set.view().bricks, pieces, busyThreads(device), setVoxels}, lists}, 64);
        sumCounted(device, "count voxels", CountVoxels{set.view().words, lists}, &lists.found->voxels);
    }
    found = Array<Tally>(set.clearedBlock()).at(0);
    set.setBrickCount(found.bricks);
    result.voxelCount = found.voxels;
    result.pieceCount = found.pieces;
    return result;
}

} // namespace

Occupancy surfaceOccupancy(Device& device, const Mesh& mesh, const Grid& grid, const MemoryCheck& checkMemory)
{
    // Up to 48 MB, which holds some ten million surface voxels. Beyond that, marking twice costs little.
    constexpr size_t firstBricks = size_t{1} << 16;
    constexpr size_t firstPieces = size_t{1} << 20;
    const GridMesh gridMesh(device, mesh, grid);
    Tally room{firstPieces, firstPieces, std::min(firstBricks, Lattice::covering(grid.dimensions, brickSide).size())};
    for (;;) {
        Tally found{};
        if (Occupancy result = attempt(device, gridMesh, grid, room, found); found.fitsIn(room)) {
            return result;
        }
        room = {std::max(room.layers, found.layers), std::max(room.pieces, found.pieces),
                std::max(room.bricks, found.bricks)};
        checkMemory(SparseGrid::bytesFor(grid.dimensions, static_cast<double>(room.bricks)) +
                    static_cast<double>((room.layers + room.pieces) * sizeof(Piece)));
    }
}

} // namespace warpbench::voxel
