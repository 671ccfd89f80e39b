#pragma once

#include "raytrace/bvh_node.h"

#ifdef __CUDACC__
#include <cuda_fp16.h>
#endif

namespace warpbench::raytrace {

// Arithmetic, because the GPU's compiler would repeat a plain choice at every node rather than keep it.
WB_HD inline uint32_t bySign(float value, uint32_t ifPositive, uint32_t ifNegative)
{
    uint32_t bits = ifPositive + (std::bit_cast<uint32_t>(value) >> 31) * (ifNegative - ifPositive);
#ifdef __CUDA_ARCH__
    asm volatile("" : "+r"(bits));
#endif
    return bits;
}

// One ray against the eight boxes of a node. Distances are counted in the node's cells from the point of the ray
// nearest to its corner, which keeps them so small that the GPU can test two boxes at once in 16-bit floats.
class SlotTest {
public:
    SlotTest() = default;
    WB_HD explicit SlotTest(const Vec3& direction)
    {
        for (int axis = 0; axis < 3; ++axis) {
            m_slopes[axis] = slopeOf(direction[axis]);
#ifdef __CUDA_ARCH__
            m_nearBytes[axis] = bySign(direction[axis], 0x4240, 0x4341);
            m_farBytes[axis] = bySign(direction[axis], 0x4341, 0x4240);
#else
            m_nearBytes[axis] = bySign(direction[axis], 0, 8);
            m_farBytes[axis] = bySign(direction[axis], 8, 0);
#endif
        }
    }

    // The bits of NodeLinks::contents for each box that the ray may touch before `reach`.
    WB_HD uint32_t touched(const BvhNode& node, const RayFrame& ray, float reach) const
    {
        const Vec3 toCorner = node.corner - ray.origin();
        const float along = fusedDot(toCorner, ray.direction());
        const float passed = along * node.scale;
        const float margin = std::fma(std::abs(passed), distantMargin, fixedMargin);
        Vec2 offsets[3];
        for (int axis = 0; axis < 3; ++axis) {
            const float offset = std::fma(-along, ray.direction()[axis], toCorner[axis]) * node.scale * m_slopes[axis];
            const float steepness = std::abs(m_slopes[axis]);
            offsets[axis] = {std::fma(-margin, steepness, offset), std::fma(margin, steepness, offset)};
        }
        return node.links.contents & overlapping(node, offsets, {-passed, std::fma(reach, node.scale, -passed)});
    }

private:
    // What a 16-bit float can hold of a slope, once scaled.
    static constexpr float steepestSlope = 4000;
    // Boxes grow by this, for errors of at most 0.22 cells in the offsets, 0.13 in the slopes, 0.11 from their
    // limit and 0.03 from underflow. The final rounding keeps order, so it loses no box.
    static constexpr float fixedMargin = 0.55F * BvhNode::scaledCell;
    // And by this share of their distance, for float32 rounding here and in the test of triangles.
    static constexpr float distantMargin = 0x1p-20F;

    WB_HD static float slopeOf(float step)
    {
        const float limited = std::copysign(glm::max(std::abs(step), 1 / steepestSlope), step);
#ifdef __CUDA_ARCH__
        return __fdividef(1, limited);
#else
        return 1 / limited;
#endif
    }

    // The slab test. A plane is crossed at its cell × slope + offset; `offsets` and `range` hold near, then far.
#ifdef __CUDA_ARCH__
    __device__ static __half2 pairOf(uint32_t word, uint32_t bytes)
    {
        __half2 pair;
        asm("prmt.b32 %0, %1, 0, %2;" : "=r"(reinterpret_cast<uint32_t&>(pair)) : "r"(word), "r"(bytes));
        return pair;
    }

    __device__ uint32_t overlapping(const BvhNode& node, const Vec2 (&offsets)[3], const Vec2& range) const
    {
        const __half2 limits = __floats2half2_rn(range.x, range.y);
        uint32_t bits = 0;
#pragma unroll
        for (int slot = 0; slot < 4; ++slot) {
            __half2 entry = __low2half2(limits);
            __half2 exit = __high2half2(limits);
#pragma unroll
            for (int axis = 0; axis < 3; ++axis) {
                const uint32_t word = node.extents[axis].words[slot];
                const __half2 slope = __float2half2_rn(m_slopes[axis] * (BvhNode::scaledCell / 0x1p-24F));
                const __half2 offset = __floats2half2_rn(offsets[axis].x, offsets[axis].y);
                entry = __hmax2(entry, __hfma2(pairOf(word, m_nearBytes[axis]), slope, __low2half2(offset)));
                exit = __hmin2(exit, __hfma2(pairOf(word, m_farBytes[axis]), slope, __high2half2(offset)));
            }
            bits |= __hle2_mask(entry, exit) & (NodeLinks::slotBits(slot) | NodeLinks::slotBits(slot + 4));
        }
        return bits;
    }
#else
    uint32_t overlapping(const BvhNode& node, const Vec2 (&offsets)[3], const Vec2& range) const
    {
        using Floats = float __attribute__((vector_size(32)));
        using Integers = int32_t __attribute__((vector_size(32)));
        Floats entry = Floats{} + range.x;
        Floats exit = Floats{} + range.y;
        for (int axis = 0; axis < 3; ++axis) {
            using Words = int32_t __attribute__((vector_size(16)));
            const auto words = std::bit_cast<Words>(node.extents[axis]);
            const Integers cells = __builtin_shufflevector(words, words >> 16, 0, 1, 2, 3, 4, 5, 6, 7);
            const float slope = m_slopes[axis] * BvhNode::scaledCell;
            const Integers nearCells = (cells >> m_nearBytes[axis]) & 255;
            const Integers farCells = (cells >> m_farBytes[axis]) & 255;
            const Floats near = __builtin_convertvector(nearCells, Floats) * slope + offsets[axis].x;
            const Floats far = __builtin_convertvector(farCells, Floats) * slope + offsets[axis].y;
            entry = near > entry ? near : entry;
            exit = far < exit ? far : exit;
        }
        const Integers overlaps = entry <= exit;
        uint32_t bits = 0;
        for (int slot = 0; slot < slotsPerNode; ++slot) {
            bits |= overlaps[slot] & NodeLinks::slotBits(slot);
        }
        return bits;
    }
#endif

    Vec3 m_slopes;
    // Picks the planes that the ray meets first: a byte permutation on the GPU, a shift on the CPU.
    uint32_t m_nearBytes[3];
    uint32_t m_farBytes[3];
};

} // namespace warpbench::raytrace
