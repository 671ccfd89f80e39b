#pragma once

#include "core/column.h"
#include "core/text.h"

namespace warpbench {

// A report's column, of the number or the text that `cellOf` gives for each row.
template <class Row, class Projection>
Column columnOf(std::string name, const std::vector<Row>& rows, const Projection& cellOf)
{
    using Cell = std::decay_t<std::invoke_result_t<Projection, const Row&>>;
    if constexpr (std::is_arithmetic_v<Cell>) {
        Array<Cell> cells(rows.size());
        std::ranges::transform(rows, cells.writable().begin(),
                               [&](const Row& row) { return std::invoke(cellOf, row); });
        return Column::of(std::move(name), cells);
    } else {
        return Column::ofText(std::move(name), namesOf(rows, cellOf));
    }
}

} // namespace warpbench
