#include "io/volume/storage.h"

#include "core/message.h"
#include "core/text.h"
#include "io/formats.h"
#include "io/support/growing.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/support/scanner.h"

namespace warpbench::io {
namespace {

Bytes parseSamples(InputFile& file, std::string_view text, ScalarType type, size_t size)
{
    Scanner scanner(file, text);
    const size_t count = size / sizeOf(type);
    if (count > (text.size() + 1) / 2) {
        scanner.fail(phrase("the header promises {} values, more than the file holds; it is truncated", count));
    }
    return visitScalar(type, [&](auto zero) {
        Array<decltype(zero)> values(count);
        size_t done = 0;
        for (auto& value : values.writable()) {
            scanner.skipEmptyLines();
            value = scanner.leadingNumber<decltype(zero)>();
            scanner.take(',');
            if (++done % (1 << 16) == 0) {
                file.passed(scanner.position());
            }
        }
        return values.bytes();
    });
}

Bytes readPart(InputFile& file, std::string_view part, const Storage& storage, ScalarType type, size_t size)
{
    Scanner lines(file, part);
    for (int64_t line = 0; line < storage.skippedLines && !lines.atEnd(); ++line) {
        lines.nextLine();
    }
    part = lines.rest();
    if (storage.encoding == Storage::Encoding::Text) {
        return parseSamples(file, part, type, size);
    }
    const bool compressed = storage.encoding == Storage::Encoding::Compressed;
    Unpacker source(file, part, compressed);
    source.skip(storage.skippedBytes >= 0 ? storage.skippedBytes
                                          : (compressed ? 0 : part.size() - std::min(size, part.size())));
    Bytes values = source.read(size);
    source.finish();
    return values;
}

// Expands "slice%03d.raw 1 40 1". Empty if the text is no such pattern.
std::vector<std::string> namesOfPattern(std::string_view text)
{
    constexpr int64_t mostFiles = 1 << 16;
    const std::vector<std::string> words = split(text, ' ');
    std::array<int, 3> range{};
    if (words.size() < 4 || !parseAll(words[1], range[0]) || !parseAll(words[2], range[1]) ||
        !parseAll(words[3], range[2])) {
        return {};
    }
    const std::string& pattern = words.front();
    const size_t percent = pattern.find('%');
    const size_t letter = pattern.find_first_of("di", percent);
    if (letter == std::string::npos || range[2] == 0) {
        return {};
    }
    uint8_t width = 0;
    parseNumber(&pattern[percent + 1], &pattern[letter], width);
    std::vector<std::string> names;
    for (int64_t number = range[0];
         (range[2] > 0 ? number <= range[1] : number >= range[1]) && std::ssize(names) < mostFiles;
         number += range[2]) {
        names.push_back(formatted("{}{:0{}}{}", pattern.substr(0, percent), number, std::max<int>(width, 1),
                                  pattern.substr(letter + 1)));
    }
    return names;
}

std::vector<std::string> dataFileNames(std::string_view files, std::string_view body)
{
    std::vector<std::string> names =
        files == "LIST" || files.starts_with("LIST ") ? split(body, '\n') : namesOfPattern(files);
    std::erase(names, "");
    return names.empty() ? std::vector{std::string(files)} : names;
}

} // namespace

Volume readStored(const Grid& grid, const Storage& storage, InputFile& headerFile, std::string_view body,
                  const Reading& reading)
{
    const size_t size = grid.byteCount();
    if (storage.files.empty()) {
        return toVolume(grid, readPart(headerFile, body, storage, grid.type, size));
    }
    const std::vector<std::string> names = dataFileNames(storage.files, body);
    if (size / sizeOf(grid.type) % names.size() != 0) {
        throw Error(phrase("the header's sizes cannot be shared among its {} data files", names.size()));
    }
    GrowingBytes values;
    for (size_t index = 0; index < names.size(); ++index) {
        try {
            InputFile file(reading, requireSideFile(reading.path, names[index]),
                           reading.progress.part(static_cast<double>(index) / static_cast<double>(names.size()),
                                                 static_cast<double>(index + 1) / static_cast<double>(names.size())));
            Bytes part = readPart(file, file.contents(), storage, grid.type, size / names.size());
            if (names.size() == 1) {
                return toVolume(grid, std::move(part));
            }
            std::copy_n(part.host(), part.size(), values.extend(part.size()));
        } catch (const Error& error) {
            throw error.within(phrase("its data file {}", excerpt(names[index])));
        }
    }
    return toVolume(grid, values.take());
}

} // namespace warpbench::io
