#include "io/image/png.h"

#include "core/message.h"
#include "io/support/binary.h"
#include "io/support/pipeline.h"

#include <QImage>
#include <QScopeGuard>
#include <QtEndian>

#include <png.h>
#define ZLIB_CONST
#include <zlib.h>

#include <utility>

namespace warpbench::io {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";

void takeBytes(png_structp png, png_bytep destination, size_t size)
{
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (size > rest.size()) {
        png_error(png, "truncated");
    }
    std::memcpy(destination, rest.data(), size);
    rest.remove_prefix(size);
}

// Asks libpng for rows in the format that it returns.
QImage::Format chooseFormat(png_structp png, png_infop header)
{
    const int type = png_get_color_type(png, header);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_packing(png);
        return QImage::Format_Indexed8;
    }
    const bool deep = png_get_bit_depth(png, header) == 16;
    const bool hasAlpha = (type & PNG_COLOR_MASK_ALPHA) != 0 || png_get_valid(png, header, PNG_INFO_tRNS) != 0;
    png_set_expand(png);
    png_set_swap(png);
    if (type == PNG_COLOR_TYPE_GRAY && !hasAlpha) {
        return deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8;
    }
    png_set_gray_to_rgb(png);
    if (hasAlpha) {
        return deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888;
    }
    png_set_filler(png, 0xFFFF, PNG_FILLER_AFTER);
    return deep ? QImage::Format_RGBX64 : QImage::Format_RGBX8888;
}

// All 256 entries, since a damaged file's pixels may point past its palette.
QList<QRgb> paletteOf(png_structp png, png_infop header)
{
    png_colorp colors = nullptr;
    png_bytep opacities = nullptr;
    int colorCount = 0;
    int opacityCount = 0;
    png_get_PLTE(png, header, &colors, &colorCount);
    png_get_tRNS(png, header, &opacities, &opacityCount, nullptr);
    QList<QRgb> palette(PNG_MAX_PALETTE_LENGTH, qRgb(0, 0, 0));
    for (int index = 0; index < colorCount; ++index) {
        const png_color& color = colors[index];
        palette[index] = qRgba(color.red, color.green, color.blue, index < opacityCount ? opacities[index] : 255);
    }
    return palette;
}

// libpng jumps back here from an error, so nothing with a destructor may be alive during a call that can fail.
bool readInto(QImage& picture, png_structp png, png_infop header, size_t mostBytes)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_read_info(png, header);
    const QImage::Format format = chooseFormat(png, header);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, header);
    const auto height = static_cast<int>(png_get_image_height(png, header));
    if (png_get_rowbytes(png, header) * height > mostBytes) {
        return false;
    }
    picture = QImage(static_cast<int>(png_get_image_width(png, header)), height, format);
    if (format == QImage::Format_Indexed8) {
        picture.setColorTable(paletteOf(png, header));
    }
    for (int pass = 0; pass < passes; ++pass) {
        for (int row = 0; row < picture.height(); ++row) {
            png_read_row(png, picture.scanLine(row), nullptr);
        }
    }
    png_read_end(png, nullptr);
    return true;
}

std::string numberBytes(uLong number)
{
    std::string bytes;
    appendBytes(bytes, qToBigEndian(static_cast<uint32_t>(number)));
    return bytes;
}

std::string chunk(const char* name, const std::string& content)
{
    const std::string named = name + content;
    return numberBytes(content.size()) + named +
           numberBytes(crc32_z(0, reinterpret_cast<const Bytef*>(named.data()), named.size()));
}

