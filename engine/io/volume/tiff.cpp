#include "core/message.h"
#include "io/support/growing.h"
#include "io/support/input_file.h"
#include "io/support/message.h"
#include "io/support/scanner.h"
#include "io/volume/raw_block.h"
#include "io/volume/volume_formats.h"

#include <tiffio.h>

#include <bit>
#include <cstdarg>

namespace warpbench::io {
namespace {

// An open file whose faults become errors, and which prints nothing.
class Tiff {
public:
    explicit Tiff(const Reading& reading) : m_held(reading)
    {
        TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
        TIFFOpenOptionsSetErrorHandlerExtR(options, keepFault, &m_fault);
        TIFFOpenOptionsSetWarningHandlerExtR(options, keepFault, nullptr);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options, tmsize_t{1} << 32);
        m_file.reset(TIFFOpenExt(reading.path.c_str(), "rm", options));
        TIFFOpenOptionsFree(options);
        require(m_file != nullptr);
    }

    TIFF* get() const { return m_file.get(); }
    size_t fileSize() const { return m_held.contents().size(); }
    template <class T>
    T field(ttag_t tag, T otherwise = {}) const
    {
        TIFFGetFieldDefaulted(get(), tag, &otherwise);
        return otherwise;
    }
    bool nextPage()
    {
        const bool more = TIFFLastDirectory(get()) == 0;
        m_fault.clear();
        require(!more || TIFFReadDirectory(get()) != 0);
        return more;
    }
    void require(bool succeeded) const
    {
        if (!succeeded) {
            throw DamagedFile(phrase("the file is truncated or damaged: {}", validText(m_fault)));
        }
    }

private:
    static int keepFault(TIFF* /*file*/, void* fault, const char* /*module*/, const char* format, va_list arguments)
    {
        std::array<char, 200> text{};
        if (fault != nullptr && std::vsnprintf(text.data(), text.size(), format, arguments) > 0) {
            *static_cast<std::string*>(fault) = text.data();
        }
        return 1;
    }

    InputFile m_held;
    std::string m_fault;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_file{nullptr, TIFFClose};
};

// Samples keep their stored values: a palette's indices, and 0 or 1 for one bit.
Grid gridOfPage(const Tiff& tiff)
{
    const auto bits = tiff.field<uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const auto format = tiff.field<uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const bool real = format == SAMPLEFORMAT_IEEEFP;
    if (!std::has_single_bit(bits) || bits > 64 || (real && bits < 32) || format > SAMPLEFORMAT_VOID) {
        throw Error(phrase("samples of {} bits in format {} are not supported", bits, format));
    }
    if (tiff.field<uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR) {
        if (tiff.field<uint16_t>(TIFFTAG_COMPRESSION) != COMPRESSION_JPEG) {
            throw Error(phrase("YCbCr samples are supported only with JPEG compression"));
        }
        TIFFSetField(tiff.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    }
    const int sizeRank = std::max(std::countr_zero(bits) - 3, 0);
    const int type = real ? 6 + sizeRank : 2 * sizeRank + (format == SAMPLEFORMAT_INT && bits >= 8 ? 0 : 1);
    return {{tiff.field<uint32_t>(TIFFTAG_IMAGEWIDTH), tiff.field<uint32_t>(TIFFTAG_IMAGELENGTH), 1},
            tiff.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL),
            static_cast<ScalarType>(type)};
}

// Copies `count` values that follow each other in a row of a strip or tile to every `stride` bytes.
void copyValues(const std::byte* from, size_t count, size_t bits, std::byte* to, size_t stride)
{
    if (bits == 8 * stride) {
        std::copy_n(from, count * stride, to);
        return;
    }
    for (size_t index = 0; index < count; ++index) {
        if (bits >= 8) {
            std::copy_n(from + index * bits / 8, bits / 8, to + index * stride);
        } else {
            to[index * stride] = (from[index * bits / 8] << (index * bits % 8)) >> (8 - bits);
        }
    }
}

// A strip is a tile as wide as the page. `sampleBytes` is the distance between samples in `page`.
void readPage(const Tiff& tiff, const Grid& grid, std::byte* page, size_t sampleBytes)
{
    TIFF* file = tiff.get();
    const bool tiled = TIFFIsTiled(file) != 0;
    const auto [width, height, depth] = grid.dimensions;
    const size_t tileWidth = tiled ? tiff.field<uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const size_t tileHeight = tiled ? tiff.field<uint32_t>(TIFFTAG_TILELENGTH)
                                    : std::min<size_t>(tiff.field<uint32_t>(TIFFTAG_ROWSPERSTRIP), height);
    const size_t planes = tiff.field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? grid.components : 1;
    const size_t together = grid.components / planes;
    const size_t bits = tiff.field<uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const size_t rowBytes = divideRoundingUp(checkedProduct({tileWidth, together, bits}), 8);
    Bytes tile(checkedProduct({rowBytes, tileHeight}));
    const auto read = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    uint32_t index = 0;
    for (size_t plane = 0; plane < planes; ++plane) {
        for (size_t top = 0; top < height; top += tileHeight) {
            for (size_t left = 0; left < width; left += tileWidth) {
                const size_t rows = std::min(tileHeight, height - top);
                const size_t columns = std::min(tileWidth, width - left);
                tiff.require(std::cmp_greater_equal(
                    read(file, index++, tile.writable(), static_cast<tmsize_t>(tile.size())), rows * rowBytes));
                for (size_t row = 0; row < rows; ++row) {
                    copyValues(tile.host() + row * rowBytes, columns * together, bits,
                               page + ((top + row) * width + left) * sampleBytes + plane * sizeOf(grid.type),
                               sampleBytes / together);
                }
            }
        }
    }
}

// A number from the "key=value" lines in which ImageJ describes a stack; 0 where there is none.
double imageJValue(std::string_view description, const std::string& key)
{
    const size_t found =
        description.starts_with("ImageJ") ? description.find("\n" + key + "=") : std::string_view::npos;
    double value = 0;
    if (found != std::string_view::npos) {
        parseNumber(description.begin() + found + key.size() + 2, description.end(), value);
    }
    return value > 0 && value < 1e9 ? value : 0;
}

} // namespace

