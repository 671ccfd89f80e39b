#include "core/tabulate.h"
#include "io/support/binary.h"
#include "io/support/pipeline.h"
#include "io/table/csv_fields.h"
#include "io/table/table_formats.h"

#include <cmath>
#include <ostream>

namespace warpbench {
namespace {

void appendText(std::string& line, std::string_view text)
{
    // Every delimiter is quoted, so that no reader mistakes the file's own.
    const bool quote = text.find_first_of(",;|\t\"\r\n") != std::string_view::npos || text.starts_with(' ') ||
                       text.ends_with(' ') || text.starts_with('#');
    line += quote ? "\"" : "";
    line += io::looksLikeFormula(text) ? "'" : "";
    for (const char letter : text) {
        line.append(letter == '"' ? 2 : 1, letter);
    }
    line += quote ? "\"" : "";
}

void appendCell(std::string& line, const Column& column, const ColumnView& cells, size_t row)
{
    const double value = cells[row];
    if (std::isnan(value)) {
        return;
    }
    if (column.labels) {
        appendText(line, (*column.labels)[static_cast<size_t>(value)]);
    } else if (column.isAsStored()) {
        visitScalar(column.type, [&](auto zero) {
            io::appendNumber(line, *reinterpret_cast<const decltype(zero)*>(cells.first + row * cells.stride));
        });
    } else {
        io::appendNumber(line, value);
    }
}

void writeDelimited(const Table& table, char delimiter, const Progress& progress,
                    const std::function<void(std::string_view)>& write)
{
    const std::vector<Column>& columns = table.columns;
    std::string header;
    std::vector<ColumnView> views;
    for (const Column& column : columns) {
        header.append(views.empty() ? 0 : 1, delimiter);
        appendText(header, column.name);
        views.push_back(column.hostView());
    }
    write(header + '\n');
    const auto firstNumeric = static_cast<size_t>(std::ranges::find_if(columns, &Column::isNumeric) - columns.begin());
    const auto formatRow = [&](size_t row, std::string& text) {
        const size_t start = text.size();
        for (size_t column = 0; column < columns.size(); ++column) {
            appendCell(text, columns[column], views[column], row);
            text += column + 1 < columns.size() ? delimiter : '\n';
        }
        // Readers skip an empty row.
        if (text.size() - start == columns.size() && firstNumeric < columns.size()) {
            text.insert(start + firstNumeric, "NaN");
        }
    };
    io::formatInBlocks(table.rows(), 12 * columns.size(), progress, formatRow, write);
}

void writeReport(const Data& data, char delimiter, io::Writing& writing)
{
    writeDelimited(reportOf(data), delimiter, writing.progress,
                   [&](std::string_view text) { writing.out.write(text); });
}

} // namespace

void writeCsv(const Table& table, std::ostream& out)
{
    writeDelimited(table, ',', {}, [&out](std::string_view text) { out << text; });
}

void io::writeCsvFile(const Data& data, Writing& writing)
{
    writeReport(data, ',', writing);
}

void io::writeTsvFile(const Data& data, Writing& writing)
{
    writeReport(data, '\t', writing);
}

} // namespace warpbench
