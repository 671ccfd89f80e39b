#pragma once

#include "io/formats.h"

namespace warpbench::io {

// The type that holds a column's values in a format that has no scale and marks missing cells by NaN.
ScalarType plainTypeOf(const Column& column);

// The numeric ones, with a warning for the others.
std::vector<Column> numericColumns(const std::vector<Column>& columns, Writing& writing);

bool losesDigitsAsDouble(const Column& column);
// For a column that is to be written as float64: warns if it has whole numbers that lose digits by it.
void warnIfRounded(const Column& column, Writing& writing);

} // namespace warpbench::io
