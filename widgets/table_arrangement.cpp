#include "widgets/table_arrangement.h"

#include "measure/measure.h"
#include "render/scale.h"
#include "table/rows.h"
#include "table/select.h"

#include <charconv>
#include <cmath>
#include <utility>

namespace warpbench {
namespace {

std::optional<Column> marksIn(const Table& table)
{
    const auto found = std::ranges::find(table.columns, selectionName, &Column::name);
    return found != table.columns.end() && found->type == ScalarType::UInt8 ? std::optional(*found) : std::nullopt;
}

// With the digits that matter beside the column's spread; the measure step has them all.
glm::dvec4 figuresOf(const ColumnSummary& column)
{
    glm::dvec4 figures(column.minimum, column.maximum, column.mean, std::sqrt(column.variance));
    const double resolution = std::min(figures.w / 1e4, 0.1);
    for (int index = 0; index < 4; ++index) {
        const std::string text = labelFor(figures[index], resolution);
        std::from_chars(text.data(), text.data() + text.size(), figures[index]);
    }
    return figures;
}

// A row for each column. Its figures are of the finite values; of text, only the cells are counted.
Table summaryOf(Device& device, const Table& table)
{
    Table asNumbers = table;
    std::vector<std::string> names;
    std::vector<std::string> types;
    for (Column& column : asNumbers.columns) {
        types.emplace_back(column.isNumeric() ? nameOf(column.type) : "text");
        names.push_back(std::exchange(column.name, {}));
        column.labels = nullptr;
    }
    const std::vector<ColumnSummary> found = measure(device, asNumbers).columns;
    std::vector<std::array<uint64_t, 2>> counts;
    std::vector<glm::dvec4> figures;
    for (size_t index = 0; index < found.size(); ++index) {
        const ColumnSummary& column = found[index];
        counts.push_back({column.count, table.rows() - column.count});
        figures.push_back(table.columns[index].isNumeric() ? figuresOf(column)
                                                           : glm::dvec4(std::numeric_limits<double>::quiet_NaN()));
    }
    Table summary{{Column::ofText("column", std::move(names)), Column::ofText("type", std::move(types))}};
    const Array countCells(std::move(counts));
    summary.columns.push_back(Column::ofComponent<uint64_t>("count", countCells, 0));
    summary.columns.push_back(Column::ofComponent<uint64_t>("missing", countCells, 1));
    const Array figureCells(std::move(figures));
    size_t component = 0;
    for (const char* name : {"minimum", "maximum", "mean", "deviation"}) {
        summary.columns.push_back(Column::ofComponent<double>(name, figureCells, component++));
    }
    return summary;
}

} // namespace

bool needsWork(const TableRequest& request)
{
    return request.content == TableRequest::Content::Summary || request.sortColumn >= 0 || marksIn(request.table);
}

TableArrangement arrange(Device& device, const TableRequest& request)
{
    TableArrangement result{request.content == TableRequest::Content::Summary ? summaryOf(device, request.table)
                                                                              : request.table};
    result.marks = marksIn(result.table);
    if (result.marks) {
        const Array<uint32_t> rows = markedRows(device, *result.marks);
        result.selected = rows.size();
        if (request.content == TableRequest::Content::SelectedRows) {
            result.order = rows;
        } else if (!rows.empty() && request.sortColumn < 0) {
            result.firstSelected = rows.at(0);
        }
    }
    if (request.sortColumn >= 0 && request.sortColumn < std::ssize(result.table.columns)) {
        result.order = sortedRows(device, result.table.columns[request.sortColumn], request.descending, result.order);
    }
    device.finish();
    return result;
}

} // namespace warpbench
