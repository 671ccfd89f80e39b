#pragma once

#include "device/team.h"
#include "voxel/sparse_grid.h"

// Neighbouring triangles of a fine mesh overlap the same voxels many times over. Merging them first, in a table that
// one block of a GPU or one task of a processor has to itself, leaves few updates for the memory that all share.
namespace warpbench::voxel {

// Some of the 4 × 4 × 4 cells that start at any cell, with bits as in a word.
struct alignas(16) Patch {
    uint64_t key; // the corner, at 16 bits for each axis
    uint64_t bits;

    WB_HD static uint64_t keyOf(const IVec3& corner)
    {
        return static_cast<uint64_t>(corner.z) << 32 | static_cast<uint32_t>(corner.y << 16 | corner.x);
    }
    WB_HD IVec3 corner() const { return {key & 0xFFFF, (key >> 16) & 0xFFFF, key >> 32}; }
};

// Calls `visit(brick, place, bits)` for the one to eight words that the cells from `corner` on straddle.
template <class Visit>
WB_HD void forEachWord(const Lattice& bricks, const IVec3& corner, uint64_t bits, const Visit& visit)
{
    const IVec3 within = corner & (blockSide - 1);
    // Each cell is turned round to the place that it has in its own word. Those that wrap belong to the next block.
    const uint64_t nextX = bitsBelow(0, within.x);
    const uint64_t nextY = bitsBelow(1, within.y);
    const uint64_t nextZ = (uint64_t{1} << 16 * within.z) - 1;
    const auto turn = [&bits](int by, int period, uint64_t wrapped) {
        const auto half = [&](int first) {
            const auto part = static_cast<uint32_t>(bits >> first);
            const auto mask = static_cast<uint32_t>(wrapped);
            return uint64_t{(part << by & ~mask) | (part >> (period - by) & mask)} << first;
        };
        bits = half(0) | half(32);
    };
    turn(within.x, 4, nextX);
    turn(4 * within.y, 16, nextY);
    bits = bits << 16 * within.z | bits >> (-16 * within.z & 63);
    const IVec3 block = blockOf(corner);
    const uint32_t brick = bricks.indexOf(block >> 2);
    const uint32_t place = placeOf(block);
    // What a step to the next block along each axis adds to those.
    const IVec3 leaves = ((block & 3) + 1) >> 2;
    const IVec3 brickSteps = leaves * IVec3(1, bricks.counts.x, bricks.counts.x * bricks.counts.y);
    const IVec3 placeSteps = (1 - 4 * leaves) * IVec3(1, 4, 16);
    WB_UNROLLED
    for (int step = 0; step < 8; ++step) {
        const IVec3 beyond = cornerAt(step);
        const auto sumOf = [&](const IVec3& steps) {
            return beyond.x * steps.x + beyond.y * steps.y + beyond.z * steps.z;
        };
        const uint64_t part = bits & (beyond.x != 0 ? nextX : ~nextX) & (beyond.y != 0 ? nextY : ~nextY) &
                              (beyond.z != 0 ? nextZ : ~nextZ);
        if (part != 0) {
            visit(brick + sumOf(brickSteps), place + sumOf(placeSteps), part);
        }
    }
}

// It has no constructor, since it lives in a GPU's shared memory.
class PatchTable {
public:
    WB_TEAMWORK
    template <class Team>
    WB_HD void clear(const Team& team)
    {
        team.each(slots, [this](uint32_t slot) {
            m_keys[slot] = unused;
            m_halves[0][slot] = m_halves[1][slot] = 0;
            if (slot == 0) {
                m_size = 0;
            }
        });
    }

    // False if there is no room.
    WB_HD bool add(const IVec3& corner, uint64_t bits)
    {
        const uint64_t key = Patch::keyOf(corner);
        const uint32_t hash = static_cast<uint32_t>(key) * 0x9E3779B1U + corner.z * 0x85EBCA6BU;
        uint32_t slot = hash >> (32 - slotBits);
        if (!claim(slot, key)) {
            slot ^= (hash >> 8) % slots | 1;
            if (!claim(slot, key)) {
                return false;
            }
        }
        setBits(m_halves[0][slot], static_cast<uint32_t>(bits));
        setBits(m_halves[1][slot], static_cast<uint32_t>(bits >> 32));
        return true;
    }

    WB_HD uint32_t size() const { return m_size; }
    WB_HD Patch operator[](uint32_t index) const
    {
        const uint32_t slot = m_used[index];
        return {m_keys[slot], uint64_t{m_halves[1][slot]} << 32 | m_halves[0][slot]};
    }

private:
    static constexpr int slotBits = 10;
    static constexpr uint32_t slots = 1U << slotBits;
    static constexpr uint64_t unused = ~uint64_t{0};

    WB_HD bool claim(uint32_t slot, uint64_t key)
    {
#ifndef __CUDA_ARCH__
        // A processor looks faster than it locks.
        if (m_keys[slot] == key) {
            return true;
        }
#endif
        const uint64_t found = exchangeIf(m_keys[slot], unused, key);
        if (found == unused) {
            m_used[atomic::add(m_size, 1)] = static_cast<uint16_t>(slot);
        }
        return found == unused || found == key;
    }

    uint64_t m_keys[slots];
    uint32_t m_halves[2][slots]; // shared memory has no atomic OR of 64 bits
    uint16_t m_used[slots];
    uint32_t m_size;
};

} // namespace warpbench::voxel
