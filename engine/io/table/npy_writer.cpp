#include "core/message.h"
#include "core/tabulate.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/table/cells.h"
#include "io/table/labels.h"
#include "io/table/table_formats.h"

#include <QString>

#include <cmath>

namespace warpbench::io {
namespace {

// How one column is stored.
struct Field {
    ColumnView cells;
    ScalarType type;
    std::vector<std::u32string> labels; // for text
    size_t letters = 0;

    size_t size() const { return letters != 0 ? sizeof(char32_t) * letters : sizeOf(type); }
    std::string code() const
    {
        const char kind = nameOf(type)[0];
        return letters != 0 ? formatted("'<U{}'", letters)
                            : formatted("'{}{}{}'", size() == 1 ? '|' : '<', kind, size());
    }
    void append(std::string& bytes, size_t row) const
    {
        if (letters == 0) {
            appendCell(bytes, cells, row, type);
            return;
        }
        const size_t end = bytes.size() + size();
        if (const double index = cells[row]; !std::isnan(index)) {
            for (const char32_t letter : labels[static_cast<size_t>(index)]) {
                appendBytes(bytes, letter);
            }
        }
        bytes.resize(end);
    }
};

Field fieldOf(const Column& column)
{
    Field field{column.hostView(), plainTypeOf(column)};
    if (column.labels) {
        field.letters = 1;
        for (const std::string& label : *column.labels) {
            field.labels.push_back(QString::fromStdString(label).toStdU32String());
            field.letters = std::max(field.letters, field.labels.back().size());
        }
    }
    return field;
}

std::string pythonText(const std::string& text)
{
    std::string literal = "'";
    for (const char letter : text) {
        literal += letter == '\'' || letter == '\\' ? "\\" : "";
        literal += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return literal + "'";
}

} // namespace

std::string npyHeader(const std::string& type, const std::string& shape)
{
    std::string text = formatted("{{'descr': {}, 'fortran_order': False, 'shape': ({}), }}", type, shape);
    const bool simple =
        text.size() < 60000 && std::ranges::all_of(text, [](unsigned char letter) { return letter < 128; });
    const size_t start = simple ? 10 : 12;
    text.resize(64 * divideRoundingUp(start + text.size() + 1, 64) - start - 1, ' ');
    std::string header = {'\x93', 'N', 'U', 'M', 'P', 'Y', simple ? '\1' : '\3', '\0'};
    appendBytes(header, static_cast<uint32_t>(text.size() + 1));
    return header.substr(0, start) + text + '\n';
}

// A matrix where one type holds every cell; else a record for each row.
void writeNpy(const Data& data, Writing& writing)
{
    Table table = reportOf(data);
    if (table.columns.empty()) {
        throw Error(phrase("the table has no columns"));
    }
    makeNamesUnique(table.columns);
    std::vector<Field> fields;
    std::ranges::transform(table.columns, std::back_inserter(fields), fieldOf);
    const bool oneType =
        std::ranges::all_of(fields, [&](const Field& field) { return field.type == fields.front().type; });
    const bool matrix = std::ranges::all_of(table.columns, [oneType](const Column& column) {
        return column.isNumeric() && (oneType || !losesDigitsAsDouble(column));
    });
    size_t rowBytes = 0;
    std::string recordType;
    for (size_t index = 0; index < fields.size(); ++index) {
        Field& field = fields[index];
        field.type = matrix && !oneType ? ScalarType::Float64 : field.type;
        if (field.type == ScalarType::Float64) {
            warnIfRounded(table.columns[index], writing);
        }
        rowBytes += field.size();
        recordType += formatted("({}, {}), ", pythonText(table.columns[index].name), field.code());
    }
    writing.out.write(matrix ? npyHeader(fields.front().code(), formatted("{}, {}", table.rows(), fields.size()))
                             : npyHeader("[" + recordType + "]", formatted("{},", table.rows())));
    writeInBlocks(writing.out, table.rows(), rowBytes, writing.progress, [&fields](size_t row, std::string& bytes) {
        for (const Field& field : fields) {
            field.append(bytes, row);
        }
    });
}

} // namespace warpbench::io
