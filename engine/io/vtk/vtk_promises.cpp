#include "io/vtk/vtk_promises.h"

#include "core/message.h"
#include "io/support/binary.h"
#include "io/support/paths.h"
#include "io/support/scanner.h"

#include <cmath>

namespace warpbench::io {
namespace {

size_t countOnLine(Scanner& scanner)
{
    const auto count = scanner.number<size_t>();
    if (count > scanner.rest().size()) {
        scanner.fail(phrase("the header promises {} values, more than the file holds; it is truncated", count));
    }
    return count;
}

// Before version 5, a list has each cell's number of points and then the points.
void checkCellList(Scanner& scanner, bool binary)
{
    const size_t cells = countOnLine(scanner);
    const size_t size = countOnLine(scanner);
    Scanner list = scanner;
    list.nextLine();
    if (lowerCase(Scanner(list).word().substr(0, 8)) == "offsets") {
        return;
    }
    const auto valueAt = [&](size_t index) -> size_t {
        if (binary) {
            return 4 * index + 4 <= list.rest().size() ? load<uint32_t>(&list.rest()[4 * index], true) : size;
        }
        list.skipEmptyLines();
        return list.number<uint32_t>();
    };
    size_t found = 0;
    size_t nextCell = 0;
    for (size_t index = 0; index < size; ++index) {
        if (const size_t value = valueAt(index); index == nextCell) {
            nextCell += 1 + value;
            ++found;
        }
    }
    if (found != cells || nextCell != size) {
        scanner.fail(
            phrase("what follows is not {} cells in {} numbers; the file is truncated or damaged", cells, size));
    }
}

// Of an attribute that is a count, or an extent with a first and a last index for each axis.
double promiseOf(const InputFile& file, std::string_view attribute)
{
    const std::string_view value = attribute.substr(std::min(attribute.find_first_of("\"'"), attribute.size() - 1) + 1);
    Scanner scanner(file, value.substr(0, value.find_first_of("\"'")));
    if (!attribute.starts_with("Extent")) {
        // A blank count is refused, because VTK takes it as read and goes on with an uninitialised number.
        scanner.skipEmptyLines();
        return scanner.number<double>();
    }
    const auto next = [&scanner] { return scanner.skipEmptyLines() ? scanner.number<double>() : 0; };
    double cells = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double first = next();
        cells *= std::max(std::abs(next() - first), 1.0);
    }
    return cells;
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

} // namespace

void checkLegacyCounts(const InputFile& file)
{
    constexpr size_t longestKeyword = 16;
    Scanner scanner(file);
    // The version and the title.
    scanner.nextLine();
    scanner.nextLine();
    bool binary = false;
    // Binary data spells no keyword at the start of a line, so there is no need to step over it.
    for (; scanner.skipEmptyLines(); scanner.nextLine()) {
        const std::string keyword = lowerCase(scanner.word().substr(0, longestKeyword));
        binary = binary || keyword == "binary";
        // Arrays may have these names too, but they come after the shape.
        if (isAnyOf(keyword, {"point_data", "cell_data"})) {
            const Scanner counted = scanner;
            scanner.nextLine();
            if (scanner.skipEmptyLines()) {
                countOnLine(scanner = counted);
            }
            return;
        }
        if (isAnyOf(keyword, {"vertices", "lines", "polygons", "triangle_strips", "cells"})) {
            checkCellList(scanner, binary);
        } else if (isAnyOf(keyword, {"points", "cell_types", "x_coordinates", "y_coordinates", "z_coordinates"})) {
            countOnLine(scanner);
        }
    }
}

void checkXmlCounts(const InputFile& file)
{
    const std::string_view contents = file.contents();
    const std::string_view markup = contents.substr(0, contents.find("<AppendedData"));
    const size_t bestRatio = markup.find("compressor") == std::string_view::npos ? 1 : 1 << 13;
    for (const std::string_view name : {" NumberOf", "Extent="}) {
        for (size_t at = markup.find(name); at != std::string_view::npos; at = markup.find(name, at + 1)) {
            const double count = promiseOf(file, markup.substr(at, 256));
            if (std::isnan(count) || count < 0 || count > static_cast<double>(contents.size() * bestRatio)) {
                throw file.errorAtLine(
                    &markup[at],
                    phrase("the header promises {:.0f} values, which the file cannot hold; it is truncated or damaged",
                           count));
            }
        }
    }
}

} // namespace warpbench::io
