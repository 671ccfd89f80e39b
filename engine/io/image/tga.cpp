#include "io/image/tga.h"

#include "core/color.h"
#include "io/support/binary.h"

#include <QImage>

#include <span>

namespace warpbench::io {
namespace {

enum Kind : uint8_t { Paletted = 1, Color = 2, Grey = 3 };

// Of two, three or four bytes, with blue first.
Rgba8 colorOf(std::string_view bytes)
{
    const auto at = [bytes](size_t index) { return static_cast<uint8_t>(bytes[index]); };
    if (bytes.size() > 2) {
        return {at(2), at(1), at(0), bytes.size() > 3 ? at(3) : uint8_t{255}};
    }
    const auto level = [bits = load<uint16_t>(bytes.begin())](int shift) {
        return static_cast<uint8_t>(((bits >> shift) & 31) * 255 / 31);
    };
    return {level(10), level(5), level(0), 255};
}

struct Header {
    static constexpr size_t size = 18;

    explicit Header(const char* bytes)
        : noteBytes(load<uint8_t>(bytes)),
          kind(bytes[2] & ~8),
          inRuns((bytes[2] & 8) != 0),
          firstEntry(load<uint16_t>(bytes + 3)),
          entries(bytes[1] != 0 ? load<uint16_t>(bytes + 5) : 0),
          entryBytes((load<uint8_t>(bytes + 7) + 7) / 8),
          width(load<uint16_t>(bytes + 12)),
          height(load<uint16_t>(bytes + 14)),
          pixelBytes((load<uint8_t>(bytes + 16) + 7) / 8),
          fromRight((bytes[17] & 16) != 0),
          fromTop((bytes[17] & 32) != 0)
    {
    }

    bool isSound() const
    {
        const auto holdsColor = [](size_t bytes) { return bytes >= 2 && bytes <= 4; };
        const bool narrow = pixelBytes == 1 || pixelBytes == 2;
        return kind == Color ? holdsColor(pixelBytes)
                             : narrow && (kind == Grey || (kind == Paletted && holdsColor(entryBytes)));
    }

    Rgba8 pixelOf(std::string_view bytes, std::string_view palette) const
    {
        if (kind == Color) {
            return colorOf(bytes);
        }
        const auto low = static_cast<uint8_t>(bytes.front());
        const auto high = static_cast<uint8_t>(bytes.back());
        if (kind == Grey) {
            return {low, low, low, pixelBytes == 2 ? high : uint8_t{255}};
        }
        const size_t entry = low + (pixelBytes == 2 ? size_t{256} * high : 0) - firstEntry;
        return entry < entries ? colorOf(palette.substr(entry * entryBytes, entryBytes)) : Rgba8{0, 0, 0, 255};
    }

    size_t noteBytes;
    int kind;
    bool inRuns;
    size_t firstEntry, entries, entryBytes;
    int width, height;
    size_t pixelBytes;
    bool fromRight, fromTop;
};

// A run may go on into the next row. Returns whether the bytes were enough.
bool readPixels(const Header& header, std::string_view palette, std::string_view rest, std::span<Rgba8> pixels)
{
    while (!pixels.empty() && !rest.empty()) {
        const auto code = static_cast<uint8_t>(header.inRuns ? rest.front() : 0);
        rest.remove_prefix(header.inRuns ? 1 : 0);
        const size_t count = header.inRuns ? std::min<size_t>((code & 127) + 1, pixels.size()) : pixels.size();
        const size_t step = code >= 128 ? 0 : header.pixelBytes;
        const size_t used = (count - 1) * step + header.pixelBytes;
        if (used > rest.size()) {
            return false;
        }
        for (size_t index = 0; index < count; ++index) {
            pixels[index] = header.pixelOf(rest.substr(index * step, header.pixelBytes), palette);
        }
        rest.remove_prefix(used);
        pixels = pixels.subspan(count);
    }
    return pixels.empty();
}

} // namespace

QImage decodeTga(std::string_view bytes)
{
    if (bytes.size() < Header::size) {
        return {};
    }
    const Header header(bytes.begin());
    const size_t paletteAt = Header::size + header.noteBytes;
    const size_t pixelsAt = paletteAt + header.entries * header.entryBytes;
    const size_t count = static_cast<size_t>(header.width) * header.height;
    if (!header.isSound() || pixelsAt > bytes.size() || count / 128 > bytes.size()) {
        return {};
    }
    QImage picture(header.width, header.height, QImage::Format_RGBA8888);
    const std::span pixels(reinterpret_cast<Rgba8*>(picture.bits()), picture.isNull() ? 0 : count);
    if (!readPixels(header, bytes.substr(paletteAt), bytes.substr(pixelsAt), pixels)) {
        return {};
    }
    // Some programs leave an alpha that they do not use at zero.
    if (std::ranges::all_of(pixels, [](Rgba8 pixel) { return pixel.a == 0; })) {
        std::ranges::for_each(pixels, [](Rgba8& pixel) { pixel.a = 255; });
    }
    Qt::Orientations reversed;
    reversed.setFlag(Qt::Horizontal, header.fromRight).setFlag(Qt::Vertical, !header.fromTop);
    return std::move(picture).flipped(reversed);
}

} // namespace warpbench::io
