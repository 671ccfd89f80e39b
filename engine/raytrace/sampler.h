#pragma once

#include "deform/sincos.h"

namespace warpbench::raytrace {

// The random numbers of one path. Each pair comes from the first two dimensions of Sobol's sequence, shuffled and
// Owen-scrambled by hashing (Burley 2020), so a pixel's samples are evenly spread after any number of them.
// Neighbouring pixels take neighbouring stretches of one sequence, so their errors tend to cancel to the eye.
class Sampler {
public:
    // `sample` is below 2 to the power of `sampleBits`, which is at most 24.
    WB_HD Sampler(uint32_t seed, const glm::uvec2& pixel, uint32_t sample, int sampleBits)
        : m_key(hash(hash(seed) + (pixel.y / 16 << 16 | pixel.x / 16))),
          m_reversedSample(
              reversed((everyOtherBit(pixel.y % 16) << 1 | everyOtherBit(pixel.x % 16)) << sampleBits | sample))
    {
    }

    // Fractions of 2³². Different values of `use` give independent pairs.
    WB_HD glm::uvec2 bits(uint32_t use) const
    {
        const uint32_t key = hash(m_key + use * 0x9E3779B9);
        const uint32_t index = reversed(scrambled(m_reversedSample, key));
        // The second dimension's matrix is Pascal's triangle modulo 2.
        uint32_t second = index;
        second ^= second >> 1 & 0x55555555;
        second ^= second >> 2 & 0x33333333;
        second ^= second >> 4 & 0x0F0F0F0F;
        second ^= second >> 8 & 0x00FF00FF;
        second ^= second >> 16;
        return {reversed(scrambled(index, hash(key + 1))), reversed(scrambled(second, hash(key + 2)))};
    }

    // In [0, 1).
    WB_HD static float fractionOf(uint32_t bits) { return static_cast<float>(bits >> 8) * 0x1p-24F; }
    WB_HD static Vec2 fractionsOf(const glm::uvec2& bits) { return {fractionOf(bits.x), fractionOf(bits.y)}; }
    WB_HD Vec2 pair(uint32_t use) const { return fractionsOf(bits(use)); }

private:
    WB_HD static uint32_t everyOtherBit(uint32_t fourBits)
    {
        const uint32_t pairs = (fourBits | fourBits << 2) & 0x33;
        return (pairs | pairs << 1) & 0x55;
    }

    WB_HD static uint32_t hash(uint32_t bits)
    {
        bits = (bits ^ bits >> 16) * 0x85EBCA6B;
        bits = (bits ^ bits >> 13) * 0xC2B2AE35;
        return bits ^ bits >> 16;
    }

    // Flips each bit or not, by the key and the bits below it alone. The factors are Vegdahl's.
    WB_HD static uint32_t scrambled(uint32_t bits, uint32_t key)
    {
        bits ^= bits * 0x3D20ADEA;
        bits = (bits + key) * (key >> 16 | 1);
        bits ^= bits * 0x05526C56;
        return bits ^ bits * 0x53A22864;
    }

    WB_HD static uint32_t reversed(uint32_t bits)
    {
#ifdef __CUDA_ARCH__
        return __brev(bits);
#else
        bits = (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
        bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
        return __builtin_bswap32((bits & 0x0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F));
#endif
    }

    uint32_t m_key;
    uint32_t m_reversedSample;
};

// The last index below `count` whose value is not above `target`, where the values ascend and the first is not.
template <class Number, class ValueAt>
WB_HD uint32_t lastNotAbove(uint32_t count, Number target, const ValueAt& valueAt)
{
    uint32_t found = 0;
    for (uint32_t end = count; end - found > 1;) {
        const uint32_t middle = (found + end) / 2;
        (valueAt(middle) <= target ? found : end) = middle;
    }
    return found;
}

// Columns at right angles, of which the last is the unit `axis`.
WB_HD inline glm::mat3 frameAbout(const Vec3& axis)
{
    const Vec3 across = glm::normalize(std::abs(axis.x) > 0.5F ? Vec3(-axis.y, axis.x, 0) : Vec3(0, -axis.z, axis.y));
    return {across, glm::cross(axis, across), axis};
}

// The unit vector at an angle from the unit `axis`, `turns` of the way round it. The versine, 1 − cosine, keeps
// small angles precise.
WB_HD inline Vec3 directionAbout(const Vec3& axis, float versine, float turns)
{
    const SinCos<float> round = sinCosOfTurns(turns);
    const float sine = std::sqrt(glm::max(0.0F, versine * (2 - versine)));
    return glm::normalize(frameAbout(axis) * Vec3(sine * round.cos, sine * round.sin, 1 - versine));
}

// With a density of cosine / π.
WB_HD inline Vec3 diffuseDirection(const Vec3& normal, const Vec2& random)
{
    return directionAbout(normal, 1 - std::sqrt(1 - random.x), random.y);
}

} // namespace warpbench::raytrace
