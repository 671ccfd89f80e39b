#pragma once

#include "core/column.h"

namespace warpbench::test {

inline std::vector<double> cellsOf(const Column& column)
{
    std::vector<double> cells(column.rows);
    const ColumnView view = column.hostView();
    for (size_t row = 0; row < cells.size(); ++row) {
        cells[row] = view[row];
    }
    return cells;
}

// A row's cells as text, with commas between.
inline std::string rowOf(const Table& table, size_t row)
{
    std::string line;
    for (const Column& column : table.columns) {
        line += (&column == table.columns.data() ? "" : ",") + column.text(row);
    }
    return line;
}

} // namespace warpbench::test
