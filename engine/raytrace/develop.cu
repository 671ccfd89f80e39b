#include "device/extent.h"
#include "device/reduce.h"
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

WB_HD Rgba8 toPixel(const Vec3& color, float alpha)
{
    Rgba8 pixel = toRgba8(255.0F * color);
    pixel.a = toByte(255 * alpha);
    return pixel;
}

struct DevelopColor {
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
        const float coverage = glm::clamp(sums[pixel].w / samples, 0.0F, 1.0F);
        const Vec3 light = glm::max(Vec3(sums[pixel]) * (gain / samples), 0.0F);
        const Vec3 shown = toneMapping == ToneMapping::Soft ? softened(light) : glm::min(light, 1.0F);
        // A highlight on clear glass needs enough alpha to carry it.
        const float alpha = glm::max(coverage, largestOf(shown));
        if (transparent) {
            pixels[pixel] = toPixel(alpha > 0 ? srgbOf(shown / alpha) : Vec3(0), alpha);
            if (linear != nullptr) {
                // Linear light is not clipped, so any alpha above zero carries it.
                const float least = glm::max(coverage, alpha > 0 ? 0x1p-12F : 0);
                linear[pixel] = {least > 0 ? light / least : Vec3(0), least};
            }
            return;
        }
        const uint32_t row = static_cast<uint32_t>(pixel) / size.x;
        const Vec3 background = glm::mix(top, bottom, (static_cast<float>(row) + 0.5F) / static_cast<float>(size.y));
        const auto behind = [&] { return coverage < 1 ? (1 - coverage) * linearOf(background) : Vec3(0); };
        // Most of a picture is often background, which needs no trip through linear light.
        pixels[pixel] = toPixel(alpha > 0 ? srgbOf(shown + behind()) : background, 1);
        if (linear != nullptr) {
            linear[pixel] = {light + behind(), 1};
        }
    }
};

// What the samples of a pixel met, on average.
struct Guides {
    const Vec4* albedoSums;
    const Vec4* normalSums;
    float samples;

    WB_HD Vec4 albedo(size_t pixel) const
    {
        const Vec4 sum = albedoSums[pixel];
        return sum.w > 0 ? Vec4(Vec3(sum) / sum.w, sum.w / samples) : Vec4(0);
    }
    WB_HD Vec4 normalAndDepth(size_t pixel) const
    {
        const Vec4 sum = normalSums[pixel];
        const float met = albedoSums[pixel].w;
        return met > 0 ? Vec4(unitOr(sum, Vec3(0)), sum.w / met)
                       : Vec4(0, 0, 0, std::numeric_limits<float>::infinity());
    }
};

struct FindDepths {
    using Value = Extent<float>;

    Guides guides;

    WB_HD void add(Value& depths, size_t /*series*/, size_t pixel) const
    {
        if (guides.albedoSums[pixel].w > 0) {
            depths.add(guides.normalAndDepth(pixel).w);
        }
    }
    WB_HD void merge(Value& depths, const Value& other, size_t /*series*/) const { depths.merge(other); }
};

struct DevelopGuide {
    Guides guides;
    PictureOutput output;
    const Extent<float>* depths;
    bool transparent;
    Rgba8* pixels;
    Vec4* linear; // may be null

    WB_HD void operator()(size_t pixel) const
    {
        const Vec4 albedo = guides.albedo(pixel);
        const Vec4 normalAndDepth = guides.normalAndDepth(pixel);
        Vec3 shown = srgbOf(albedo);
        if (output == PictureOutput::Normal) {
            shown = 0.5F * Vec3(normalAndDepth) + 0.5F;
        } else if (output == PictureOutput::Depth && albedo.w > 0) {
            // The farthest surface stays apart from the black background.
            const float span = depths->high() - depths->low();
            shown = Vec3(span > 0 ? 1 - 0.9F * (normalAndDepth.w - depths->low()) / span : 1);
        }
        shown *= transparent ? 1 : albedo.w;
        pixels[pixel] = toPixel(shown, transparent ? albedo.w : 1);
        if (linear != nullptr) {
            linear[pixel] = {linearOf(shown), transparent ? albedo.w : 1};
        }
    }
};

struct AverageGuides {
    Vec4* albedo;
    Vec4* normalAndDepth;
    float samples;

    WB_HD void operator()(size_t pixel) const
    {
        const Guides guides{albedo, normalAndDepth, samples};
        normalAndDepth[pixel] = guides.normalAndDepth(pixel);
        albedo[pixel] = guides.albedo(pixel);
    }
};

Image developed(Device& device, const Film& film, const RaytraceSettings& settings, bool withLinear)
{
    const size_t count = film.light.size();
    const auto samples = static_cast<float>(film.samples);
    Image image{static_cast<int>(film.size.x), static_cast<int>(film.size.y), device.allocate<Rgba8>(count),
                device.allocate<Vec4>(withLinear ? count : 0), static_cast<int>(film.samples)};
    const bool transparent = settings.hasBackground(NamedBackground::Transparent);
    if (settings.output == PictureOutput::Color) {
        const auto* color = std::get_if<DVec3>(&settings.background);
        forEach(device, "develop image", count,
                DevelopColor{device.read(film.light).data(), film.size, samples,
                             static_cast<float>(std::exp2(settings.exposure)), settings.toneMapping, transparent,
                             color != nullptr ? Vec3(*color) : backdropTop(),
                             color != nullptr ? Vec3(*color) : backdropBottom(), image.pixels.writable().data(),
                             image.linear.writable().data()});
        return image;
    }
    const Guides guides{device.read(film.albedo).data(), device.read(film.normalAndDepth).data(), samples};
    const auto depths = reduce(device, "find depths", 1, count, FindDepths{guides});
    forEach(device, "develop image", count,
            DevelopGuide{guides, settings.output, device.read(depths).data(), transparent,
                         image.pixels.writable().data(), image.linear.writable().data()});
    return image;
}

} // namespace

Image develop(Device& device, const Film& film, const RaytraceSettings& settings)
{
    return developed(device, film, settings, false);
}

Image developFully(Device& device, Film film, const RaytraceSettings& settings)
{
    Image image = developed(device, film, settings, true);
    forEach(device, "develop image", film.light.size(),
            AverageGuides{film.albedo.writable().data(), film.normalAndDepth.writable().data(),
                          static_cast<float>(film.samples)});
    image.albedo = std::move(film.albedo);
    image.normalAndDepth = std::move(film.normalAndDepth);
    return image;
}

} // namespace warpbench::raytrace
