#include "core/error.h"
#include "core/message.h"
#include "device/launch.h"
#include "table/rows.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace warpbench {
namespace {

struct CountMarks {
    ColumnView marks;
    uint32_t* counts;

    WB_HD void operator()(size_t row) const { counts[row] = std::abs(marks[row]) > 0 ? 1 : 0; }
};

struct ListMarked {
    const uint32_t* before;
    uint32_t* rows;

    WB_HD void operator()(size_t row) const
    {
        if (before[row + 1] != before[row]) {
            rows[before[row]] = static_cast<uint32_t>(row);
        }
    }
};

struct MakeKeys {
    ColumnView cells;
    const uint32_t* ranks; // of a text column's labels
    const uint32_t* given;
    bool descending;
    uint64_t* keys;
    uint32_t* rows;

    WB_HD void operator()(size_t index) const
    {
        const uint32_t row = given != nullptr ? given[index] : static_cast<uint32_t>(index);
        const double value = cells[row];
        rows[index] = row;
        keys[index] = std::isnan(value) ? 0 : descending ? ~keyOf(row, value) : keyOf(row, value);
    }

    WB_HD uint64_t keyOf(uint32_t row, double value) const
    {
        constexpr uint64_t sign = uint64_t{1} << 63;
        if (ranks != nullptr) {
            return ranks[static_cast<size_t>(value)];
        }
        // Doubles cannot tell large identifiers apart.
        if ((cells.type == ScalarType::Int64 || cells.type == ScalarType::UInt64) && cells.scale > 0) {
            const uint64_t stored = *reinterpret_cast<const uint64_t*>(cells.first + row * cells.stride);
            return cells.type == ScalarType::Int64 ? stored ^ sign : stored;
        }
        const auto bits = std::bit_cast<uint64_t>(value == 0 ? 0.0 : value);
        return (bits & sign) != 0 ? ~bits : bits | sign;
    }
};

struct MarkMissing {
    ColumnView cells;
    const uint32_t* rows;
    uint32_t* missing;

    WB_HD void operator()(size_t index) const { missing[index] = std::isnan(cells[rows[index]]) ? 1 : 0; }
};

struct Gather {
    const std::byte* first;
    size_t stride;
    size_t size;
    const uint32_t* rows;
    std::byte* taken;

    WB_HD void operator()(size_t index) const
    {
        for (size_t byte = 0; byte < size; ++byte) {
            taken[index * size + byte] = first[rows[index] * stride + byte];
        }
    }
};

void requireNumberable(size_t rows)
{
    if (rows >= std::numeric_limits<uint32_t>::max()) {
        throw Error(phrase("the table has too many rows to list: {}", rows));
    }
}

Array<uint32_t> ranksOf(const std::vector<std::string>& labels)
{
    std::vector<uint32_t> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&labels](uint32_t label) -> const std::string& { return labels[label]; });
    std::vector<uint32_t> ranks(labels.size());
    for (size_t place = 1; place < order.size(); ++place) {
        ranks[order[place]] = ranks[order[place - 1]] + (labels[order[place]] != labels[order[place - 1]] ? 1 : 0);
    }
    return Array(std::move(ranks));
}

Bytes gather(Device& device, const void* first, size_t stride, size_t size, const Array<uint32_t>& rows)
{
    Array<std::byte> taken = device.allocate<std::byte>(rows.size() * size);
    forEach(
        device, "take rows", rows.size(),
        Gather{static_cast<const std::byte*>(first), stride, size, device.read(rows).data(), taken.writable().data()});
    return taken.bytes();
}

} // namespace

Array<uint32_t> markedRows(Device& device, const Column& marks)
{
    requireNumberable(marks.rows);
    Array<uint32_t> before = device.allocateZeroed<uint32_t>(marks.rows + 1);
    const std::span<uint32_t> counts = before.writable();
    forEach(device, "list rows", marks.rows, CountMarks{device.read(marks), counts.data()});
    device.exclusiveScan("list rows", counts);
    Array<uint32_t> rows = device.allocate<uint32_t>(before.at(marks.rows));
    forEach(device, "list rows", marks.rows, ListMarked{counts.data(), rows.writable().data()});
    return rows;
}

Array<uint32_t> sortedRows(Device& device, const Column& column, bool descending,
                           const std::optional<Array<uint32_t>>& rows)
{
    requireNumberable(column.rows);
    const size_t count = rows ? rows->size() : column.rows;
    if (count == 0) {
        return {};
    }
    const Array<uint32_t> ranks = column.labels ? ranksOf(*column.labels) : Array<uint32_t>();
    Array<uint64_t> keys = device.allocate<uint64_t>(count);
    Array<uint32_t> order = device.allocate<uint32_t>(count);
    forEach(device, "sort rows", count,
            MakeKeys{device.read(column), device.read(ranks).data(), rows ? device.read(*rows).data() : nullptr,
                     descending, keys.writable().data(), order.writable().data()});
    device.sortByKey("sort rows", keys, order, 64);
    // No key is to spare for the missing cells, so a second sort moves them to the end.
    Array<uint32_t> missing = device.allocate<uint32_t>(count);
    forEach(device, "sort rows", count,
            MarkMissing{device.read(column), device.read(order).data(), missing.writable().data()});
    device.sortByKey("sort rows", missing, order, 1);
    return order;
}

Table takeRows(Device& device, const Table& table, const Array<uint32_t>& rows)
{
    requireNumberable(table.rows());
    Workload workload{.items = rows.size() * table.columns.size()};
    for (const Column& column : table.columns) {
        workload.bytes += rows.size() * (sizeof(uint32_t) + 2 * sizeOf(column.type));
    }
    const KernelTimer timer(device, "take rows", workload);
    Table taken = table;
    for (Column& column : taken.columns) {
        const ColumnView cells = device.read(column);
        const Bytes values = gather(device, cells.first, cells.stride, sizeOf(column.type), rows);
        if (cells.missing != nullptr) {
            column.missing = Array<uint8_t>(gather(device, cells.missing, 1, 1, rows));
        }
        column.values = values;
        column.rows = rows.size();
        column.offset = 0;
        column.stride = sizeOf(column.type);
    }
    return taken;
}

} // namespace warpbench
