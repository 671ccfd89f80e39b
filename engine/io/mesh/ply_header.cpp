#include "io/mesh/ply_header.h"

#include "core/message.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/support/scanner.h"

#include <array>

namespace warpbench::io {
namespace {

// In the order of ScalarType.
constexpr std::array typeNames = {"char", "uchar", "short", "ushort", "int",
                                  "uint", "long",  "ulong", "float",  "double"};

ScalarType typeNamed(std::string_view name, const Scanner& scanner)
{
    for (size_t index = 0; index < typeNames.size(); ++index) {
        const auto type = static_cast<ScalarType>(index);
        if (name == typeNames[index] || name == nameOf(type)) {
            return type;
        }
    }
    scanner.fail(phrase("{} is not a PLY type", excerpt(name)));
}

PlyProperty readProperty(Scanner& scanner)
{
    PlyProperty property;
    std::string_view type = scanner.word();
    if (type == "list") {
        property.countType = typeNamed(scanner.word(), scanner);
        type = scanner.word();
    }
    property.type = typeNamed(type, scanner);
    property.name = validText(scanner.restOfLine());
    return property;
}

void requireRoom(const PlyHeader& header, const InputFile& file)
{
    // The last value of a text file needs no blank after it.
    size_t left = header.body.size() + (header.isText ? 1 : 0);
    for (const PlyElement& element : header.elements) {
        size_t leastBytes = 0;
        for (const PlyProperty& property : element.properties) {
            leastBytes += header.isText ? 2 : sizeOf(property.countType.value_or(property.type));
        }
        if (leastBytes != 0 && element.count > left / leastBytes) {
            const std::string cause =
                phrase("the header promises {} {} elements, more than the file holds; it is truncated", element.count,
                       excerpt(element.name));
            throw header.isText ? file.errorAtLine(header.body.end(), cause)
                                : file.errorAtOffset(header.body.end(), cause);
        }
        left -= element.count * leastBytes;
    }
}

} // namespace

const char* plyNameOf(ScalarType type)
{
    return typeNames.at(static_cast<size_t>(type));
}

PlyHeader readPlyHeader(InputFile& file)
{
    if (!file.contents().starts_with("ply") || file.contents().starts_with("ply\rformat ascii")) {
        file.decodeText();
    }
    Scanner scanner(file);
    if (!scanner.skipEmptyLines() || lowerCase(scanner.word()) != "ply") {
        scanner.fail(phrase("the file does not start with 'ply', so it is not a PLY file"));
    }
    PlyHeader header;
    std::string_view format;
    for (std::string_view keyword; keyword != "end_header";) {
        scanner.nextLine();
        if (scanner.atEnd()) {
            scanner.fail(phrase("the file ends before 'end_header'; it is truncated"));
        }
        keyword = scanner.word();
        if (keyword == "format") {
            format = scanner.word();
        } else if (keyword == "element") {
            header.elements.push_back({lowerCase(scanner.word()), scanner.number<size_t>()});
        } else if (keyword == "property") {
            if (header.elements.empty()) {
                scanner.fail(phrase("a property comes before any element"));
            }
            header.elements.back().properties.push_back(readProperty(scanner));
        } else if (keyword == "comment" && lowerCase(scanner.word()) == "texturefile") {
            header.textures.emplace_back(scanner.restOfLine());
        }
    }
    header.isText = format == "ascii";
    header.bigEndian = format == "binary_big_endian";
    if (!header.isText && !header.bigEndian && format != "binary_little_endian") {
        scanner.fail(phrase("the header's format is {}, which is not one of PLY's", excerpt(format)));
    }
    scanner.nextLine();
    header.body = scanner.rest();
    requireRoom(header, file);
    return header;
}

} // namespace warpbench::io
