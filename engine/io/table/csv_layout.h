#pragma once

#include "io/support/input_file.h"
#include "io/table/csv_fields.h"

namespace warpbench::io {

struct CsvSettings {
    enum class Delimiter { Auto, Comma, Semicolon, Tab, Bar, Spaces };
    enum class Decimal { Auto, Point, Comma };
    enum class Header { Auto, Yes, No };

    Delimiter delimiter = Delimiter::Auto;
    Decimal decimal = Decimal::Auto;
    Header header = Header::Auto;
    int skipLines = 0;
    std::string encoding = "UTF-8";
};

// How a file's table is written, and where it lies among titles, comments and notes.
struct CsvLayout {
    char delimiter = ',';
    char decimal = 0;               // as plainNumber() takes it
    std::vector<std::string> names; // one for each column; empty where the file gives none
    std::string_view headerLine;
    std::string_view body;
    bool startsWithNumbers = false; // so a line that starts with # is a comment, whatever its width
};

CsvLayout findLayout(const InputFile& file, const CsvSettings& settings, std::vector<std::string>& warnings);

// Throws, naming the option, for text that was not decoded as it was saved.
std::string decodedLabel(const InputFile& file, const CsvField& field);

} // namespace warpbench::io
