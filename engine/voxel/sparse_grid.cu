#include "voxel/sparse_grid.h"

#include "voxel/chain.h"

#ifdef __CUDACC__
#include <cub/block/block_scan.cuh>
#endif

namespace warpbench::voxel {
namespace {

template <class Word>
struct CountBits {
    const Word* words;
    size_t size;
    uint32_t* counts;

    WB_HD void operator()(size_t index) const { counts[index] = index < size ? countBits(words[index]) : 0; }
};

#ifdef __CUDACC__
constexpr unsigned rankBlockSize = 1024;
constexpr size_t mostWordsInOneLaunch = size_t{1} << 17;

// Each block counts all that comes before it for itself. For few words that is quicker than the three launches of a
// scan.
template <class Word>
__global__ void __launch_bounds__(rankBlockSize) rankKernel(const Word* words, uint32_t size, uint32_t* ranks)
{
    using Scan = cub::BlockScan<uint64_t, rankBlockSize, cub::BLOCK_SCAN_WARP_SCANS>;
    __shared__ typename Scan::TempStorage storage;
    awaitEarlierKernels();
    const uint32_t own = blockIdx.x * rankBlockSize + threadIdx.x;
    uint32_t earlier = 0;
#pragma unroll 8
    for (uint32_t block = 0; block < blockIdx.x; ++block) {
        earlier += countBits(words[block * rankBlockSize + threadIdx.x]);
    }
    uint64_t sums = uint64_t{earlier} << 32 | (own < size ? countBits(words[own]) : 0);
    uint64_t totals = 0;
    Scan(storage).ExclusiveSum(sums, sums, totals);
    if (own <= size) {
        ranks[own] = static_cast<uint32_t>(totals >> 32) + static_cast<uint32_t>(sums);
    }
}
#endif

// The number of bits before each word, and then the total.
template <class Word>
Array<uint32_t> ranksOf(Device& device, const Word* words, size_t size)
{
    const KernelTimer timer(device, "rank voxels");
    Array<uint32_t> ranks = device.allocate<uint32_t>(size + 1);
#ifdef __CUDACC__
    if (device.isCuda() && size <= mostWordsInOneLaunch) {
        launchChained<rankKernel<Word>>(size / rankBlockSize + 1, rankBlockSize, words, static_cast<uint32_t>(size),
                                        ranks.writable().data());
        return ranks;
    }
#endif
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
    WordParts parts;
    VoxelCell* cells;

    WB_HD void operator()(size_t index) const
    {
        const size_t word = parts.wordOf(index);
        const uint64_t bits = grid.words[word] & parts.bitsOf(index);
        if (bits == 0) {
            return;
        }
        const IVec3 corner = blockSide * grid.blockAt(word);
        VoxelCell* next = cells + grid.rankOf(word, lowestBit(bits));
        forEachBit(bits, [&](int place) {
            const glm::u16vec4 cell(corner + positionAt(place), 0);
            *next++ = {cell.x, cell.y, cell.z, 0};
        });
    }
};

} // namespace

SparseGrid::SparseGrid(Device& device, const IVec3& dimensions, size_t spareBytes)
{
    const size_t spareWords = divideRoundingUp(spareBytes, sizeof(uint32_t));
    m_view.bricks = Lattice::covering(dimensions, brickSide);
    m_markWords = divideRoundingUp(m_view.bricks.size(), 32);
    m_marks = device.allocateZeroed<uint32_t>(spareWords + m_markWords);
    m_spare = m_marks.writable().data();
    m_view.marks = m_marks.writable().data() + spareWords;
}

const uint32_t* SparseGrid::rankMarks(Device& device)
{
    m_markRanks = ranksOf(device, m_view.marks, m_markWords);
    m_view.markRanks = device.read(m_markRanks).data();
    return m_view.markRanks + m_markWords;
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
        forEach(device, "rank voxels", m_markWords, ListBricks{m_view, m_markedBricks.writable().data()});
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
    const WordParts parts{device.isCuda() ? 2 : 0};
    forEach(device, "list voxels", parts.countFor(wordCount()), ListVoxels{m_view, parts, cells.writable().data()});
    return cells;
}

double SparseGrid::bytesFor(const IVec3& dimensions, double bricks)
{
    constexpr size_t bytesPerBrick = wordsPerBrick * (sizeof(uint64_t) + sizeof(uint32_t)) + sizeof(uint32_t);
    return static_cast<double>(Lattice::covering(dimensions, brickSide).size()) / 4 + bricks * bytesPerBrick;
}

} // namespace warpbench::voxel
