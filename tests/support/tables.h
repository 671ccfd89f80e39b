#pragma once

#include "core/column.h"

namespace warpbench::test {

// Values in row order, as a table that shares them.
template <class T>
Table matrix(const Array<T>& values, size_t width)
{
    Table table;
    for (size_t column = 0; column < width; ++column) {
        table.columns.push_back({std::to_string(column), scalarTypeOf<T>(), values.bytes(), values.size() / width,
                                 column * sizeof(T), width * sizeof(T)});
    }
    return table;
}

} // namespace warpbench::test
