#pragma once

#include "core/data.h"
#include "core/parameter.h"
#include "core/progress.h"

#include <filesystem>
#include <iosfwd>

namespace warpbench {

// Errors and warnings of these functions start with the file's name; then come the line or offset, and the cause.

struct Loaded {
    Data data;
    std::vector<std::string> warnings;
};

// `path` may be a folder of slices or bricks. `options` are values of readParameters(path).
Loaded readFile(const std::filesystem::path& path, const Values& options = {}, const Progress& progress = {});
// A text table's first rows, quickly. Other formats are read whole.
Loaded previewFile(const std::filesystem::path& path, const Values& options, size_t rows);

std::vector<Parameter> readParameters(const std::filesystem::path& path);
std::vector<Parameter> allReadParameters();

// In the format that the extension names, atomically. Returns warnings of what the format could not hold.
std::vector<std::string> writeFile(const Data& data, const std::filesystem::path& path, const Progress& progress = {});
void writeCsv(const Table& table, std::ostream& out);

struct FileFormat {
    std::string name;
    std::vector<std::string> extensions; // in lower case, with no leading dot
};

std::vector<FileFormat> readableFormats();
std::vector<FileFormat> writableFormats(DataKind kind);

} // namespace warpbench
