#include "core/message.h"
#include "io/image/pictures.h"
#include "io/support/generated.h"
#include "io/support/message.h"
#include "io/support/scanner.h"

#include <glm/mat3x3.hpp>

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
            decodePixels(row);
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

    [[noreturn]] void failOnRun() const
    {
        throw m_file.errorAtOffset(position(), phrase("a run of pixels does not fit its row; the file is damaged"));
    }

    // The older form, in which 1, 1, 1, N repeats the last pixel. Several in a row are the bytes of one count.
    void decodePixels(std::span<Rgbe> row)
    {
        int shift = 0;
        for (size_t done = 0; done < row.size();) {
            const Rgbe pixel{next(), next(), next(), next()};
            if (pixel[0] != 1 || pixel[1] != 1 || pixel[2] != 1) {
                row[done++] = pixel;
                shift = 0;
                continue;
            }
            const size_t count = size_t{pixel[3]} << shift;
            if (done == 0 || shift > 16 || count > row.size() - done) {
                failOnRun();
            }
            std::ranges::fill(row.subspan(done, count), row[done - 1]);
            done += count;
            shift += 8;
        }
    }

    void decodeRuns(std::span<Rgbe> row, size_t channel)
    {
        while (!row.empty()) {
            const uint8_t code = next();
            const bool repeats = code > 128;
            const size_t count = repeats ? code - 128 : code;
            if (count == 0 || count > row.size()) {
                failOnRun();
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

// One half of a size such as "-Y 512 +X 1024". The first is the order of the rows, and the second that within each.
struct Axis {
    explicit Axis(Scanner& scanner) : name(scanner.word()), count(scanner.number<uint16_t>()) {}

    bool isX() const { return name == "+X" || name == "-X"; }
    bool isY() const { return name == "+Y" || name == "-Y"; }
    // What the place along this axis adds to a pixel's index. Y runs up.
    size_t offsetOf(size_t place, size_t width) const
    {
        return (name == "+X" || name == "-Y" ? place : count - 1 - place) * (isX() ? 1 : width);
    }

    std::string_view name;
    size_t count;
};

// Radiance's white is that of equal energy. It is moved to sRGB's, and then come sRGB's primaries.
Vec3 rgbOfXyz(const Vec3& xyz)
{
    const glm::mat3 toRgb(3.2406F, -0.9689F, 0.0557F, -1.5372F, 1.8758F, -0.2040F, -0.4986F, 0.0415F, 1.0570F);
    return glm::clamp(toRgb * (xyz * Vec3(0.9505F, 1, 1.0890F)), 0.0F, std::numeric_limits<float>::max());
}

} // namespace

Data readRadiance(Reading& reading)
{
    InputFile file(reading);
    Scanner scanner(file);
    if (!file.contents().starts_with("#?")) {
        scanner.fail(
            phrase("the file does not start with '#?', so it is no Radiance picture, and no .img file lies beside it"));
    }
    bool isXyz = false;
    for (std::string_view line; !(line = scanner.restOfLine()).empty(); scanner.nextLine()) {
        isXyz = isXyz || (line.starts_with("FORMAT=") && line.ends_with("xyze"));
        if (line.starts_with("FORMAT=") && !line.ends_with("rgbe") && !isXyz) {
            scanner.fail(phrase("{} is not supported", excerpt(line)));
        }
    }
    scanner.nextLine();
    const Axis rows(scanner);
    const Axis along(scanner);
    const size_t width = rows.isX() ? rows.count : along.count;
    const size_t height = rows.isX() ? along.count : rows.count;
    if (!((rows.isY() && along.isX()) || (rows.isX() && along.isY())) || width == 0 || height == 0) {
        scanner.fail(phrase("the size should read like '-Y 512 +X 1024'"));
    }
    scanner.nextLine();
    // A pixel, and a run of it.
    if (rows.count * (along.count > 1 ? 8 : 4) > scanner.rest().size()) {
        throw file.errorAtOffset(
            file.contents().end(),
            phrase("the header promises {} × {} pixels, more than the file holds; it is truncated", width, height));
    }
    Array<Rgbe> coded(width * height);
    const std::span<Rgbe> out = coded.writable();
    RowDecoder decoder(file, scanner.rest());
    std::vector<Rgbe> row(along.count);
    const size_t first = along.offsetOf(0, width);
    const size_t step = along.offsetOf(1, width) - first;
    for (size_t index = 0; index < rows.count; ++index) {
        decoder.decode(row);
        const size_t start = rows.offsetOf(index, width) + first;
        for (size_t place = 0; place < row.size(); ++place) {
            out[start + place * step] = row[place];
        }
        file.passed(decoder.position());
    }
    Array<Vec4> linear = converted<Vec4>(coded, [isXyz](const Rgbe& pixel) {
        const Vec3 light = Vec3(pixel[0], pixel[1], pixel[2]) * (pixel[3] == 0 ? 0 : std::ldexp(1.0F, pixel[3] - 136));
        return Vec4(isXyz ? rgbOfXyz(light) : light, 1);
    });
    return imageOfLight(static_cast<int>(width), static_cast<int>(height), std::move(linear));
}

} // namespace warpbench::io
