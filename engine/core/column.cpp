#include "core/column.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"

#include <cmath>
#include <format>
#include <numeric>

namespace warpbench {

Column Column::ofText(std::string name, std::vector<std::string> labels)
{
    Array<uint32_t> indices(labels.size());
    std::iota(indices.writable().begin(), indices.writable().end(), 0);
    Column column = of(std::move(name), indices);
    column.missing = Array<uint8_t>(labels.size());
    std::ranges::transform(labels, column.missing.writable().begin(), &std::string::empty);
    column.labels = std::make_shared<const std::vector<std::string>>(std::move(labels));
    return column;
}

Column Column::slice(size_t firstRow, size_t count) const
{
    Column part = *this;
    part.rows = count;
    part.offset = 0;
    part.values = Bytes(count == 0 ? 0 : (count - 1) * stride + sizeOf(type));
    values.copyToHost(offset + firstRow * stride, {part.values.writable(), part.values.size()});
    if (!missing.empty()) {
        part.missing = Array<uint8_t>(count);
        missing.bytes().copyToHost(firstRow, std::as_writable_bytes(part.missing.writable()));
    }
    return part;
}

std::string Column::text(size_t row) const
{
    const ColumnView cells = hostView();
    const double value = cells[row];
    if (std::isnan(value)) {
        return {};
    }
    if (labels) {
        return (*labels)[static_cast<size_t>(value)];
    }
    if (!isAsStored()) {
        return std::format("{}", value);
    }
    return visitScalar(type, [address = cells.first + row * stride](auto zero) {
        return std::format("{}", +*reinterpret_cast<const decltype(zero)*>(address));
    });
}

const Column& findColumn(const std::vector<Column>& columns, const std::string& name)
{
    const auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end()) {
        throw Error(noSuchName(phrase("column"), name, namesOf(columns, &Column::name)), Error::Kind::Usage);
    }
    return *found;
}

} // namespace warpbench
