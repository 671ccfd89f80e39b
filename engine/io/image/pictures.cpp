#include "io/image/pictures.h"

#include "io/support/input_file.h"
#include "io/support/message.h"
#include "io/support/paths.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>

#include <mutex>

namespace warpbench::io {
namespace {

// It shares the image's pixels.
QImage viewOf(const Image& image)
{
    return {reinterpret_cast<const uchar*>(image.pixels.host().data()), image.width, image.height,
            QImage::Format_RGBA8888};
}

std::string encoded(const QImage& picture, const char* format, int quality = -1)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(quality);
    if (!writer.write(picture)) {
        throw Error("the picture cannot be encoded: " + writer.errorString().toStdString());
    }
    return buffer.data().toStdString();
}

// The finer of two values for a channel, provided that it is the same colour.
std::optional<uint16_t> refined(uint8_t level, float fraction)
{
    const float clamped = fraction > 0 ? std::min(fraction, 1.0F) : 0;
    return std::abs(255 * clamped - static_cast<float>(level)) <= 1
               ? std::optional<uint16_t>(std::lround(65535 * clamped))
               : std::nullopt;
}

} // namespace

float encodeSrgb(float light)
{
    return light <= 0.0031308F ? 12.92F * light : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
}

float decodeSrgb(float level)
{
    return level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
}

QImage decodePicture(std::string_view bytes, const std::string& extension)
{
    // Qt's own limit refuses the 16384² textures of scanners.
    static std::once_flag once;
    std::call_once(once, [] { QImageReader::setAllocationLimit(4096); });
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, QByteArray::fromStdString(extension.substr(extension.starts_with('.') ? 1 : 0)));
    QImage picture = reader.read();
    if (picture.isNull()) {
        throw Error("the picture is damaged, truncated or of an unknown kind");
    }
    return picture;
}

Image toImage(const QImage& picture)
{
    const auto count = static_cast<size_t>(picture.width()) * picture.height();
    const auto pixels = std::make_shared<QImage>(picture.convertToFormat(QImage::Format_RGBA8888));
    Image image{picture.width(), picture.height(),
                Array<Rgba8>(Bytes(std::shared_ptr<void>(pixels, pixels->bits()), count * sizeof(Rgba8)))};
    return image;
}

std::string pngOf(const Image& image)
{
    const bool opaque = std::ranges::all_of(image.pixels.host(), [](Rgba8 pixel) { return pixel.a == 255; });
    return encoded(opaque ? viewOf(image).convertToFormat(QImage::Format_RGB888) : viewOf(image), "png");
}

Image readTexture(Reading& reading, const std::filesystem::path& owner, std::string_view reference)
{
    if (reading.progress.stop.stop_requested()) {
        throw Cancelled{};
    }
    try {
        const auto path = findSideFile(owner, reference);
        if (!path) {
            throw Error(reference.find("://") == std::string_view::npos ? "it is missing" : "it is not a local file");
        }
        return toImage(decodePicture(InputFile(*path).contents(), lowerCase(path->extension().string())));
    } catch (const Error& error) {
        reading.warn(formatted("the texture '{}' was not read: {}", validText(reference), error.what()));
        return {};
    }
}

void setTexture(Material& material, Image texture)
{
    if (!texture.pixels.empty()) {
        material.color = Vec3(1);
        material.texture = std::move(texture);
    }
}

Data readPicture(Reading& reading)
{
    const QImage picture =
        decodePicture(InputFile(reading.path).contents(), lowerCase(reading.path.extension().string()));
    Image image = toImage(picture);
    if (picture.depth() == 64 || picture.format() == QImage::Format_Grayscale16) {
        const QImage deep = picture.convertToFormat(QImage::Format_RGBA64);
        const std::span levels(reinterpret_cast<const glm::u16vec4*>(deep.constBits()), image.pixels.size());
        image.linear = Array<Vec4>(levels.size());
        std::ranges::transform(levels, image.linear.writable().begin(), [](const glm::u16vec4& pixel) {
            const Vec4 level = Vec4(pixel) / 65535.0F;
            return Vec4(decodeSrgb(level.r), decodeSrgb(level.g), decodeSrgb(level.b), level.a);
        });
    }
    return image;
}

void writePng(const Data& data, Writing& writing)
{
    writing.out.write(pngOf(std::get<Image>(data)));
}

void writeDeepPng(const Data& data, Writing& writing)
{
    const auto& image = std::get<Image>(data);
    QImage deep = viewOf(image).convertToFormat(QImage::Format_RGBA64);
    const std::span levels(reinterpret_cast<glm::u16vec4*>(deep.bits()), image.pixels.size());
    const std::span<const Rgba8> pixels = image.pixels.host();
    const std::span<const Vec4> linear = image.linear.host();
    bool deepened = !linear.empty();
    for (size_t i = 0; i < linear.size(); ++i) {
        const std::array shown = {pixels[i].r, pixels[i].g, pixels[i].b, pixels[i].a};
        for (int channel = 0; channel < 4; ++channel) {
            const auto level = refined(shown[channel], channel < 3 ? encodeSrgb(linear[i][channel]) : linear[i].a);
            levels[i][channel] = level.value_or(levels[i][channel]);
            deepened = deepened && level;
        }
    }
    if (!deepened) {
        writing.warn("the picture as it is shown has only 8 bits for each channel, so the other 8 add nothing");
    }
    writing.out.write(encoded(deep, "png"));
}

void writeJpeg(const Data& data, Writing& writing)
{
    Image image = std::get<Image>(data);
    std::vector pixels(image.pixels.host().begin(), image.pixels.host().end());
    if (std::ranges::any_of(pixels, [](Rgba8 pixel) { return pixel.a != 255; })) {
        writing.warn("JPEG has no transparency, so the picture was laid over white");
        for (Rgba8& pixel : pixels) {
            pixel = toRgba8(glm::mix(Vec3(255), levelsOf(pixel), static_cast<float>(pixel.a) / 255));
        }
    }
    image.pixels = Array(std::move(pixels));
    writing.out.write(encoded(viewOf(image).convertToFormat(QImage::Format_RGB888), "jpeg", 95));
}

} // namespace warpbench::io
