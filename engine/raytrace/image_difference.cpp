#include "raytrace/image_difference.h"

#include <algorithm>
#include <array>

namespace warpbench {
namespace {

glm::dvec4 premultiplied(Rgba8 color)
{
    return glm::dvec4(levelsOf(color), 255) * (color.a / (255.0 * 255.0));
}

} // namespace

ImageDifference compareImages(const Image& first, const Image& second)
{
    // Rounding may move each channel by half a level. It may also send a few paths another way, and their noise
    // falls with the root of the samples.
    const int samples = std::max(1, std::min(first.samples, second.samples));
    const double tolerance = 0.5 / 255 + 0.01 / std::sqrt(samples);
    if (first.width != second.width || first.height != second.height) {
        return {1, tolerance};
    }
    const std::span<const Rgba8> these = first.pixels.host();
    const std::span<const Rgba8> those = second.pixels.host();
    double squares = 0;
    for (size_t pixel = 0; pixel < these.size(); ++pixel) {
        const glm::dvec4 gap = premultiplied(these[pixel]) - premultiplied(those[pixel]);
        squares += glm::dot(gap, gap) / 4;
    }
    return {these.empty() ? 0 : std::sqrt(squares / static_cast<double>(these.size())), tolerance};
}

double guideDifference(const Image& first, const Image& second)
{
    if (first.albedo.empty() || first.albedo.size() != second.albedo.size()) {
        return 0;
    }
    const std::array albedos{first.albedo.host(), second.albedo.host()};
    const std::array shapes{first.normalAndDepth.host(), second.normalAndDepth.host()};
    const auto meanSquareOf = [](const Vec3& gap) { return glm::dot(gap, gap) / 3; };
    glm::dvec4 squares(0);
    for (size_t pixel = 0; pixel < albedos[0].size(); ++pixel) {
        const Vec4 albedoGap = albedos[0][pixel] - albedos[1][pixel];
        squares.x += albedoGap.w * albedoGap.w;
        // The rest count as far as both pixels are covered.
        if (const float shared = std::min(albedos[0][pixel].w, albedos[1][pixel].w); shared > 0) {
            const Vec4 one = shapes[0][pixel];
            const Vec4 other = shapes[1][pixel];
            const float depthGap =
                one.w == other.w ? 0 : shared * (one.w - other.w) / (std::abs(one.w) + std::abs(other.w));
            squares += glm::dvec4(0, meanSquareOf(shared * Vec3(albedoGap)),
                                  meanSquareOf(shared * Vec3(one - other) / 2.0F), depthGap * depthGap);
        }
    }
    return std::sqrt(std::max({squares.x, squares.y, squares.z, squares.w}) / static_cast<double>(albedos[0].size()));
}

} // namespace warpbench
