#include "raytrace/image_difference.h"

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

} // namespace warpbench
