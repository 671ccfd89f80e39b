#include "core/message.h"
#include "core/srgb.h"
#include "device/parallel.h"
#include "io/image/pictures.h"
#include "io/support/generated.h"
#include "io/support/input_file.h"

#include <ImfChannelList.h>
#include <ImfChromaticities.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>
#include <ImfThreading.h>

#include <mutex>

namespace warpbench::io {
namespace {

using ChannelNames = std::array<const char*, 4>;

constexpr int rowsPerStep = 256;

// The library has none until it is given some.
void giveThreads()
{
    static std::once_flag once;
    std::call_once(once, [] { Imf::setGlobalThreadCount(static_cast<int>(hostThreads())); });
}

// A name may be null for a component that is left out. One that a file lacks reads as 0, or the last as 1.
void addChannels(Imf::FrameBuffer& frame, const ChannelNames& names, const Vec4* pixels, const Imath::Box2i& window)
{
    const size_t rowBytes = sizeof(Vec4) * (window.size().x + 1);
    for (int channel = 0; channel < 4 && pixels != nullptr; ++channel) {
        if (names[channel] != nullptr) {
            frame.insert(names[channel], Imf::Slice::Make(Imf::FLOAT, &(*pixels)[channel], window, sizeof(Vec4),
                                                          rowBytes, 1, 1, channel == 3 ? 1 : 0));
        }
    }
}

// The start of the colour channels' names. Renderers that write many layers may leave none without one.
std::optional<std::string> colorLayerOf(const Imf::ChannelList& channels)
{
    std::optional<std::string> layer;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        const std::string name = channel.name();
        if (name == "R" || name == "Y") {
            return "";
        }
        if (name.ends_with(".R") && (!layer || name.ends_with("Combined.R"))) {
            layer = name.substr(0, name.size() - 1);
        }
    }
    return layer;
}

// Luminance with chroma at a lower resolution, which the library puts together only as halves.
Array<Vec4> lightOfChroma(const Reading& reading, const Imath::Box2i& window, size_t width, size_t height)
{
    Imf::RgbaInputFile file(reading.path.c_str());
    Array<Imf::Rgba> halves(width * height);
    file.setFrameBuffer(Imf::ComputeBasePointer(halves.writable().data(), window), 1, width);
    file.readPixels(window.min.y, window.max.y);
    return converted<Vec4>(halves, [](const Imf::Rgba& pixel) { return Vec4(pixel.r, pixel.g, pixel.b, pixel.a); });
}

// From the file's primaries to sRGB's, with white kept white.
Imath::M44f toSrgbPrimaries(const Imf::Header& header)
{
    const Imf::Chromaticities srgb;
    if (!Imf::hasChromaticities(header) || Imf::chromaticities(header) == srgb) {
        return {};
    }
    const Imf::Chromaticities& given = Imf::chromaticities(header);
    return Imf::RGBtoXYZ(given, 1) * Imf::XYZtoRGB({srgb.red, srgb.green, srgb.blue, given.white}, 1);
}

Image shownImage(const Array<Vec4>& stored, const Imf::Header& header, bool grey)
{
    // The picture is the display window, of which the stored pixels may be a part, or more.
    const Imath::Box2i& shown = header.displayWindow();
    const Imath::Box2i& window = header.dataWindow();
    const Imath::V2i size = shown.size() + Imath::V2i(1);
    const auto lightAt = [&, from = stored.host(), primaries = toSrgbPrimaries(header)](size_t index) {
        const Imath::V2i at =
            shown.min + Imath::V2i(static_cast<int>(index % size.x), static_cast<int>(index / size.x));
        if (!window.intersects(at)) {
            return Vec4(0);
        }
        const Vec4 pixel = from[static_cast<size_t>(at.y - window.min.y) * (window.size().x + 1) + at.x - window.min.x];
        const auto finite = [](const Vec3& light) {
            constexpr float most = std::numeric_limits<float>::max();
            return glm::mix(glm::clamp(light, -most, most), Vec3(0), glm::isnan(light));
        };
        // EXR's colours are multiplied by alpha.
        const Vec3 given = finite((grey ? Vec3(pixel.r) : Vec3(pixel)) / (pixel.a > 0 ? pixel.a : 1));
        const Imath::V3f color = Imath::V3f(given.r, given.g, given.b) * primaries;
        return Vec4(finite({color.x, color.y, color.z}), pixel.a);
    };
    return imageOfLight(size.x, size.y, generated<Vec4>(static_cast<size_t>(size.x) * size.y, lightAt));
}

} // namespace

