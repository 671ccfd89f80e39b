#pragma once

#include "io/table/csv_layout.h"

#include <cstdint>

namespace warpbench::io {

// What a column's cells are read as. Each starts as Real, and is read again if that would lose something.
enum class CsvKind : uint8_t { Real, Signed, Unsigned, Text };

// What the cells of a column turned out to be.
enum CsvFlag : uint8_t {
    HasNumber = 1,
    HasFraction = 2,
    HasMissing = 4,
    HasLong = 8,         // a whole number that float64 may round
    HasAboveSigned = 16, // one that only uint64 holds
    HasNegative = 32,
    HasText = 64,
};

// Some rows, with eight bytes for each cell.
struct CsvBlock {
    struct Label {
        size_t cell;
        CsvField field;
    };

    std::vector<uint64_t> cells;
    std::vector<uint8_t> flags; // for each column
    std::vector<Label> labels;
    std::vector<size_t> missingCells; // in columns of whole numbers, which have no NaN
    size_t shortRows = 0;
    const char* firstShortRow = nullptr;
};

CsvBlock parseCsvBlock(const InputFile& file, const CsvLayout& layout, const std::vector<CsvKind>& kinds,
                       std::string_view text);

} // namespace warpbench::io
