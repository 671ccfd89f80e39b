#include "raytrace/denoise.h"

#include "core/error.h"
#include "core/message.h"
#include "device/parallel.h"

#include <OpenImageDenoise/oidn.hpp>

namespace warpbench::raytrace {
namespace {

constexpr size_t pixelsPerTask = 1 << 16;

Array<Vec4> meansOf(const Array<Vec4>& sums, uint32_t samples)
{
    Array<Vec4> means(sums.size());
    const std::span<Vec4> pixels = means.writable();
    sums.bytes().copyToHost(0, std::as_writable_bytes(pixels));
    parallelFor(pixels.size(), pixelsPerTask, [=](size_t begin, size_t end) {
        for (Vec4& mean : pixels.subspan(begin, end - begin)) {
            mean /= static_cast<float>(samples);
        }
    });
    return means;
}

struct Region {
    glm::ivec2 corner;
    glm::ivec2 size;
};

// The noisy pixels, with all that the filter looks at from them; none where no pixel is noisy.
template <class IsNoisy>
std::optional<Region> regionAround(const glm::ivec2& size, const IsNoisy& isNoisy)
{
    glm::ivec2 low = size;
    glm::ivec2 high(-1);
    size_t pixel = 0;
    for (glm::ivec2 place(0); place.y < size.y; ++place.y) {
        for (place.x = 0; place.x < size.x; ++place.x) {
            if (isNoisy(pixel++)) {
                low = glm::min(low, place);
                high = glm::max(high, place);
            }
        }
    }
    // As the library overlaps and aligns its own tiles.
    constexpr int reach = 96;
    constexpr int alignment = 16;
    low = glm::max(low - reach, 0) / alignment * alignment;
    return high.x < 0 ? std::nullopt : std::optional(Region{low, glm::min(high + 1 + reach, size) - low});
}

class Denoiser {
public:
    Denoiser(const Film& film, Array<Vec4> albedo, const Region& region)
        : m_rowLength(film.size.x),
          m_region(region),
          m_albedo(std::move(albedo)),
          m_normals(meansOf(film.normalAndDepth, film.samples)),
          m_device(oidn::newDevice(oidn::DeviceType::CPU))
    {
        m_device.set("setAffinity", false);
        m_device.set("numThreads", static_cast<int>(hostThreads()));
        m_device.commit();
        check();
    }

    // In place: three channels of light, or one from 0 to 1.
    void clean(float* firstChannel, oidn::Format format, const Progress& progress)
    {
        oidn::FilterRef filter = m_device.newFilter("RT");
        const auto give = [&](const char* name, float* first, oidn::Format layout) {
            const size_t skipped = m_region.corner.y * m_rowLength + m_region.corner.x;
            filter.setImage(name, first, layout, m_region.size.x, m_region.size.y, skipped * sizeof(Vec4), sizeof(Vec4),
                            m_rowLength * sizeof(Vec4));
        };
        give("color", firstChannel, format);
        give("output", firstChannel, format);
        give("albedo", &m_albedo.writable().front().x, oidn::Format::Float3);
        give("normal", &m_normals.writable().front().x, oidn::Format::Float3);
        filter.set("hdr", format == oidn::Format::Float3);
        // The library works in overlapping tiles that fit this. At 8K the overlap adds a fifth, and with 1 GB two
        // fifths.
        constexpr int pixelsPerMegabyte = 16'000;
        filter.set("maxMemoryMB", std::max(1024, m_region.size.x * m_region.size.y / pixelsPerMegabyte));
        // An exception must not pass through the library, so the report is made again once it has returned.
        filter.setProgressMonitorFunction(
            [](void* context, double fraction) {
                try {
                    static_cast<const Progress*>(context)->report(fraction);
                    return true;
                } catch (const Cancelled&) {
                    return false;
                }
            },
            const_cast<Progress*>(&progress));
        filter.commit();
        filter.execute();
        progress.report(1);
        check();
    }

private:
    void check()
    {
        if (const char* message = nullptr; m_device.getError(message) != oidn::Error::None) {
            throw Error(phrase("Open Image Denoise failed: {}; denoise can be set to off", message));
        }
    }

    size_t m_rowLength;
    Region m_region;
    Array<Vec4> m_albedo;
    Array<Vec4> m_normals;
    oidn::DeviceRef m_device;
};

// The filter leaves a haze of a few thousandths on what was wholly clear or wholly covered.
float snapped(float coverage)
{
    constexpr float haze = 0.004F;
    return std::clamp((coverage - haze) / (1 - 2 * haze), 0.0F, 1.0F);
}

} // namespace

Array<Vec4> denoised(Device& device, const Film& film, bool coverageIsNoisy, const Progress& progress)
{
    const KernelTimer timer(device, "denoise");
    // Once the light is mirrored on the host, its means are taken from there.
    const std::span<const Vec4> noisy = film.light.host();
    const Array<Vec4> albedo = meansOf(film.albedo, film.samples);
    const auto isNoisy = [=, met = albedo.host()](size_t pixel) {
        return met[pixel].w > 0 || (coverageIsNoisy && noisy[pixel] != Vec4(0));
    };
    const std::optional<Region> region = regionAround(film.size, isNoisy);
    if (!region) {
        return film.light;
    }

    Array<Vec4> light = meansOf(film.light, film.samples);
    const std::span<Vec4> pixels = light.writable();
    Denoiser denoiser(film, albedo, *region);
    denoiser.clean(&pixels.front().x, oidn::Format::Float3, progress.part(0, coverageIsNoisy ? 0.5 : 1));
    if (coverageIsNoisy) {
        denoiser.clean(&pixels.front().w, oidn::Format::Float, progress.part(0.5, 1));
    }
    const auto samples = static_cast<float>(film.samples);
    parallelFor(pixels.size(), pixelsPerTask, [=, met = albedo.host()](size_t begin, size_t end) {
        for (size_t pixel = begin; pixel < end; ++pixel) {
            const bool isBackground = met[pixel].w == 0 && (!coverageIsNoisy || Vec3(noisy[pixel]) == Vec3(0));
            pixels[pixel] = {isBackground ? Vec3(noisy[pixel]) : samples * Vec3(pixels[pixel]),
                             coverageIsNoisy ? samples * snapped(pixels[pixel].w) : noisy[pixel].w};
        }
    });
    return light;
}

} // namespace warpbench::raytrace
