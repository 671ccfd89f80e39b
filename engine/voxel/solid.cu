#include "voxel/solid.h"

#include "voxel/schedule.h"
#include "voxel/winding.h"

// One evaluation settles a whole region that the surface does not cut, unless a hole's rim is near enough to take the
// winding number across ½ within it. Regions go from tiles of 4³ bricks through bricks and blocks to single voxels.
namespace warpbench::voxel {
namespace {

constexpr int tileSide = 4 * brickSide;

struct Sides {
    WindingView winding;
    IVec3 dimensions;

    // Of the centres of the voxels in box `index` of a lattice. Beyond the grid, the surface is not known.
    WB_HD Side ofBox(const IVec3& index, int side) const
    {
        const Vec3 half = 0.5F * Vec3(glm::min(dimensions - side * index, side));
        return winding.sideOf(Vec3(side * index) + half, glm::length(half - 0.5F));
    }
};

struct SettleTiles {
    Sides sides;
    SparseView surface;
    Lattice tiles;
    Side* tileSides;

    WB_HD void operator()(size_t index) const
    {
        const IVec3 tile = tiles.boxAt(static_cast<uint32_t>(index));
        bool crossed = false;
        for (int place = 0; place < 64 && !crossed; ++place) {
            const IVec3 brick = 4 * tile + positionAt(place);
            crossed = surface.bricks.holds(brick) && surface.isMarked(surface.bricks.indexOf(brick));
        }
        tileSides[index] = crossed ? Side::Unknown : sides.ofBox(tile, tileSide);
    }
};

struct SettleBricks {
    Sides sides;
    SparseView surface;
    Lattice tiles;
    const Side* tileSides;
    SparseView solid;
    SparseView filled; // marks only

    WB_HD void operator()(size_t index) const
    {
        Side side = tileSides[index / 64];
        if (side == Side::Outside) {
            return;
        }
        const IVec3 brick =
            4 * tiles.boxAt(static_cast<uint32_t>(index / 64)) + positionAt(static_cast<int>(index % 64));
        if (!solid.bricks.holds(brick)) {
            return;
        }
        const uint32_t number = solid.bricks.indexOf(brick);
        if (side == Side::Unknown && !surface.isMarked(number)) {
            side = sides.ofBox(brick, brickSide);
        }
        if (side != Side::Outside) {
            solid.mark(number);
        }
        if (side == Side::Inside) {
            filled.mark(number);
        }
    }
};

// The voxels of `open` that are joined by faces to its first.
WB_HD uint64_t firstRegionOf(uint64_t open)
{
    const uint64_t belowX = bitsBelow(0, 3);
    const uint64_t belowY = bitsBelow(1, 3);
    uint64_t region = open & (~open + 1);
    for (uint64_t earlier = 0; region != earlier;) {
        earlier = region;
        region |= (region & belowX) << 1 | (region >> 1 & belowX);
        region &= open;
        region |= (region & belowY) << 4 | (region >> 4 & belowY);
        region &= open;
        region = (region | region << 16 | region >> 16) & open;
    }
    return region;
}

struct SettleBlocks {
    Sides sides;
    SparseView surface;
    SparseView solid;
    SparseView filled;
    uint64_t* unsettled;

    WB_HD void operator()(size_t word) const
    {
        const IVec3 block = solid.blockAt(word);
        const IVec3 room = sides.dimensions - blockSide * block;
        const uint64_t inGrid = room.x > 0 && room.y > 0 && room.z > 0 ? bitsBelow(glm::min(room, blockSide)) : 0;
        const uint64_t given =
            filled.isMarked(solid.markedBricks[word / wordsPerBrick]) ? inGrid : surface.bitsOf(block);
        uint64_t inside = given;
        uint64_t unknown = 0;
        for (uint64_t open = inGrid & ~given; open != 0;) {
            const uint64_t region = firstRegionOf(open);
            // Seen from one of the eight middle voxels if it can be, for the smallest radius.
            constexpr uint64_t middle = 0x0000'0660'0660'0000;
            const IVec3 seen = positionAt(lowestBit((region & middle) != 0 ? region & middle : region));
            const bool whole = region == ~uint64_t{0};
            const Vec3 offset = whole ? Vec3(1.5F) : Vec3(seen);
            const Side side = sides.winding.sideOf(Vec3(blockSide * block) + offset + 0.5F,
                                                   glm::length(greater(offset, 3.0F - offset)));
            inside |= side == Side::Inside ? region : 0;
            unknown |= side == Side::Unknown ? region : 0;
            open ^= region;
        }
        solid.words[word] = inside;
        unsettled[word] = unknown;
    }
};

struct SettleVoxels {
    Sides sides;
    SparseView solid;
    const uint64_t* unsettled;
    WordParts parts;

    WB_HD void operator()(size_t index) const
    {
        const size_t word = parts.wordOf(index);
        forEachBit(unsettled[word] & parts.bitsOf(index), [&](int place) {
            if (sides.ofBox(blockSide * solid.blockAt(word) + positionAt(place), 1) == Side::Inside) {
                setBits(solid.words[word], uint64_t{1} << place);
            }
        });
    }
};

struct CountVoxels {
    const uint64_t* words;
    size_t size;

    WB_HD size_t count() const { return size; }
    WB_HD uint32_t operator()(size_t index) const { return countBits(words[index]); }
};

} // namespace

Solid fillSolid(Device& device, const Mesh& mesh, const Grid& grid, const SparseView& surface,
                const MemoryCheck& checkMemory)
{
    const WindingTree tree(device, mesh, GridMesh(device, mesh, grid));
    const Sides sides{tree.view(), grid.dimensions};
    const KernelTimer timer(device, "fill solid");
    const Lattice tiles = Lattice::covering(grid.dimensions, tileSide);
    Array<Side> tileSides = device.allocate<Side>(tiles.size());
    forEach(device, "settle tiles", tiles.size(), SettleTiles{sides, surface, tiles, tileSides.writable().data()}, 16);

    Solid solid{SparseGrid(device, grid.dimensions)};
    SparseGrid& set = solid.set;
    const SparseGrid filled(device, grid.dimensions);
    forEach(device, "settle bricks", 64 * tiles.size(),
            SettleBricks{sides, surface, tiles, device.read(tileSides).data(), set.view(), filled.view()}, 64);
    set.rankMarks(device);
    set.setBrickCount(set.countMarks());
    checkMemory(2 * SparseGrid::bytesFor(grid.dimensions, static_cast<double>(set.brickCount())));
    set.reserve(device, set.brickCount());
    set.listBricks(device);

    Array<uint64_t> unsettled = device.allocate<uint64_t>(set.wordCount());
    forEach(device, "settle blocks", set.wordCount(),
            SettleBlocks{sides, surface, set.view(), filled.view(), unsettled.writable().data()}, 64);
    const WordParts parts{device.isCuda() ? 6 : 0};
    forEach(device, "settle voxels", parts.countFor(set.wordCount()),
            SettleVoxels{sides, set.view(), device.read(unsettled).data(), parts}, 16);
    Array<uint64_t> count = device.allocateZeroed<uint64_t>(1);
    sumCounted(device, "count voxels", CountVoxels{set.view().words, set.wordCount()}, count.writable().data());
    solid.voxelCount = count.at(0);
    return solid;
}

} // namespace warpbench::voxel