Data readExr(Reading& reading)
{
    const InputFile held(reading);
    giveThreads();
    // Faults come as exceptions too, so the library need not print them.
    const auto silence = [](exr_const_context_t, exr_result_t, const char*) {};
    Imf::InputFile file(reading.path.c_str(),
                        Imf::ContextInitializer().setErrorHandler(silence).disableChunkReconstruction(true));
    for (const Imath::Box2i& box : {file.header().dataWindow(), file.header().displayWindow()}) {
        const int64_t width = int64_t{box.max.x} - box.min.x + 1;
        const int64_t height = int64_t{box.max.y} - box.min.y + 1;
        constexpr int64_t longestSide = 1 << 16;
        if (!file.isComplete() || std::max(width, height) > longestSide ||
            static_cast<size_t>(width * height) >> 16 > held.contents().size()) {
            throw Error(
                phrase("the header promises {} × {} pixels, more than the file holds; it is truncated", width, height));
        }
    }
    const Imath::Box2i window = file.header().dataWindow();
    const Imath::V2i size = window.size() + Imath::V2i(1);
    const Imf::ChannelList& channels = file.header().channels();
    const std::optional<std::string> layer = colorLayerOf(channels);
    if (!layer) {
        throw Error(phrase("the picture has neither R, G and B channels nor a plain Y"));
    }
    const bool grey = channels.findChannel(*layer + "R") == nullptr;
    if (grey && channels.findChannel("RY") != nullptr) {
        return shownImage(lightOfChroma(reading, window, size.x, size.y), file.header(), false);
    }
    Array<Vec4> stored(static_cast<size_t>(size.x) * size.y);
    const std::array names = {*layer + (grey ? "Y" : "R"), *layer + "G", *layer + "B", *layer + "A"};
    Imf::FrameBuffer frame;
    addChannels(frame, {names[0].c_str(), names[1].c_str(), names[2].c_str(), names[3].c_str()},
                stored.writable().data(), window);
    file.setFrameBuffer(frame);
    for (int row = 0; row < size.y; row += rowsPerStep) {
        reading.progress.report(row / static_cast<double>(size.y));
        file.readPixels(window.min.y + row, std::min(window.min.y + row + rowsPerStep - 1, window.max.y));
    }
    return shownImage(stored, file.header(), grey);
}

void writeExr(const Data& data, Writing& writing)
{
    const auto& image = std::get<Image>(data);
    std::vector pixels(image.linear.host().begin(), image.linear.host().end());
    if (pixels.empty()) {
        for (const Rgba8 pixel : image.pixels.host()) {
            pixels.emplace_back(linearOf(levelsOf(pixel) / 255.0F), pixel.a / 255.0);
        }
    }
    if (pixels.empty()) {
        throw Error(phrase("the picture has no pixels"));
    }
    for (Vec4& pixel : pixels) {
        pixel = Vec4(Vec3(pixel) * pixel.a, pixel.a);
    }
    Imf::Header header(image.width, image.height);
    Imf::FrameBuffer frame;
    addChannels(frame, {"R", "G", "B", "A"}, pixels.data(), header.dataWindow());
    addChannels(frame, {"albedo.R", "albedo.G", "albedo.B", nullptr}, image.albedo.host().data(), header.dataWindow());
    addChannels(frame, {"normal.X", "normal.Y", "normal.Z", "Z"}, image.normalAndDepth.host().data(),
                header.dataWindow());
    for (auto slice = frame.begin(); slice != frame.end(); ++slice) {
        header.channels().insert(slice.name(), Imf::Channel(Imf::FLOAT));
    }
    giveThreads();
    Imf::StdOSStream stream;
    {
        // It completes the stream as it closes.
        Imf::OutputFile file(stream, header);
        file.setFrameBuffer(frame);
        for (int row = 0; row < image.height; row += rowsPerStep) {
            writing.progress.report(row / static_cast<double>(image.height));
            file.writePixels(std::min(rowsPerStep, image.height - row));
        }
    }
    writing.out.write(stream.str());
}

} // namespace warpbench::io
