#include "core/message.h"
#include "io/image/pictures.h"
#include "io/support/message.h"
#include "io/support/scanner.h"

#include <cmath>

namespace warpbench::io {
namespace {

// Three mantissas and the exponent that they share.
using Rgbe = std::array<uint8_t, 4>;

class RowDecoder {
public:
    RowDecoder(const InputFile& file, std::string_view bytes) : m_file(file), m_rest(bytes) {}

    const char* position() const { return m_rest.data(); }

    void decode(std::span<Rgbe> row)
    {
        const std::array marker = {'\2', '\2', static_cast<char>(row.size() >> 8), static_cast<char>(row.size())};
        if (row.size() >= 8 && row.size() < 0x8000 && m_rest.starts_with({marker.data(), marker.size()})) {
            m_rest.remove_prefix(marker.size());
            for (size_t channel = 0; channel < 4; ++channel) {
                decodeRuns(row, channel);
            }
        } else {
            std::ranges::generate(row, [this] { return Rgbe{next(), next(), next(), next()}; });
        }
    }

private:
    uint8_t next()
    {
        if (m_rest.empty()) {
            throw m_file.errorAtOffset(position(), phrase("the file ends inside a row of pixels; it is truncated"));
        }
        const auto byte = static_cast<uint8_t>(m_rest.front());
        m_rest.remove_prefix(1);
        return byte;
    }

    void decodeRuns(std::span<Rgbe> row, size_t channel)
    {
        while (!row.empty()) {
            const uint8_t code = next();
            const bool repeats = code > 128;
            const size_t count = repeats ? code - 128 : code;
            if (count == 0 || count > row.size()) {
                throw m_file.errorAtOffset(position(),
                                           phrase("a run of pixels does not fit its row; the file is damaged"));
            }
            const uint8_t repeated = repeats ? next() : 0;
            for (Rgbe& pixel : row.first(count)) {
                pixel[channel] = repeats ? repeated : next();
            }
            row = row.subspan(count);
        }
    }

    const InputFile& m_file;
    std::string_view m_rest;
};

} // namespace

Data readRadiance(Reading& reading)
{
    InputFile file(reading);
    Scanner scanner(file);
    if (!file.contents().starts_with("#?")) {
        scanner.fail(
            phrase("the file does not start with '#?', so it is no Radiance picture, and no .img file lies beside it"));
    }
    for (std::string_view line; !(line = scanner.restOfLine()).empty(); scanner.nextLine()) {
        if (line.starts_with("FORMAT=") && !line.ends_with("rgbe")) {
            scanner.fail(phrase("{} is not supported", excerpt(line)));
        }
    }
    scanner.nextLine();
    const std::string_view rowOrder = scanner.word();
    const size_t height = scanner.number<uint16_t>();
    const std::string_view columnOrder = scanner.word();
    const size_t width = scanner.number<uint16_t>();
    if ((rowOrder != "-Y" && rowOrder != "+Y") || columnOrder != "+X" || width == 0 || height == 0) {
        scanner.fail(phrase("the size should read like '-Y 512 +X 1024'"));
    }
    scanner.nextLine();
    // A run of 127 pixels takes two bytes for each channel.
    if (height * 8 * (width / 127) > scanner.rest().size()) {
        throw file.errorAtOffset(
            file.contents().end(),
            phrase("the header promises {} × {} pixels, more than the file holds; it is truncated", width, height));
    }
    Array<Vec4> linear(width * height);
    RowDecoder decoder(file, scanner.rest());
    std::vector<Rgbe> row(width);
    for (size_t index = 0; index < height; ++index) {
        decoder.decode(row);
        const std::span<Vec4> out = linear.writable().subspan((rowOrder == "-Y" ? index : height - 1 - index) * width);
        std::ranges::transform(row, out.begin(), [](const Rgbe& pixel) {
            return Vec4(Vec3(pixel[0], pixel[1], pixel[2]) * (pixel[3] == 0 ? 0 : std::ldexp(1.0F, pixel[3] - 136)), 1);
        });
        file.passed(decoder.position());
    }
    return imageOfLight(static_cast<int>(width), static_cast<int>(height), std::move(linear));
}

} // namespace warpbench::io
