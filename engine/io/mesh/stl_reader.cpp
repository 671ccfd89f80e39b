#include "core/message.h"
#include "core/text.h"
#include "io/mesh/assembly.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/welder.h"
#include "io/support/binary.h"
#include "io/support/growing.h"
#include "io/support/paths.h"
#include "io/support/pipeline.h"
#include "io/support/scanner.h"

namespace warpbench::io {
namespace {

constexpr size_t headerBytes = 84;
constexpr size_t facetBytes = 50;

// Each block merges its own vertices while they are in the cache, which leaves a fraction for the file's table.
template <class Point>
struct Block {
    std::vector<Point> points;
    std::vector<uint32_t> corners;
    std::vector<Rgba8> colors;
    bool needsDouble = false;
};

template <class Point>
void collect(const Block<Point>& block, Welder<Point>& vertices, Growing<uint32_t>& corners)
{
    const std::vector<uint32_t> indices = vertices.addAll(block.points);
    requireIndexable(vertices.size(), translatable("vertices"));
    std::ranges::transform(block.corners, corners.extend(block.corners.size()).begin(),
                           [&indices](uint32_t corner) { return indices[corner]; });
}

// Materialise's files say COLOR= in the header, and mark a colour by a clear top bit. Others mark it by a set one,
// and have blue in the low bits.
std::optional<Rgba8> facetColor(uint16_t bits, bool materialise)
{
    if ((bits >> 15 == 0) != materialise) {
        return std::nullopt;
    }
    const auto level = [bits](int shift) { return static_cast<uint8_t>(((bits >> shift) & 31) * 255 / 31); };
    return Rgba8{level(materialise ? 0 : 10), level(5), level(materialise ? 10 : 0), 255};
}

Mesh readBinary(InputFile& file, size_t facets)
{
    const std::string_view header = file.contents().substr(0, headerBytes);
    const size_t colorAt = header.substr(0, headerBytes - 8).find("COLOR=");
    const bool materialise = colorAt != std::string_view::npos;
    Rgba8 plain = materialise ? load<Rgba8>(header.data() + colorAt + 6) : toRgba8(255.0F * plainSurfaceColor());
    plain.a = 255;

    const auto parse = [&](std::string_view bytes) {
        const size_t count = bytes.size() / facetBytes;
        Block<Vec3> block{.corners = std::vector<uint32_t>(3 * count)};
        Welder<Vec3> welder(2 * count);
        for (size_t facet = 0; facet < count; ++facet) {
            const char* record = bytes.data() + facet * facetBytes;
            for (size_t corner = 0; corner < 3; ++corner) {
                const char* address = record + (corner + 1) * sizeof(Vec3);
                const auto point = load<Vec3>(address);
                if (!isUsable(point)) {
                    throw file.errorAtOffset(address, phrase("a coordinate is not finite"));
                }
                block.corners[3 * facet + corner] = welder.add(point);
            }
            if (const auto color = facetColor(load<uint16_t>(record + facetBytes - 2), materialise)) {
                block.colors.resize(facet, plain);
                block.colors.push_back(*color);
            }
        }
        block.points = welder.take();
        return block;
    };
    Welder<Vec3> vertices(facets / 2 + facets / 16);
    Growing<uint32_t> corners;
    Growing<Rgba8> colors;
    parseInBlocks(
        file, file.contents().substr(headerBytes, facets * facetBytes),
        [](std::string_view) { return 8192 * facetBytes; }, parse,
        [&](const Block<Vec3>& block) {
            colors.appendAt(corners.size() / 3, block.colors, plain);
            collect(block, vertices, corners);
        });
    Mesh mesh{.triangles = Array<Triangle>(corners.take().bytes()), .faceColors = colors.takePadded(facets, plain)};
    // Programs that give only the header's colour may leave the facets' bits at zero, which would be black.
    if (materialise &&
        std::ranges::all_of(mesh.faceColors.host(), [](Rgba8 color) { return color == Rgba8{0, 0, 0, 255}; })) {
        mesh.faceColors = Array(std::vector(facets, plain));
    }
    mesh.setPositions(Array(vertices.take()));
    return mesh;
}

bool isKeyword(std::string_view word, std::string_view keyword)
{
    return std::ranges::equal(word, keyword, {}, [](char letter) { return letter | ' '; });
}

Block<DVec3> parseText(const InputFile& file, std::string_view text)
{
    Block<DVec3> block;
    Welder<DVec3> welder(text.size() / 128);
    size_t open = 0; // vertices of the facet so far
    Scanner scanner(file, text);
    while (scanner.skipEmptyLines()) {
        const std::string_view word = scanner.word();
        if (isKeyword(word, "vertex")) {
            DVec3 point;
            for (int axis = 0; axis < 3; ++axis) {
                point[axis] = scanner.coordinate(block.needsDouble);
            }
            block.corners.push_back(welder.add(point));
            ++open;
        } else if (isKeyword(word, "endloop") || isKeyword(word, "endfacet") || isKeyword(word, "end")) {
            if (open != 0 && open != 3) {
                scanner.fail(phrase("a facet has {} vertices instead of 3", open));
            }
            open = 0;
        } else if (isKeyword(word, "solid") || isKeyword(word, "endsolid")) {
            scanner.nextLine();
        }
    }
    if (open != 0) {
        scanner.fail(phrase("the file ends inside a facet; it is truncated"));
    }
    block.points = welder.take();
    return block;
}

size_t afterFacet(std::string_view text)
{
    constexpr std::string_view keyword = "endfacet";
    const char* found = std::search(text.begin() + std::min(text.size(), 4 * blockBytes), text.end(), keyword.begin(),
                                    keyword.end(), [](char letter, char wanted) { return (letter | ' ') == wanted; });
    return static_cast<size_t>(found - text.begin()) + keyword.size();
}

Mesh readText(InputFile& file)
{
    file.decodeText();
    const std::string_view text = file.contents();
    Welder<DVec3> vertices(text.size() / 512);
    Growing<uint32_t> corners;
    bool needsDouble = false;
    parseInBlocks(
        file, text, afterFacet, [&file](std::string_view block) { return parseText(file, block); },
        [&](const Block<DVec3>& block) {
            collect(block, vertices, corners);
            needsDouble = needsDouble || block.needsDouble;
        });
    const std::string ending = lowerCase(text.substr(text.size() - std::min<size_t>(text.size(), 1024)));
    const size_t closing = std::min(ending.rfind("endsolid"), ending.rfind("end solid"));
    if (closing == std::string::npos || ending.find("vertex ", ending.find('\n', closing)) != std::string::npos) {
        throw file.errorAtLine(text.end(), phrase("the file ends with no 'endsolid'; it is truncated"));
    }
    Mesh mesh{.triangles = Array<Triangle>(corners.take().bytes())};
    setPositionsFromText(mesh, Array(vertices.take()), needsDouble);
    return mesh;
}

// Binary files may start with "solid" too, but their facet count and facets are not all letters.
bool isText(std::string_view contents)
{
    const std::string_view start = contents.substr(0, 512);
    const bool utf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    return utf16 || (start.find('\0') == std::string_view::npos && lowerCase(start).find("solid") != std::string::npos);
}

} // namespace

Data readStl(Reading& reading)
{
    InputFile file(reading);
    const std::string_view contents = file.contents();
    const size_t promised = contents.size() < headerBytes ? 0 : load<uint32_t>(contents.data() + headerBytes - 4);
    if (contents.size() != headerBytes + promised * facetBytes && isText(contents)) {
        return finished(readText(file));
    }
    if (contents.size() < headerBytes) {
        throw file.errorAtOffset(contents.end(),
                                 phrase("the file ends inside the header; it is truncated, or is not STL"));
    }
    const size_t held = (contents.size() - headerBytes) / facetBytes;
    if (promised > held) {
        throw file.errorAtOffset(
            contents.end(),
            phrase("the header promises {} triangles but the file holds {}; it is truncated", promised, held));
    }
    if (promised != 0 && promised < held) {
        reading.warn(phrase("{} bytes after the last of the header's {} triangles were left out",
                            contents.size() - headerBytes - promised * facetBytes, promised));
    }
    // Programs that stream their output leave the count at zero.
    const size_t facets = promised == 0 ? held : promised;
    requireIndexable(facets, translatable("triangles"));
    return finished(readBinary(file, facets));
}

} // namespace warpbench::io
