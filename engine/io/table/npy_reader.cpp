#include "core/message.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/support/scanner.h"
#include "io/table/labels.h"
#include "io/table/table_formats.h"
#include "io/volume/grid.h"

#include <QFloat16>
#include <QRegularExpression>

namespace warpbench::io {
namespace {

// A type as NumPy writes it: '<f8', '|u1', '<U12'.
struct Field {
    std::string name;
    char kind = 0;
    size_t size = 0; // bytes
    bool bigEndian = false;

    bool isText() const { return kind == 'U' || kind == 'S'; }
    bool isHalf() const { return kind == 'f' && size == 2; }
    ScalarType type() const
    {
        const int sizeRank = std::countr_zero(size);
        return static_cast<ScalarType>(kind == 'f' ? 6 + std::max(sizeRank, 2) : 2 * sizeRank + (kind == 'i' ? 0 : 1));
    }
};

Field fieldOf(const QString& name, const QString& code)
{
    static const QRegularExpression known(R"(^[<>|=](b1|[iu][1248]|f[248]|[SUV][1-9]\d{0,5})$)");
    if (!known.match(code).hasMatch()) {
        throw Error(
            phrase("the type {} is not supported; save numbers or fixed-width text", excerpt(code.toStdString())));
    }
    const char kind = code[1].toLatin1();
    return {name.toStdString(), kind, code.mid(2).toULong() * (kind == 'U' ? 4 : 1), code[0] == '>'};
}

struct Header {
    std::vector<Field> fields;
    bool structured = false;
    bool fortranOrder = false;
    std::vector<size_t> shape;
    std::string_view body;
};

// It is the text of a Python dictionary.
Header readHeader(const InputFile& file)
{
    const std::string_view bytes = file.contents();
    if (bytes.size() < 12 || !bytes.starts_with("\x93NUMPY")) {
        throw Error(phrase("offset 0: the file does not start as an NPY file does"));
    }
    const size_t start = bytes[6] == 1 ? 10 : 12;
    const size_t length = bytes[6] == 1 ? load<uint16_t>(&bytes[8]) : load<uint32_t>(&bytes[8]);
    if (length > bytes.size() - start) {
        throw file.errorAtOffset(bytes.end(), phrase("the file ends inside its header; it is truncated"));
    }
    const QByteArrayView encoded(bytes.substr(start, length));
    const QString text = bytes[6] < 3 ? QString::fromLatin1(encoded) : QString::fromUtf8(encoded);
    static const QRegularExpression typePattern(R"('descr':\s*(?:'([^']*)'|\[(.*)\]))");
    static const QRegularExpression fieldPattern(R"(\((['"])((?:\\.|(?!\1).)*+)\1,\s*(?:'([^']*)'\))?)");
    static const QRegularExpression shapePattern(R"('shape':\s*\(([\d\s,L]*)\))");
    static const QRegularExpression orderPattern(R"('fortran_order':\s*True)");
    static const QRegularExpression escape(R"(\\(.))");
    const QRegularExpressionMatch type = typePattern.match(text);
    const QRegularExpressionMatch shape = shapePattern.match(text);
    Header header{.structured = type.hasCaptured(2),
                  .fortranOrder = text.contains(orderPattern),
                  .body = bytes.substr(start + length)};
    for (const QRegularExpressionMatch& field : fieldPattern.globalMatch(type.captured(2))) {
        header.fields.push_back(
            fieldOf(field.captured(2).replace(escape, "\\1"), field.hasCaptured(3) ? field.captured(3) : "nested"));
    }
    if (type.hasCaptured(1)) {
        header.fields.push_back(fieldOf({}, type.captured(1)));
    }
    if (header.fields.empty() || !shape.hasMatch()) {
        throw file.errorAtOffset(&bytes[start], phrase("the header gives no type or no shape"));
    }
    for (const QString& size : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        if (!parseAll(size.toStdString(), header.shape.emplace_back())) {
            throw file.errorAtOffset(&bytes[start], phrase("the header gives sizes that no file can hold"));
        }
    }
    return header;
}

