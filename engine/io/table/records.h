#pragma once

#include "io/formats.h"

namespace warpbench::io {

// One member of a binary record.
struct RecordField {
    size_t size = 0;
    // Puts the values of rows [begin, end) at `first`, `stride` bytes apart, where there are zeros.
    std::function<void(size_t begin, size_t end, char* first, size_t stride)> fill;
};

// A column's cells as `type`, which is float64 or its own.
RecordField fieldOf(const Column& column, ScalarType type);

// Fields side by side with no padding, a record for each row.
void writeRecords(AtomicFile& out, const std::vector<RecordField>& fields, size_t rows, const Progress& progress);

} // namespace warpbench::io
