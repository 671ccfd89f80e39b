#include "raytrace/environment.h"

#include "core/error.h"
#include "core/message.h"
#include "core/srgb.h"
#include "device/parallel.h"

#include <numeric>

namespace warpbench::raytrace {
namespace {

// Writes one share more than there are weights, and returns their sum. With no weight at all, the shares are even.
double accumulate(std::span<const double> weights, float* shares)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double running = 0;
    shares[0] = 0;
    for (size_t index = 0; index < weights.size(); ++index) {
        running += total > 0 ? weights[index] / total : 1.0 / static_cast<double>(weights.size());
        shares[index + 1] = index + 1 < weights.size() ? static_cast<float>(running) : 1;
    }
    return total;
}

Array<Vec4> lightOf(const Image& panorama)
{
    if (!panorama.linear.empty()) {
        return panorama.linear;
    }
    Array<Vec4> light(panorama.pixels.size());
    std::ranges::transform(panorama.pixels.host(), light.writable().begin(),
                           [](Rgba8 pixel) { return Vec4(linearOf(levelsOf(pixel) / 255.0F), 1); });
    return light;
}

} // namespace

void EnvironmentMap::tabulate(const Image& panorama)
{
    m_source = {};
    m_pixels = lightOf(panorama);
    const std::span<const Vec4> pixels = m_pixels.host();
    const size_t width = panorama.width;
    const size_t height = panorama.height;
    m_shares = Array<float>(height + 1 + height * (width + 1));
    float* shares = m_shares.writable().data();
    std::vector<double> rowWeights(height);
    const auto angleOf = [height](size_t row) {
        return std::numbers::pi * (static_cast<double>(row) + 0.5) / static_cast<double>(height);
    };
    // Each weight is the mean over its pixel of the blended panorama, which a bright neighbour spills into.
    const auto blended = [](double before, double own, double after) { return 0.75 * own + 0.125 * (before + after); };
    parallelFor(height, 16, [&](size_t begin, size_t end) {
        std::vector<double> columns(width);
        std::vector<double> weights(width);
        for (size_t row = begin; row < end; ++row) {
            for (size_t column = 0; column < width; ++column) {
                const auto at = [&](size_t y) { return meanOf(glm::max(Vec3(pixels[y * width + column]), 0.0F)); };
                columns[column] = blended(at(row > 0 ? row - 1 : 0), at(row), at(std::min(row + 1, height - 1)));
            }
            for (size_t column = 0; column < width; ++column) {
                weights[column] =
                    blended(columns[(column + width - 1) % width], columns[column], columns[(column + 1) % width]);
            }
            rowWeights[row] = std::sin(angleOf(row)) * accumulate(weights, shares + height + 1 + row * (width + 1));
        }
    });
    if (!std::isfinite(accumulate(rowWeights, shares))) {
        throw Error(phrase("environment: the picture has pixels that are infinitely bright"));
    }
    double irradiance = 0;
    for (size_t row = 0; row < height; ++row) {
        irradiance += rowWeights[row] * std::max(0.0, std::cos(angleOf(row)));
    }
    m_floorIrradiance =
        static_cast<float>(irradiance * 2 * std::numbers::pi * std::numbers::pi / static_cast<double>(pixels.size()));
    m_source = panorama.pixels;
}

EnvironmentView EnvironmentMap::viewOf(Device& device, const Image& panorama, const glm::mat3& axes, float gain)
{
    if (panorama.pixels.empty()) {
        throw Error(phrase("environment: the picture has no pixels"));
    }
    if (panorama.pixels != m_source) {
        tabulate(panorama);
    }
    return {device.read(m_pixels).data(),
            device.read(m_shares).data(),
            glm::uvec2(panorama.width, panorama.height),
            axes,
            gain,
            gain * m_floorIrradiance};
}

} // namespace warpbench::raytrace