// Copies cells that a Column cannot share: text, halves, and those not aligned.
Column copyOf(const Field& field, const char* first, size_t rows, size_t stride)
{
    if (field.isText()) {
        std::vector<std::string> labels(rows);
        for (size_t row = 0; row < rows; ++row) {
            const char* cell = first + row * stride;
            std::u32string letters;
            for (size_t offset = 0; field.kind == 'U' && offset < field.size; offset += 4) {
                letters += load<char32_t>(cell + offset, field.bigEndian);
            }
            labels[row] = field.kind == 'U' ? QString::fromUcs4(letters.c_str()).toStdString()
                                            : validText({cell, strnlen(cell, field.size)});
        }
        return Column::ofText(field.name, std::move(labels));
    }
    return visitScalar(field.type(), [&](auto zero) {
        using Scalar = decltype(zero);
        Array<Scalar> values(rows);
        for (Scalar& value : values.writable()) {
            value = field.isHalf() ? static_cast<Scalar>(float{load<qfloat16>(first, field.bigEndian)})
                                   : load<Scalar>(first, field.bigEndian);
            first += stride;
        }
        return Column::of(field.name, values);
    });
}

Bytes readValues(InputFile& file, const Header& header, size_t count)
{
    const Field& field = header.fields.front();
    if (field.isHalf()) {
        return copyOf(field, header.body.begin(), count, field.size).values;
    }
    Bytes values = Unpacker(file, header.body, false).read(count * field.size);
    swapBytes(values, field.bigEndian ? field.size : 1);
    return values;
}

// The axes are z, y, x and then components; in Fortran order x, y, z and components, as imaging tools have them.
Volume volumeOf(InputFile& file, const Header& header, size_t count)
{
    const std::vector<size_t>& shape = header.shape;
    Grid grid{{shape[2], shape[1], shape[0]}, shape.size() == 4 ? shape[3] : 1, header.fields.front().type()};
    if (header.fortranOrder) {
        std::ranges::reverse(grid.dimensions);
        grid.planar = true;
    }
    grid.byteCount();
    return toVolume(grid, readValues(file, header, count));
}

Table matrixOf(InputFile& file, const Header& header, size_t count)
{
    const Field& field = header.fields.front();
    const size_t rows = header.shape.empty() ? 1 : header.shape[0];
    const size_t width = header.shape.size() == 2 ? header.shape[1] : 1;
    if (rows == 0 && width > 1 << 20) {
        throw Error(phrase("the array is empty"));
    }
    const size_t rowStep = header.fortranOrder ? 1 : width;
    const size_t columnStep = header.fortranOrder || rows == 0 ? rows : 1;
    const Bytes values = field.isText() ? Bytes() : readValues(file, header, count);
    Table table;
    for (size_t column = 0; column < width; ++column) {
        if (field.isText()) {
            table.columns.push_back(
                copyOf(field, header.body.data() + column * columnStep * field.size, rows, rowStep * field.size));
        } else {
            const size_t size = sizeOf(field.type());
            table.columns.push_back({{}, field.type(), values, rows, column * columnStep * size, rowStep * size});
        }
    }
    return table;
}

} // namespace

Data readNpy(Reading& reading)
{
    InputFile file(reading);
    const Header header = readHeader(file);
    size_t itemBytes = 0;
    for (const Field& field : header.fields) {
        itemBytes += field.size;
    }
    size_t count = std::ranges::count(header.shape, 0) == 0 ? 1 : 0;
    for (const size_t size : header.shape) {
        count = count == 0 ? 0 : checkedProduct({count, size});
    }
    if (count > header.body.size() / itemBytes) {
        throw file.errorAtOffset(header.body.end(),
                                 phrase("the header promises {} values but the file holds {}; it is truncated", count,
                                        header.body.size() / itemBytes));
    }
    const Field& first = header.fields.front();
    const size_t mostAxes = header.structured ? 1 : (first.isText() ? 2 : 4);
    if (header.shape.size() > mostAxes || (!header.structured && first.kind == 'V')) {
        throw Error(phrase("an array of this type with {} axes is neither a table nor a volume", header.shape.size()));
    }
    if (header.shape.size() > 2) {
        return volumeOf(file, header, count);
    }
    Table table = header.structured ? Table() : matrixOf(file, header, count);
    size_t offset = 0;
    for (const Field& field : header.structured ? header.fields : std::vector<Field>()) {
        reading.progress.report(static_cast<double>(offset) / static_cast<double>(itemBytes));
        // 'V' is padding.
        if (field.kind != 'V') {
            table.columns.push_back(copyOf(field, header.body.data() + offset, count, itemBytes));
        }
        offset += field.size;
    }
    if (table.columns.empty()) {
        throw Error(phrase("the array is empty"));
    }
    makeNamesUnique(table.columns);
    return table;
}

} // namespace warpbench::io
