#pragma once

#include "device/device.h"

#include <optional>

namespace warpbench {

// How the table panel is to show a table.
struct TableRequest {
    enum class Content { Rows, SelectedRows, Summary };

    Table table;
    Content content = Content::Rows;
    int sortColumn = -1; // of what is shown; none where negative
    bool descending = false;
};

struct TableArrangement {
    Table table;
    // The rows to show, in order; none for all as they are. The cells themselves are not moved.
    std::optional<Array<uint32_t>> order;
    std::optional<Column> marks; // of the selected rows
    size_t selected = 0;
    std::optional<uint32_t> firstSelected; // its place among the rows shown, where they are not sorted
};

// Whether arrange() has to pass over the cells.
bool needsWork(const TableRequest& request);

TableArrangement arrange(Device& device, const TableRequest& request);

} // namespace warpbench
