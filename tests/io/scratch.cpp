#include "scratch.h"

#include "core/text.h"

namespace warpbench::test {

QString Scratch::errorReading(const std::string& name, std::string_view contents, const Values& options) const
{
    return errorOf([&] { readFile(put(name, contents), options); });
}

QString Scratch::warnings() const
{
    return QString::fromStdString(joined(m_warnings, "\n"));
}

QString textOf(const Table& table)
{
    std::string text = joined(namesOf(table.columns, &Column::name), "|");
    for (size_t row = 0; row < table.rows(); ++row) {
        const auto cellText = [row](const Column& column) {
            const std::string cell = column.text(row);
            return column.isNumeric() || cell.empty() ? cell : "'" + cell + "'";
        };
        text += "\n" + joined(namesOf(table.columns, cellText), "|");
    }
    return QString::fromStdString(text);
}

} // namespace warpbench::test
