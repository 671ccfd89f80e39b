#include "core/message.h"
#include "device/parallel.h"
#include "io/image/pictures.h"
#include "io/support/input_file.h"
#include "raytrace/srgb.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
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

} // namespace

Data readExr(Reading& reading)
{
    const InputFile held(reading);
    giveThreads();
    // Faults come as exceptions too, so the library need not print them.
    const auto silence = [](exr_const_context_t, exr_result_t, const char*) {};
    Imf::InputFile file(reading.path.c_str(),
                        Imf::ContextInitializer().setErrorHandler(silence).disableChunkReconstruction(true));
    const Imath::Box2i window = file.header().dataWindow();
    const int64_t width = int64_t{window.max.x} - window.min.x + 1;
    const int64_t height = int64_t{window.max.y} - window.min.y + 1;
    constexpr int64_t longestSide = 1 << 16;
    if (!file.isComplete() || std::max(width, height) > longestSide ||
        static_cast<size_t>(width * height) >> 16 > held.contents().size()) {
        throw Error(
            phrase("the header promises {} × {} pixels, more than the file holds; it is truncated", width, height));
    }
    const Imf::ChannelList& channels = file.header().channels();
    const bool grey = channels.findChannel("R") == nullptr;
    if (grey && (channels.findChannel("Y") == nullptr || channels.findChannel("RY") != nullptr)) {
        throw Error(phrase("the picture has neither R, G and B channels nor a plain Y"));
    }
    Array<Vec4> linear(static_cast<size_t>(width * height));
    Imf::FrameBuffer frame;
    addChannels(frame, {grey ? "Y" : "R", "G", "B", "A"}, linear.writable().data(), window);
    file.setFrameBuffer(frame);
    for (int row = 0; row < height; row += rowsPerStep) {
        reading.progress.report(row / static_cast<double>(height));
        file.readPixels(window.min.y + row, std::min(window.min.y + row + rowsPerStep - 1, window.max.y));
    }
    // EXR's colours are multiplied by alpha.
    for (Vec4& pixel : linear.writable()) {
        const Vec3 color = (grey ? Vec3(pixel.r) : Vec3(pixel)) / (pixel.a > 0 ? pixel.a : 1);
        pixel = Vec4(glm::mix(glm::min(color, std::numeric_limits<float>::max()), Vec3(0), glm::isnan(color)), pixel.a);
    }
    return imageOfLight(static_cast<int>(width), static_cast<int>(height), std::move(linear));
}

void writeExr(const Data& data, Writing& writing)
{
    const auto& image = std::get<Image>(data);
    std::vector pixels(image.linear.host().begin(), image.linear.host().end());
    if (pixels.empty()) {
        for (const Rgba8 pixel : image.pixels.host()) {
            pixels.emplace_back(raytrace::linearOf(levelsOf(pixel) / 255.0F), pixel.a / 255.0);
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
