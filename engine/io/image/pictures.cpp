#include "io/image/pictures.h"

#include "core/message.h"
#include "core/srgb.h"
#include "io/image/png.h"
#include "io/image/tga.h"
#include "io/support/binary.h"
#include "io/support/generated.h"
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

// Qt's own limit refuses the 16384² textures of scanners.
constexpr int mostMebibytes = 4096;

// Qt would fill in the missing rows with grey.
bool isCutOffJpeg(std::string_view bytes)
{
    if (!bytes.starts_with("\xff\xd8")) {
        return false;
    }
    // The segments before the first scan are passed over, since one may hold a thumbnail with an end of its own.
    size_t offset = 2;
    while (offset + 4 <= bytes.size() && bytes[offset] == '\xff' && bytes[offset + 1] != '\xda') {
        offset += bytes[offset + 1] == '\xff' ? 1 : 2 + load<uint16_t>(&bytes[offset + 2], true);
    }
    return bytes.find("\xff\xd9", offset) == std::string_view::npos;
}

QImage decodedByQt(std::string_view bytes, const std::string& format, bool upright)
{
    if (isCutOffJpeg(bytes)) {
        return {};
    }
    static std::once_flag once;
    std::call_once(once, [] { QImageReader::setAllocationLimit(mostMebibytes); });
    QByteArray data = QByteArray::fromRawData(bytes.begin(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, QByteArray::fromStdString(format));
    reader.setAutoTransform(upright);
    return reader.read();
}

std::string jpegOf(QImage picture)
{
    // Qt would write the screen's resolution, and the file's bytes would depend on where it was made.
    picture.setDotsPerMeterX(dotsPerMeter);
    picture.setDotsPerMeterY(dotsPerMeter);
    QBuffer buffer;
    QImageWriter writer(&buffer, "jpeg");
    writer.setQuality(95);
    if (!writer.write(picture)) {
        throw Error(phrase("the picture cannot be encoded: {}", writer.errorString().toStdString()));
    }
    return buffer.data().toStdString();
}

} // namespace

QImage decodePicture(std::string_view bytes, const std::string& extension, bool upright)
{
    const std::string format = lowerCase(extension.substr(extension.starts_with('.') ? 1 : 0));
    // TGA has no signature, and files are often named for another format than they have.
    const bool isTga = format == "tga" && !bytes.starts_with("\xff\xd8");
    QImage picture = isPng(bytes) ? decodePng(bytes, size_t{mostMebibytes} << 20)
                                  : (isTga ? decodeTga(bytes) : decodedByQt(bytes, format, upright));
    if (picture.isNull()) {
        throw Error(phrase("the picture is damaged, truncated or of an unknown kind"));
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
    return encodePng(opaque ? viewOf(image).convertToFormat(QImage::Format_RGB888) : viewOf(image));
}

Image readTexture(Reading& reading, const std::filesystem::path& owner, std::string_view reference)
{
    if (reading.progress.stop.stop_requested()) {
        throw Cancelled{};
    }
    try {
        const std::filesystem::path path = requireSideFile(owner, reference);
        return toImage(decodePicture(InputFile(reading, path).contents(), path.extension()));
    } catch (const Error& error) {
        reading.warn(phrase("the texture '{}' was not read: {}", validText(reference), error.what()));
        return {};
    }
}

Image readEmbeddedTexture(Reading& reading, const std::string& name, std::string_view bytes,
                          const std::string& extension)
{
    try {
        return toImage(decodePicture(bytes, extension));
    } catch (const Error& error) {
        reading.warn(phrase("the embedded texture {} was not read: {}", excerpt(name), error.what()));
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

Image imageOfLight(int width, int height, Array<Vec4> linear)
{
    Array<Rgba8> pixels = converted<Rgba8>(linear, [](const Vec4& light) {
        Rgba8 shown = toRgba8(255.0F * srgbOf(light));
        shown.a = toByte(255 * light.a);
        return shown;
    });
    return {width, height, std::move(pixels), std::move(linear)};
}

Data readPicture(Reading& reading)
{
    const QImage picture = decodePicture(InputFile(reading).contents(), reading.path.extension(), true);
    Image image = toImage(picture);
    if (picture.depth() == 64 || picture.format() == QImage::Format_Grayscale16) {
        const QImage deep = picture.convertToFormat(QImage::Format_RGBA64);
        const std::span levels(reinterpret_cast<const glm::u16vec4*>(deep.constBits()), image.pixels.size());
        image.linear = generated<Vec4>(levels.size(), [levels](size_t pixel) {
            const Vec4 level = Vec4(levels[pixel]) / 65535.0F;
            return Vec4(linearOf(level), level.a);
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
    std::ranges::transform(image.linear.host(), levels.begin(), [](const Vec4& light) {
        // A highlight on clear glass would be clipped away, unless alpha grows to carry it.
        const float alpha = std::min(light.a * std::max({light.r, light.g, light.b, 1.0F}), 1.0F);
        const Vec3 color = srgbOf(alpha > 0 ? Vec3(light) * (light.a / alpha) : Vec3(light));
        return glm::u16vec4(glm::round(65535.0F * glm::clamp(Vec4(color, alpha), 0.0F, 1.0F)));
    });
    if (image.linear.empty()) {
        writing.warn(phrase("the picture has only 8 bits for each channel, so the other 8 add nothing"));
    }
    writing.out.write(encodePng(deep));
}

void writeJpeg(const Data& data, Writing& writing)
{
    Image image = std::get<Image>(data);
    std::vector pixels(image.pixels.host().begin(), image.pixels.host().end());
    if (std::ranges::any_of(pixels, [](Rgba8 pixel) { return pixel.a != 255; })) {
        writing.warn(phrase("JPEG has no transparency, so the picture was laid over white"));
        for (Rgba8& pixel : pixels) {
            pixel = toRgba8(glm::mix(Vec3(255), levelsOf(pixel), static_cast<float>(pixel.a) / 255));
        }
    }
    image.pixels = Array(std::move(pixels));
    writing.out.write(jpegOf(viewOf(image).convertToFormat(QImage::Format_RGB888)));
}

} // namespace warpbench::io