// Each byte less that of the pixel to its left, which suits drawn pictures as well as any of PNG's filters.
std::vector<Bytef> filteredRows(const QImage& picture, int first, int count)
{
    const size_t pixelBytes = picture.depth() / 8;
    const size_t rowBytes = pixelBytes * picture.width();
    std::vector<Bytef> bytes((1 + rowBytes) * count);
    for (int row = 0; row < count; ++row) {
        const uchar* from = picture.constScanLine(first + row);
        Bytef* to = &bytes[(1 + rowBytes) * row];
        *to++ = PNG_FILTER_VALUE_SUB;
        std::copy_n(from, pixelBytes, to);
        std::transform(from + pixelBytes, from + rowBytes, from, to + pixelBytes, std::minus());
        if (picture.depth() == 64) {
            qToBigEndian<uint16_t>(to, static_cast<qsizetype>(rowBytes / 2), to);
        }
    }
    return bytes;
}

// A part of a deflate stream that ends on a whole byte and refers to no other, so that parts can be joined.
std::string deflatedPart(std::span<const Bytef> bytes, bool last)
{
    // The default of 6 takes over twice the time for a file that is a twelfth smaller.
    constexpr int level = 4;
    constexpr int memoryLevel = 8;
    constexpr size_t flushBytes = 16;
    z_stream stream{};
    if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_FILTERED) != Z_OK) {
        throw std::bad_alloc();
    }
    const QScopeGuard end([&stream] { deflateEnd(&stream); });
    std::string part(deflateBound(&stream, bytes.size()) + flushBytes, '\0');
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(part.data());
    stream.avail_out = static_cast<uInt>(part.size());
    deflate(&stream, last ? Z_FINISH : Z_SYNC_FLUSH);
    part.resize(stream.total_out);
    return part;
}

std::string headerOf(const QImage& picture)
{
    const char bits = picture.depth() == 64 ? 16 : 8;
    const char type = picture.hasAlphaChannel() ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB;
    return std::string(signature) +
           chunk("IHDR",
                 numberBytes(picture.width()) + numberBytes(picture.height()) + std::string{bits, type, 0, 0, 0}) +
           chunk("pHYs", numberBytes(dotsPerMeter) + numberBytes(dotsPerMeter) + char{PNG_RESOLUTION_METER});
}

} // namespace

bool isPng(std::string_view bytes)
{
    return bytes.starts_with(signature);
}

QImage decodePng(std::string_view bytes, size_t mostBytes)
{
    const auto fail = [](png_structp png, png_const_charp) { png_longjmp(png, 1); };
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, [](png_structp, png_const_charp) {});
    png_infop header = png_create_info_struct(png);
    const QScopeGuard end([&] { png_destroy_read_struct(&png, &header, nullptr); });
    if (header == nullptr) {
        throw std::bad_alloc();
    }
    png_set_read_fn(png, &bytes, takeBytes);
    QImage picture;
    return readInto(picture, png, header, mostBytes) ? picture : QImage();
}

// libpng compresses on one thread, which would be most of the time of exporting a picture or an animation.
std::string encodePng(const QImage& picture)
{
    if (picture.isNull()) {
        throw Error(phrase("the picture has no pixels"));
    }
    const std::string zlibHeader = "\x78\x5e";
    std::string file = headerOf(picture) + chunk("IDAT", zlibHeader);
    const auto rowsPerPart = static_cast<int>(blockBytes / picture.bytesPerLine() + 1);
    uLong checksum = adler32(0, nullptr, 0);
    int taken = 0;
    runInOrder([&]() -> Work {
        if (taken == picture.height()) {
            return {};
        }
        const int first = std::exchange(taken, std::min(taken + rowsPerPart, picture.height()));
        return [&, first, end = taken]() -> Completion {
            const std::vector<Bytef> rows = filteredRows(picture, first, end - first);
            return [&, part = chunk("IDAT", deflatedPart(rows, end == picture.height())),
                    sum = adler32_z(1, rows.data(), rows.size()), size = std::ssize(rows)] {
                file += part;
                checksum = adler32_combine(checksum, sum, size);
            };
        };
    });
    return file + chunk("IDAT", numberBytes(checksum)) + chunk("IEND", {});
}

} // namespace warpbench::io
