#pragma once

#include "device/atomic.h"

#include <bit>

#ifdef __CUDA_ARCH__
#define WB_UNROLLED _Pragma("unroll")
#else
#define WB_UNROLLED
#endif

namespace warpbench::voxel {

template <class Word>
WB_HD uint32_t countBits(Word bits)
{
#ifdef __CUDA_ARCH__
    return sizeof(Word) == 8 ? __popcll(bits) : __popc(static_cast<uint32_t>(bits));
#else
    return std::popcount(bits);
#endif
}

// The position of the lowest bit that is set; there must be one.
WB_HD inline int lowestBit(uint64_t bits)
{
#ifdef __CUDA_ARCH__
    return __ffsll(static_cast<long long>(bits)) - 1;
#else
    return std::countr_zero(bits);
#endif
}

template <class Visit>
WB_HD void forEachBit(uint64_t bits, const Visit& visit)
{
    for (; bits != 0; bits &= bits - 1) {
        visit(lowestBit(bits));
    }
}

// A value that other threads may be changing.
template <class Word>
WB_HD Word peek(Word& word)
{
#ifdef __CUDA_ARCH__
    return __ldcg(atomic::asCudaWord(word));
#else
    return std::atomic_ref(word).load(std::memory_order_relaxed);
#endif
}

// Any number of threads may set bits of one word.
template <class Word>
WB_HD void setBits(Word& word, Word bits)
{
#ifndef __CUDA_ARCH__
    // A processor looks faster than it locks; a GPU sends the update and does not wait.
    if ((peek(word) & bits) == bits) {
        return;
    }
#endif
    atomic::bitOr(word, bits);
}

// Atomically replaces `expected` by `desired`, and returns what was there.
template <class Word>
WB_HD Word exchangeIf(Word& word, Word expected, Word desired)
{
#ifdef __CUDA_ARCH__
    return atomicCAS(atomic::asCudaWord(word), expected, desired);
#else
    std::atomic_ref(word).compare_exchange_strong(expected, desired, std::memory_order_relaxed);
    return expected;
#endif
}

// False for all but one of the threads in a warp that would do the same work, named by `key`.
WB_HD inline bool isFirstToAsk([[maybe_unused]] uint32_t key)
{
#ifdef __CUDA_ARCH__
    return static_cast<unsigned>(lowestBit(__match_any_sync(__activemask(), key))) == threadIdx.x % 32;
#else
    return true;
#endif
}

// atomic::add(), which a warp does as one update; the amounts are small.
WB_HD inline uint64_t addTogether(uint64_t& total, uint32_t amount)
{
#ifdef __CUDA_ARCH__
    const unsigned lanes = __activemask();
    const int leader = lowestBit(lanes);
    const auto self = static_cast<int>(threadIdx.x % 32);
    uint32_t before = 0;
    uint32_t sum = 0;
    for (unsigned left = lanes; left != 0; left &= left - 1) {
        const int lane = __ffs(static_cast<int>(left)) - 1;
        before = lane == self ? sum : before;
        sum += __shfl_sync(lanes, amount, lane);
    }
    return __shfl_sync(lanes, self == leader ? atomic::add(total, sum) : 0, leader) + before;
#else
    return atomic::add(total, amount);
#endif
}

// A word holds a block of 4 × 4 × 4 voxels, at bit x + 4y + 16z. A brick holds its 4 × 4 × 4 words in the same order.
WB_HD inline int placeOf(const IVec3& position)
{
    return (position.x & 3) | (position.y & 3) << 2 | (position.z & 3) << 4;
}

WB_HD inline IVec3 positionAt(int place)
{
    return {place & 3, (place >> 2) & 3, place >> 4};
}

// Of a cube, numbered x + 2y + 4z.
WB_HD inline IVec3 cornerAt(int corner)
{
    return {corner & 1, (corner >> 1) & 1, corner >> 2};
}

// Shares each word among 2^shift threads.
struct WordParts {
    int shift;

    size_t countFor(size_t words) const { return words << shift; }
    WB_HD size_t wordOf(size_t part) const { return part >> shift; }
    WB_HD uint64_t bitsOf(size_t part) const
    {
        const int length = 64 >> shift;
        return ~uint64_t{0} >> (64 - length) << (part * length % 64);
    }
};

// The bits of a word whose position along an axis is below `count`: up to 4, and for z at least 1.
WB_HD inline uint64_t bitsBelow(int axis, int count)
{
    if (axis == 2) {
        return ~uint64_t{0} >> (64 - 16 * count);
    }
    const uint32_t half = axis == 0 ? (0x11111111U << count) - 0x11111111U : (0x10001U << (4 * count)) - 0x10001U;
    return uint64_t{half} << 32 | half;
}

WB_HD inline uint64_t bitsBelow(const IVec3& counts)
{
    return bitsBelow(0, counts.x) & bitsBelow(1, counts.y) & bitsBelow(2, counts.z);
}

} // namespace warpbench::voxel
