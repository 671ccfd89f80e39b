#pragma once

#include "io/table/csv_layout.h"

#include <span>

namespace warpbench::io {

struct CsvRecord {
    std::string_view line; // with its end
    std::vector<CsvField> fields;
    bool isComment = false;
    bool followsGap = false;

    size_t filled() const;
};

// The first records of a text that are not empty, as one delimiter cuts them.
struct CsvSample {
    CsvSample(std::string_view text, char separator);

    char delimiter;
    std::vector<CsvRecord> records;
    size_t width = 1; // the usual number of fields
};

// With the delimiter that the settings name, or else the one that makes the best table of the text.
CsvSample sampleOf(const InputFile& file, std::string_view text, const CsvSettings& settings,
                   std::vector<std::string>& warnings);

// The decimal mark that the settings name or the cells show; 0 if neither does. Throws where it matters and is open.
char findDecimal(const InputFile& file, std::string_view body, char delimiter, const CsvSettings& settings);

} // namespace warpbench::io
