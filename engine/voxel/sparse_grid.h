#pragma once

#include "core/voxels.h"
#include "device/device.h"
#include "voxel/bits.h"
#include "voxel/grid.h"

// A set of voxels in three levels: one mark for each brick of 16³ voxels, 64 words for each marked brick, and one
// bit for each voxel of a word's block of 4³. Counting the marks before a brick finds its words, and counting the
// bits before a voxel gives its rank, which is its index in every list of the set.
namespace warpbench::voxel {

constexpr int blockSide = 4;
constexpr size_t wordsPerBrick = 64;

WB_HD inline IVec3 blockOf(const IVec3& cell)
{
    return cell >> 2;
}

WB_HD inline IVec3 brickOf(const IVec3& cell)
{
    return cell >> 4;
}

WB_HD inline IVec3 positionOf(const VoxelCell& cell)
{
    return {cell.x, cell.y, cell.z};
}

// Numbers the boxes of a lattice along x, then y, then z.
struct Lattice {
    IVec3 counts;

    static Lattice covering(const IVec3& dimensions, int side) { return {(dimensions + side - 1) / side}; }

    WB_HD size_t size() const { return static_cast<size_t>(counts.x) * counts.y * counts.z; }
    WB_HD bool holds(const IVec3& box) const { return glm::all(glm::lessThan(glm::uvec3(box), glm::uvec3(counts))); }
    WB_HD uint32_t indexOf(const IVec3& box) const { return (box.z * counts.y + box.y) * counts.x + box.x; }
    WB_HD IVec3 boxAt(uint32_t index) const
    {
        const uint32_t row = index / counts.x;
        return {index % counts.x, row % counts.y, row / counts.y};
    }

    // Visits the indices of the boxes from `low` to `low + span`; `span` is 0 or 1 along each axis.
    template <class Visit>
    WB_HD void forEachInBox(const IVec3& low, const IVec3& span, const Visit& visit) const
    {
        const int axes = span.x | span.y << 1 | span.z << 2;
        const uint32_t first = indexOf(low);
        // Each subset of the axes leads to one box.
        int step = 0;
        do {
            visit(first + indexOf(cornerAt(step)));
            step = (step - axes) & axes;
        } while (step != 0);
    }
};

// Arrays that are not made yet are null.
struct SparseView {
    static constexpr size_t absent = ~size_t{0};

    Lattice bricks;
    uint32_t* marks;
    const uint32_t* markRanks;
    uint64_t* words;
    const uint32_t* markedBricks;
    const uint32_t* wordRanks;

    // Many threads come with the same brick, and updates of one word queue.
    WB_HD void mark(uint32_t brick) const
    {
        const uint32_t bit = 1U << (brick % 32);
        if ((peek(marks[brick / 32]) & bit) == 0 && isFirstToAsk(brick)) {
            atomic::bitOr(marks[brick / 32], bit);
        }
    }
    WB_HD bool isMarked(uint32_t brick) const { return ((marks[brick / 32] >> (brick % 32)) & 1) != 0; }
    WB_HD size_t slotOf(uint32_t brick) const
    {
        return markRanks[brick / 32] + countBits(marks[brick / 32] & ((1U << (brick % 32)) - 1));
    }

    WB_HD uint64_t* wordsOf(uint32_t brick) const { return words + slotOf(brick) * wordsPerBrick; }

    // For a block in a marked brick.
    WB_HD size_t wordOf(const IVec3& block) const
    {
        return slotOf(bricks.indexOf(block >> 2)) * wordsPerBrick + placeOf(block);
    }
    // For any block.
    WB_HD size_t findWord(const IVec3& block) const
    {
        return bricks.holds(block >> 2) && isMarked(bricks.indexOf(block >> 2)) ? wordOf(block) : absent;
    }
    WB_HD uint64_t bitsOf(const IVec3& block) const
    {
        const size_t word = findWord(block);
        return word == absent ? 0 : words[word];
    }
    WB_HD IVec3 blockAt(size_t word) const
    {
        return 4 * bricks.boxAt(markedBricks[word / wordsPerBrick]) +
               positionAt(static_cast<int>(word % wordsPerBrick));
    }

    WB_HD void add(const IVec3& cell) const { setBits(words[wordOf(blockOf(cell))], uint64_t{1} << placeOf(cell)); }
    WB_HD bool holds(const IVec3& cell) const { return ((bitsOf(blockOf(cell)) >> placeOf(cell)) & 1) != 0; }
    WB_HD uint32_t rankOf(size_t word, int place) const
    {
        return wordRanks[word] + countBits(words[word] & ((uint64_t{1} << place) - 1));
    }
    WB_HD uint32_t rankOf(const IVec3& cell) const { return rankOf(wordOf(blockOf(cell)), placeOf(cell)); }
};

// It is built in this order: kernels mark bricks, rankMarks(), reserve(), kernels set bits, rankVoxels().
class SparseGrid {
public:
    // `spareBytes` more are cleared along with the marks, which saves their user a launch.
    SparseGrid(Device& device, const IVec3& dimensions, size_t spareBytes = 0);

    const SparseView& view() const { return m_view; }
    void* spare() const { return m_spare; }
    size_t brickCount() const { return m_brickCount; }
    size_t wordCount() const { return m_brickCount * wordsPerBrick; }

    // Returns where on the device the number of marked bricks will be.
    const uint32_t* rankMarks(Device& device);
    // Waits for that number.
    size_t countMarks() const { return m_markRanks.at(m_markRanks.size() - 1); }
    // Uninitialised words for this many bricks.
    void reserve(Device& device, size_t bricks);
    // Says how many of the reserved bricks are marked.
    void setBrickCount(size_t bricks) { m_brickCount = bricks; }
    // All three of the above, with the words cleared.
    void makeEmptyBricks(Device& device);

    // Makes blockAt() work.
    void listBricks(Device& device);
    // Makes rankOf() work too, for fewer than 2³² voxels.
    void rankVoxels(Device& device);
    // After rankVoxels(); it waits for the device.
    size_t countVoxels() const { return m_wordRanks.at(wordCount()); }
    Array<VoxelCell> listVoxels(Device& device, size_t count) const;

    // What a grid takes when all its arrays are made.
    static double bytesFor(const IVec3& dimensions, double bricks);

private:
    Array<uint32_t> m_marks;
    Array<uint32_t> m_markRanks;
    Array<uint64_t> m_words;
    Array<uint32_t> m_markedBricks;
    Array<uint32_t> m_wordRanks;
    void* m_spare = nullptr;
    size_t m_markWords = 0;
    size_t m_brickCount = 0;
    SparseView m_view{};
};

} // namespace warpbench::voxel
