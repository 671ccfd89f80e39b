#pragma once

#include "core/image.h"
#include "device/device.h"
#include "raytrace/light_sample.h"
#include "raytrace/sampler.h"

namespace warpbench::raytrace {

// A panorama as kernels read it: longitude across, with the zenith at the top. Directions are chosen by brightness.
struct EnvironmentView {
    const Vec4* pixels = nullptr;
    // Running shares from 0 to 1: for the rows, and then for the pixels of each row.
    const float* shares = nullptr;
    glm::uvec2 size{0};
    glm::mat3 axes{1}; // the panorama's right, up and backward
    float gain = 1;
    float floorIrradiance = 0;

    WB_HD Vec3 radianceFrom(const Vec3& direction) const
    {
        const Vec2 place = placeOf(direction) - 0.5F;
        const glm::ivec2 corner = glm::floor(place);
        const Vec2 share = place - Vec2(corner);
        const auto alongRow = [&](int row) {
            const Vec4* first = pixels + size_t{size.x} * glm::clamp<int>(row, 0, static_cast<int>(size.y) - 1);
            return glm::mix(Vec3(first[(corner.x + size.x) % size.x]), Vec3(first[(corner.x + 1) % size.x]), share.x);
        };
        return gain * glm::max(glm::mix(alongRow(corner.y), alongRow(corner.y + 1), share.y), 0.0F);
    }

    // Per steradian, of sample() returning this direction.
    WB_HD float densityOf(const Vec3& direction) const
    {
        const Vec3 local = direction * axes;
        return densityAt(glm::min(glm::uvec2(placeOf(direction)), size - 1U), glm::length(Vec2(local.x, local.z)));
    }

    WB_HD LightSample sample(const Vec2& random) const
    {
        Vec2 place;
        const uint32_t row = chosen(shares, size.y, random.x, place.y);
        const uint32_t column = chosen(sharesOfRow(row), size.x, random.y, place.x);
        const SinCos<float> down = sinCosOfTurns(0.5F * place.y);
        const SinCos<float> round = sinCosOfTurns(place.x);
        const Vec3 direction = axes * Vec3(-down.sin * round.sin, down.cos, down.sin * round.cos);
        return {direction, endless, radianceFrom(direction), densityAt({column, row}, down.sin)};
    }

private:
    // In pixels.
    WB_HD Vec2 placeOf(const Vec3& direction) const
    {
        const Vec3 local = direction * axes;
        const Vec2 angles(0.5F * std::atan2(local.x, -local.z),
                          std::atan2(glm::length(Vec2(local.x, local.z)), local.y));
        return glm::clamp(angles * std::numbers::inv_pi_v<float> + Vec2(0.5F, 0), 0.0F, 1.0F) * Vec2(size);
    }

    WB_HD const float* sharesOfRow(uint32_t row) const { return shares + size.y + 1 + size_t{row} * (size.x + 1); }

    WB_HD static uint32_t chosen(const float* running, uint32_t count, float random, float& place)
    {
        const uint32_t index = lastNotAbove(count, random, [running](uint32_t at) { return running[at]; });
        const float within = (random - running[index]) / (running[index + 1] - running[index]);
        place = (static_cast<float>(index) + within) / static_cast<float>(count);
        return index;
    }

    WB_HD float densityAt(const glm::uvec2& pixel, float sine) const
    {
        constexpr float sphere = 2 * std::numbers::pi_v<float> * std::numbers::pi_v<float>;
        const float* row = sharesOfRow(pixel.y);
        const float share = (shares[pixel.y + 1] - shares[pixel.y]) * (row[pixel.x + 1] - row[pixel.x]);
        return share * static_cast<float>(size.x) * static_cast<float>(size.y) / (sphere * glm::max(sine, 1e-6F));
    }
};

// Holds what an EnvironmentView points to, and keeps it while the panorama stays the same.
class EnvironmentMap {
public:
    EnvironmentView viewOf(Device& device, const Image& panorama, const glm::mat3& axes, float gain);

private:
    void tabulate(const Image& panorama);

    Array<Rgba8> m_source;
    Array<Vec4> m_pixels;
    Array<float> m_shares;
    float m_floorIrradiance = 0;
};

} // namespace warpbench::raytrace
