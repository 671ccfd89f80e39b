#include "raytrace/denoise.h"

#include "core/error.h"
#include "core/message.h"
#include "device/parallel.h"

#include <OpenImageDenoise/oidn.hpp>

namespace warpbench::raytrace {
namespace {

class Denoiser {
public:
    explicit Denoiser(const Film& film)
        : m_size(film.size),
          m_albedo(meansOf(film.albedo, film.samples)),
          m_normals(meansOf(film.normalAndDepth, film.samples)),
          m_device(oidn::newDevice(oidn::DeviceType::CPU))
    {
        m_device.set("setAffinity", false);
        m_device.set("numThreads", static_cast<int>(hostThreads()));
        m_device.commit();
        check();
    }

    static Array<Vec4> meansOf(const Array<Vec4>& sums, uint32_t samples)
    {
        Array<Vec4> means(sums.size());
        sums.bytes().copyToHost(0, std::as_writable_bytes(means.writable()));
        for (Vec4& mean : means.writable()) {
            mean /= static_cast<float>(samples);
        }
        return means;
    }

    std::span<const Vec4> albedo() const { return m_albedo.host(); }

    // In place: three channels of light, or one from 0 to 1.
    void clean(float* firstChannel, oidn::Format format, const Progress& progress)
    {
        oidn::FilterRef filter = m_device.newFilter("RT");
        const auto give = [&](const char* name, float* first, oidn::Format layout) {
            filter.setImage(name, first, layout, m_size.x, m_size.y, 0, sizeof(Vec4));
        };
        give("color", firstChannel, format);
        give("output", firstChannel, format);
        give("albedo", &m_albedo.writable().front().x, oidn::Format::Float3);
        give("normal", &m_normals.writable().front().x, oidn::Format::Float3);
        filter.set("hdr", format == oidn::Format::Float3);
        filter.set("maxMemoryMB", 1024);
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

    glm::uvec2 m_size;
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
    Array<Vec4> light = Denoiser::meansOf(film.light, film.samples);
    const std::span<Vec4> pixels = light.writable();
    Denoiser denoiser(film);
    denoiser.clean(&pixels.front().x, oidn::Format::Float3, progress.part(0, coverageIsNoisy ? 0.5 : 1));
    if (coverageIsNoisy) {
        denoiser.clean(&pixels.front().w, oidn::Format::Float, progress.part(0.5, 1));
    }
    const std::span<const Vec4> met = denoiser.albedo();
    const auto samples = static_cast<float>(film.samples);
    for (size_t pixel = 0; pixel < pixels.size(); ++pixel) {
        const bool isBackground = met[pixel].w == 0 && (!coverageIsNoisy || Vec3(noisy[pixel]) == Vec3(0));
        pixels[pixel] = {isBackground ? Vec3(noisy[pixel]) : samples * Vec3(pixels[pixel]),
                         coverageIsNoisy ? samples * snapped(pixels[pixel].w) : noisy[pixel].w};
    }
    return light;
}

} // namespace warpbench::raytrace
