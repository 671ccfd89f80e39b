#pragma once

#include "raytrace/ray.h"

#include <bit>

namespace warpbench::raytrace {

constexpr int slotsPerNode = 8;
constexpr uint32_t mostTrianglesPerSlot = 3;
// No tree has more levels, so a traversal's stack cannot overflow.
constexpr int mostLevels = 32;

WB_HD inline uint32_t bitCount(uint32_t bits)
{
#ifdef __CUDA_ARCH__
    return __popc(bits);
#else
    return std::popcount(bits);
#endif
}

// What a node's slots hold: each nothing, a node, or one to three triangles. Bit `axis` of a slot's number is set
// where its node lies on the high side along that axis, which orders the slots for a ray with no sorting.
struct alignas(16) NodeLinks {
    uint32_t firstNode; // the nodes in its slots follow each other, and so do the triangles
    uint32_t firstTriangle;
    uint32_t contents; // each half covers four slots: 4 × 3 bits for triangles, then 4 bits for nodes
    uint32_t source;   // the builder's own

    static constexpr uint32_t nodeBits = 0xF000F000;

    WB_HD static constexpr uint32_t nodeBit(int slot) { return 0x1000U << (slot / 4 * 16 + slot % 4); }
    WB_HD static constexpr uint32_t triangleBits(int slot, uint32_t count = mostTrianglesPerSlot)
    {
        return ((1U << count) - 1) << (slot / 4 * 16 + slot % 4 * 3);
    }
    WB_HD static constexpr uint32_t slotBits(int slot) { return nodeBit(slot) | triangleBits(slot); }
};

// The slots' extents along one axis, in cells. Word n holds the bytes low and high of slot n, then of slot n + 4.
struct alignas(16) SlotExtents {
    uint32_t words[4];
};

// Eight boxes in 80 bytes, rounded outwards to a grid of 255³ cubic cells.
struct alignas(16) BvhNode {
    // A cell's edge after scaling. A byte read as a 16-bit float is a multiple of 2⁻²⁴; see SlotTest.
    static constexpr float scaledCell = 0x1p-20F;

    Vec3 corner;
    float scale; // from lengths to scaled cells
    NodeLinks links;
    SlotExtents extents[3];
};

struct alignas(16) BvhTriangle {
    Vec3 a;
    uint32_t index; // in the mesh
    Vec3 b;
    uint32_t padding0;
    Vec3 c;
    uint32_t padding1;
};

// The root is the first node. There is always one.
struct BvhView {
    const BvhNode* nodes;
    const BvhTriangle* triangles;
};

// Reads a record that the running kernel does not change; on the GPU, 16 bytes at a time.
template <class Record>
WB_HD decltype(auto) loadRecord(const Record* record)
{
#ifdef __CUDA_ARCH__
    uint4 parts[sizeof(Record) / sizeof(uint4)];
#pragma unroll
    for (size_t part = 0; part < sizeof(Record) / sizeof(uint4); ++part) {
        parts[part] = __ldg(reinterpret_cast<const uint4*>(record) + part);
    }
    Record loaded;
    memcpy(&loaded, parts, sizeof(Record));
    return loaded;
#else
    return *record;
#endif
}

} // namespace warpbench::raytrace
