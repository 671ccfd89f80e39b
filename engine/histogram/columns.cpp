#include "histogram/columns.h"

#include "core/error.h"
#include "core/message.h"
#include "core/tabulate.h"
#include "core/text.h"

namespace warpbench {
namespace {

bool holds(const std::vector<Column>& columns, const std::string& name)
{
    return std::ranges::find(columns, name, &Column::name) != columns.end();
}

// A column's own name may hold commas.
std::vector<std::string> namesIn(const std::string& names, const std::vector<Column>& columns)
{
    const std::vector<std::string> parts = split(names, ',');
    const auto withoutSpaces = [](const std::string& name) { return joined(split(name, ','), ","); };
    std::vector<std::string> found;
    for (auto part = parts.begin(); part != parts.end();) {
        found.push_back(*part);
        auto next = part + 1;
        for (const Column& column : columns) {
            const auto length = std::ranges::count(column.name, ',') + 1;
            if (length > next - part && length <= parts.end() - part &&
                withoutSpaces(column.name) == joined({part, part + length}, ",")) {
                found.back() = column.name;
                next = part + length;
            }
        }
        part = next;
    }
    return found;
}

} // namespace

const Column& numericColumn(const Table& table, const std::string& name)
{
    const Column& column = table.column(name);
    if (!column.isNumeric()) {
        throw Error(phrase("column '{}' holds text, not numbers", name), Error::Kind::Usage);
    }
    return column;
}

std::vector<Column> numericColumns(const Table& table, const std::string& names)
{
    std::vector<Column> columns;
    for (const std::string& name : namesIn(names, table.columns)) {
        columns.push_back(numericColumn(table, name));
    }
    if (columns.empty()) {
        std::ranges::copy_if(table.columns, std::back_inserter(columns), &Column::isNumeric);
    }
    if (columns.empty()) {
        throw Error(phrase("the table has no numeric column"));
    }
    return columns;
}

bool namesFaces(const Data& data, const std::string& names)
{
    const Mesh* mesh = meshOf(data);
    if (mesh == nullptr) {
        return false;
    }
    const std::vector<std::string> each = namesIn(names, mesh->faceAttributes);
    return !each.empty() && holds(mesh->faceAttributes, each.front()) && !holds(tableOf(data).columns, each.front());
}

Table tableHolding(const Data& data, const std::string& names)
{
    return namesFaces(data, names) ? Table{meshOf(data)->faceAttributes} : tableOf(data);
}

} // namespace warpbench
