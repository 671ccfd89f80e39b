#include "io/table/cells.h"

#include "core/message.h"
#include "core/text.h"

namespace warpbench::io {

ScalarType plainTypeOf(const Column& column)
{
    return column.isAsStored() && column.missing.empty() ? column.type : ScalarType::Float64;
}

std::vector<Column> numericColumns(const std::vector<Column>& columns, Writing& writing)
{
    std::vector<Column> numeric;
    std::vector<std::string> text;
    for (const Column& column : columns) {
        if (column.isNumeric()) {
            numeric.push_back(column);
        } else {
            text.push_back(column.name);
        }
    }
    if (!text.empty()) {
        writing.warn(phrase("this format has no place for the text of {}", allOf(text)));
    }
    return numeric;
}

bool losesDigitsAsDouble(const Column& column)
{
    const ColumnView values = column.hostView();
    const bool wide = column.type == ScalarType::Int64 || column.type == ScalarType::UInt64;
    for (size_t row = 0; wide && row < column.rows; ++row) {
        if (std::abs(values[row]) >= 0x1p53) {
            return true;
        }
    }
    return false;
}

void warnIfRounded(const Column& column, Writing& writing)
{
    if (losesDigitsAsDouble(column)) {
        writing.warn(phrase("the largest numbers of '{}' were rounded to float64", column.name));
    }
}

} // namespace warpbench::io
