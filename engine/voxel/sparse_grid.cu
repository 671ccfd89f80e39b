#include "voxel/sparse_grid.h"

#include "device/launch.h"

namespace warpbench::voxel {
namespace {

template <class Word>
struct CountBits {
    const Word* words;
    size_t size;
    uint32_t* counts;

    WB_HD void operator()(size_t index) const { counts[index] = index < size ? countBits(words[index]) : 0; }
};

// The number of bits before each word, and then the total.
template <class Word>
Array<uint32_t> ranksOf(Device& device, const Word* words, size_t size)
{
    const KernelTimer timer(device, "rank voxels");
    Array<uint32_t> ranks = device.allocate<uint32_t>(size + 1);
    forEach(device, "count bits", size + 1, CountBits<Word>{words, size, ranks.writable().data()}, 1 << 14);
    device.exclusiveScan("sum bits", ranks.writable());
    return ranks;
}

struct ListBricks {
    SparseView grid;
    uint32_t* bricks;

    WB_HD void operator()(size_t index) const
    {
        uint32_t* next = bricks + grid.markRanks[index];
        forEachBit(grid.marks[index], [&](int bit) { *next++ = static_cast<uint32_t>(32 * index) + bit; });
    }
};

// Several threads share a word, so that neighbours write neighbouring cells.
struct ListVoxels {
    SparseView grid;
    int partShift;
    VoxelCell* cells;

    WB_HD void operator()(size_t index) const
    {
        const size_t word = index >> partShift;
        const int length = 64 >> partShift;
        const int first = static_cast<int>(index - (word << partShift)) * length;
        const uint64_t bits = grid.words[word] & (~uint64_t{0} >> (64 - length) << first);
        if (bits == 0) {
            return;
        }
        const IVec3 corner = blockSide * grid.blockAt(word);
        VoxelCell* next = cells + grid.rankOf(word, first);
        forEachBit(bits, [&](int place) {
            const glm::u16vec4 cell(corner + positionAt(place), 0);
            *next++ = {cell.x, cell.y, cell.z, 0};
        });
    }
};

} // namespace

SparseGrid::SparseGrid(Device& device, const IVec3& dimensions)
{
    m_view.bricks = Lattice::covering(dimensions, brickSide);
    m_marks = device.allocateZeroed<uint32_t>(divideRoundingUp(m_view.bricks.size(), 32));
    m_view.marks = m_marks.writable().data();
}

const uint32_t* SparseGrid::rankMarks(Device& device)
{
    m_markRanks = ranksOf(device, m_view.marks, m_marks.size());
    m_view.markRanks = device.read(m_markRanks).data();
    return m_view.markRanks + m_marks.size();
}

void SparseGrid::reserve(Device& device, size_t bricks)
{
    m_words = device.allocate<uint64_t>(bricks * wordsPerBrick);
    m_view.words = m_words.writable().data();
}

void SparseGrid::makeEmptyBricks(Device& device)
{
    rankMarks(device);
    setBrickCount(countMarks());
    reserve(device, m_brickCount);
    device.fillBytes(std::as_writable_bytes(m_words.writable()), 0);
}

void SparseGrid::listBricks(Device& device)
{
    if (m_markedBricks.empty()) {
        m_markedBricks = device.allocate<uint32_t>(m_brickCount);
        m_view.markedBricks = device.read(m_markedBricks).data();
        forEach(device, "rank voxels", m_marks.size(), ListBricks{m_view, m_markedBricks.writable().data()});
    }
}

void SparseGrid::rankVoxels(Device& device)
{
    const KernelTimer timer(device, "rank voxels");
    listBricks(device);
    m_wordRanks = ranksOf(device, m_view.words, wordCount());
    m_view.wordRanks = device.read(m_wordRanks).data();
}

Array<VoxelCell> SparseGrid::listVoxels(Device& device, size_t count) const
{
    Array<VoxelCell> cells = device.allocate<VoxelCell>(count);
    const int partShift = device.isCuda() ? 2 : 0;
    forEach(device, "list voxels", wordCount() << partShift, ListVoxels{m_view, partShift, cells.writable().data()});
    return cells;
}

double SparseGrid::bytesFor(const IVec3& dimensions, double bricks)
{
    constexpr size_t bytesPerBrick = wordsPerBrick * (sizeof(uint64_t) + sizeof(uint32_t)) + sizeof(uint32_t);
    return static_cast<double>(Lattice::covering(dimensions, brickSide).size()) / 4 + bricks * bytesPerBrick;
}

} // namespace warpbench::voxel
