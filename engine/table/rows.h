#pragma once

#include "device/device.h"

#include <optional>

// Lists of row numbers, made and used on the device. They throw an error for more rows than 32 bits can number.
namespace warpbench {

// The rows whose cell is neither zero nor missing.
Array<uint32_t> markedRows(Device& device, const Column& marks);

// `rows`, or else all rows, in the order of a column: text by its bytes, missing cells last, ties as they were.
Array<uint32_t> sortedRows(Device& device, const Column& column, bool descending,
                           const std::optional<Array<uint32_t>>& rows = {});

Table takeRows(Device& device, const Table& table, const Array<uint32_t>& rows);

} // namespace warpbench
