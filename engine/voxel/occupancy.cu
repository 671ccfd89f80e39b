#include "voxel/occupancy.h"

#include "voxel/raster.h"
#include "voxel/sort_triangles.h"

namespace warpbench::voxel {
namespace {

WB_HD CellRange withinBricks(CellRange cells, int axis, int brick)
{
    cells.low[axis] = glm::max(cells.low[axis], brick * brickSide);
    cells.high[axis] = glm::min(cells.high[axis], brick * brickSide + brickSide - 1);
    return cells;
}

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

struct SetVoxels {
    SparseView set;

    WB_HD SetVoxels begin(uint32_t /*triangle*/, const Corners& /*corners*/) const { return *this; }

    WB_HD void operator()(const IVec3& corner, uint64_t bits) const
    {
        forEachWord(set.bricks, corner, bits, [this](uint32_t brick, uint32_t place, uint64_t word) {
            setBits(set.wordsOf(brick)[place], word);
        });
    }
};

struct SetPatches {
    SetVoxels setVoxels;
    Lists lists;

    WB_HD uint32_t count() const
    {
        return lists.found->fitIn(lists.room) ? static_cast<uint32_t>(lists.found->patches) : 0;
    }
    WB_HD void operator()(size_t index) const
    {
        const Patch patch = lists.patches[index];
        setVoxels(patch.corner(), patch.bits);
    }
};

template <SmallKind Kind>
struct SetSmallTriangles {
    GridMesh mesh;
    SetVoxels setVoxels;
    Lists lists;

    WB_HD uint32_t count() const { return lists.found->fitIn(lists.room) ? lists.found->smalls[Kind] : 0; }
    WB_HD void operator()(size_t index) const
    {
        const GridTriangle triangle = mesh.triangle(lists.smalls.at(Kind, static_cast<uint32_t>(index)));
        if constexpr (Kind == OneWindow) {
            setVoxels(triangle.cells.low, Overlap(triangle.corners, triangle.cells.low).bitsIn(triangle.cells));
        } else {
            forEachWindow(triangle, triangle.cells, setVoxels);
        }
    }
};

struct SetPieces {
    PieceWalk<SetVoxels> walk;
    Lists lists;

    WB_HD size_t count() const { return lists.found->fitIn(lists.room) ? walk.partsOf(lists.found->pieces) : 0; }
    WB_HD void operator()(size_t index) const { walk.visit(lists.found->pieces, index); }
};

struct CountVoxels {
    const uint64_t* words;
    Lists lists;

    WB_HD size_t count() const { return lists.found->fitIn(lists.room) ? lists.found->bricks * wordsPerBrick : 0; }
    WB_HD uint32_t operator()(size_t index) const { return countBits(words[index]); }
};

// The lists that only these passes need are freed while they run.
Letterbox<Tally> queuePasses(Device& device, const GridMesh& mesh, const Lengths& room, Occupancy& result)
{
    const auto count = static_cast<uint32_t>(mesh.primitives().count);
    SparseGrid& set = result.set;
    result.pieces = device.allocate<Piece>(room.pieces + room.layers);
    Piece* pieces = result.pieces.writable().data();
    Array<Patch> patches = device.allocate<Patch>(room.patches);
    Array<uint32_t> smalls = device.allocate<uint32_t>(count);
    const Lists lists{static_cast<Tally*>(set.spare()),
                      room,
                      patches.writable().data(),
                      {smalls.writable().data(), count},
                      pieces + room.pieces,
                      pieces};

    Letterbox<Tally>::prepare(device);
    const KernelTimer timer(device, "voxelize");
    const uint32_t stretch = SortTriangles::stretchFor(device, count);
    forEachTeam(device, "sort triangles", divideRoundingUp(count, stretch),
                SortTriangles{mesh, set.view(), lists, stretch});
    forEachCounted(device, "mark layers", 16, MarkLayers{mesh, set.view(), lists});
    const uint32_t* brickCount = set.rankMarks(device);
    set.reserve(device, room.bricks);
    forEachCounted(device, "clear bricks", 1 << 16, ClearWords{set.view().words, brickCount, lists});
    const SetVoxels setVoxels{set.view()};
    // The few that take several windows start first, so that the many hide their longer wait.
    forEachCounted<7, 3>(device, "set small", 256, SetPatches{setVoxels, lists},
                         SetSmallTriangles<SeveralWindows>{mesh, setVoxels, lists},
                         SetSmallTriangles<OneWindow>{mesh, setVoxels, lists});
    forEachCounted(device, "set pieces", 64,
                   SetPieces{{mesh, set.view().bricks, pieces, busyThreads(device), setVoxels}, lists});
    sumCounted(device, "count voxels", CountVoxels{set.view().words, lists}, &lists.found->voxels);
    return {device, lists.found};
}

// The result is complete only if what was found fits in `room`.
Occupancy attempt(Device& device, const GridMesh& mesh, const Grid& grid, const Lengths& room, Tally& found)
{
    Occupancy result{SparseGrid(device, grid.dimensions, sizeof(Tally))};
    SparseGrid& set = result.set;
    found = queuePasses(device, mesh, room, result).await();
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
    const size_t triangles = gridMesh.primitives().count;
    Lengths room{std::max<size_t>(std::min<size_t>(triangles, 1 << 21), triangles / 8), firstPieces, firstPieces,
                 std::min(firstBricks, Lattice::covering(grid.dimensions, brickSide).size())};
    for (;;) {
        Tally found{};
        if (Occupancy result = attempt(device, gridMesh, grid, room, found); found.fitIn(room)) {
            return result;
        }
        // The number of patches depends a little on the order in which threads arrive.
        room = {std::max(room.patches, found.patches + found.patches / 8), std::max(room.layers, found.layers),
                std::max(room.pieces, found.pieces), std::max(room.bricks, found.bricks)};
        checkMemory(SparseGrid::bytesFor(grid.dimensions, static_cast<double>(room.bricks)) +
                    static_cast<double>((room.layers + room.pieces) * sizeof(Piece) + room.patches * sizeof(Patch)));
    }
}

} // namespace warpbench::voxel
