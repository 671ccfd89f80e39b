#include "core/error.h"
#include "core/message.h"
#include "core/tabulate.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/table/cells.h"
#include "io/table/labels.h"
#include "io/table/records.h"
#include "io/table/table_formats.h"

#include <QString>

#include <cmath>

namespace warpbench::io {
namespace {

// Of UTF-32, as long as the longest.
RecordField textFieldOf(const Column& column)
{
    std::vector<std::u32string> labels;
    size_t letters = 1;
    for (const std::string& label : *column.labels) {
        letters = std::max(letters, labels.emplace_back(QString::fromStdString(label).toStdU32String()).size());
    }
    return {sizeof(char32_t) * letters, [labels = std::move(labels), cells = column.hostView()](
                                            size_t begin, size_t end, char* first, size_t stride) {
                for (size_t row = begin; row < end; ++row, first += stride) {
                    if (const double index = cells[row]; !std::isnan(index)) {
                        const std::u32string& label = labels[static_cast<size_t>(index)];
                        std::ranges::copy(std::as_bytes(std::span(label)), reinterpret_cast<std::byte*>(first));
                    }
                }
            }};
}

std::string codeOf(ScalarType type)
{
    return formatted("'{}{}{}'", sizeOf(type) == 1 ? '|' : '<', nameOf(type)[0], sizeOf(type));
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
    const ScalarType firstType = plainTypeOf(table.columns.front());
    const bool oneType =
        std::ranges::all_of(table.columns, [&](const Column& column) { return plainTypeOf(column) == firstType; });
    const bool matrix = std::ranges::all_of(table.columns, [oneType](const Column& column) {
        return column.isNumeric() && (oneType || !losesDigitsAsDouble(column));
    });
    std::vector<RecordField> fields;
    std::string code;
    std::string recordType;
    for (const Column& column : table.columns) {
        const ScalarType type = matrix && !oneType ? ScalarType::Float64 : plainTypeOf(column);
        if (type == ScalarType::Float64) {
            warnIfRounded(column, writing);
        }
        fields.push_back(column.labels ? textFieldOf(column) : fieldOf(column, type));
        code = column.labels ? formatted("'<U{}'", fields.back().size / sizeof(char32_t)) : codeOf(type);
        recordType += formatted("({}, {}), ", pythonText(column.name), code);
    }
    writing.out.write(matrix ? npyHeader(code, formatted("{}, {}", table.rows(), fields.size()))
                             : npyHeader("[" + recordType + "]", formatted("{},", table.rows())));
    writeRecords(writing.out, fields, table.rows(), writing.progress);
}

} // namespace warpbench::io
