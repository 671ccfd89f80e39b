#include "device/launch.h"
#include "raytrace/film.h"

namespace warpbench::raytrace {
namespace {

// Leaves all but the brightest colours as they are, so a mesh keeps its own. Those roll off towards white.
WB_HD Vec3 softened(const Vec3& light)
{
    constexpr float knee = 0.65F;
    constexpr float headroom = 1 - knee;
    const float peak = largestOf(light);
    if (peak <= knee) {
        return light;
    }
    const float shown = 1 - headroom * headroom / (peak - knee + headroom);
    return glm::mix(Vec3(shown), light * (shown / peak), 1 / (1 + 0.2F * (peak - shown)));
}

struct Develop {
    const Vec4* sums;
    glm::uvec2 size;
    float samples;
    float gain;
    ToneMapping toneMapping;
    bool transparent;
    Vec3 top; // of the background; sRGB
    Vec3 bottom;
    Rgba8* pixels;
    Vec4* linear; // may be null

    WB_HD void operator()(size_t pixel) const
    {
        const Vec4 sum = sums[pixel];
        const float coverage = sum.w / samples;
        const Vec3 light = sum.w > 0 ? Vec3(sum) * (gain / sum.w) : Vec3(0);
        const Vec3 shown = toneMapping == ToneMapping::Soft ? softened(light) : glm::min(light, 1.0F);

        const uint32_t row = static_cast<uint32_t>(pixel) / size.x;
        const Vec3 background = glm::mix(top, bottom, (static_cast<float>(row) + 0.5F) / static_cast<float>(size.y));
        const auto composed = [&](const Vec3& color) {
            return transparent || coverage == 1 ? color : glm::mix(linearOf(background), color, coverage);
        };
        // Most of a picture is often background, which needs no trip through linear light.
        Rgba8 color = toRgba8(255.0F * (coverage > 0 || transparent ? srgbOf(composed(shown)) : background));
        color.a = transparent ? toByte(255 * coverage) : 255;
        pixels[pixel] = color;
        if (linear != nullptr) {
            linear[pixel] = {composed(light), transparent ? coverage : 1};
        }
    }
};

} // namespace

Image develop(Device& device, const Film& film, const RaytraceSettings& settings)
{
    const auto samples = static_cast<int>(film.samples);
    Image image{static_cast<int>(film.size.x), static_cast<int>(film.size.y), device.allocate<Rgba8>(film.sums.size()),
                device.allocate<Vec4>(samples == settings.samples ? film.sums.size() : 0), samples};
    const auto* color = std::get_if<DVec3>(&settings.background);
    const bool transparent =
        color == nullptr && std::get<NamedBackground>(settings.background) == NamedBackground::Transparent;
    forEach(device, "develop image", film.sums.size(),
            Develop{device.read(film.sums).data(), film.size, static_cast<float>(samples),
                    static_cast<float>(std::exp2(settings.exposure)), settings.toneMapping, transparent,
                    color != nullptr ? Vec3(*color) : backdropTop(), color != nullptr ? Vec3(*color) : backdropBottom(),
                    image.pixels.writable().data(), image.linear.writable().data()});
    return image;
}

} // namespace warpbench::raytrace
