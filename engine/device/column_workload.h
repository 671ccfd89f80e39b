#pragma once

#include "device/device.h"

namespace warpbench {

// One pass over the cells of columns, which also moves `otherBytes` for each row. The device's own estimate would
// count the whole of any block that a column strides through.
inline Workload passOver(std::span<const Column> columns, size_t otherBytes = 0)
{
    Workload workload{.bytes = columns.front().rows * otherBytes};
    for (const Column& column : columns) {
        workload.items += column.rows;
        workload.bytes += column.rows * sizeOf(column.type);
    }
    return workload;
}

inline Workload passOver(const Column& column, size_t otherBytes = 0)
{
    return passOver({&column, 1}, otherBytes);
}

} // namespace warpbench