Data readTiff(Reading& reading)
{
    Tiff tiff(reading);
    const std::string description = tiff.field<const char*>(TIFFTAG_IMAGEDESCRIPTION, "");
    const Grid page = gridOfPage(tiff);
    Grid grid = page;
    // Other programs' resolutions are those of a printer.
    if (description.starts_with("ImageJ")) {
        const DVec2 resolution(tiff.field<float>(TIFFTAG_XRESOLUTION), tiff.field<float>(TIFFTAG_YRESOLUTION));
        const DVec3 spacing(1.0 / resolution, imageJValue(description, "spacing"));
        grid.spacing = glm::mix(DVec3(1), spacing, glm::greaterThan(DVec3(resolution, spacing.z), DVec3(0)));
    }
    applyPlacement(reading.options, grid);
    // ImageJ stores channels as pages that follow each other, then slices, then frames.
    const size_t channels =
        page.components == 1 ? std::max<size_t>(static_cast<size_t>(imageJValue(description, "channels")), 1) : 1;
    const auto slices = static_cast<size_t>(imageJValue(description, "slices"));
    const bool series = slices != 0 && imageJValue(description, "frames") > 1;
    const size_t wanted = series ? slices * channels : static_cast<size_t>(imageJValue(description, "images"));
    grid.components *= channels;
    const size_t sliceBytes = grid.byteCount();
    constexpr size_t bestRatio = 1 << 15;
    if (sliceBytes / (tiff.field<uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE ? 8 : bestRatio) >
        tiff.fileSize()) {
        throw Error(
            phrase("the header promises pages of {} bytes, more than the file holds; it is truncated", sliceBytes));
    }

    GrowingBytes values;
    std::byte* slice = nullptr;
    size_t pages = 0;
    for (bool more = true; more && (!series || pages != wanted); more = tiff.nextPage()) {
        if (pages != 0 && (tiff.field<uint32_t>(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0) {
            continue;
        }
        const Grid next = gridOfPage(tiff);
        if (next.dimensions != page.dimensions || next.components != page.components || next.type != page.type) {
            throw Error(
                phrase("page {} differs from the first in size or type, so the pages are not one volume", pages + 1));
        }
        reading.progress.report(std::min(
            static_cast<double>(TIFFGetStrileOffset(tiff.get(), 0)) / static_cast<double>(tiff.fileSize()), 1.0));
        slice = pages % channels == 0 ? values.extend(sliceBytes) : slice + sizeOf(grid.type);
        readPage(tiff, page, slice, grid.components * sizeOf(grid.type));
        ++pages;
    }
    if (pages < wanted || pages % channels != 0) {
        throw Error(phrase("its description promises more than the {} pages that it lists; it is truncated, or is an "
                           "ImageJ stack over 4 GiB, which must be saved as BigTIFF",
                           pages));
    }
    if (series) {
        reading.warn(phrase("it holds a series of volumes, and only the first was read"));
    }
    grid.dimensions[2] = pages / channels;
    return toVolume(grid, values.take());
}

} // namespace warpbench::io
