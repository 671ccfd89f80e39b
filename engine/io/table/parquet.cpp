#include "core/message.h"
#include "core/tabulate.h"
#include "io/support/input_file.h"
#include "io/support/message.h"
#include "io/support/scanner.h"
#include "io/table/cells.h"
#include "io/table/labels.h"
#include "io/table/table_formats.h"

#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/io/file.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <arrow/util/bit_util.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>

#include <cmath>

namespace warpbench::io {
namespace {

constexpr const char* readFault = translatable("the file is truncated, damaged or not Parquet");
constexpr const char* writeFault = translatable("the table cannot be written");

void require(const arrow::Status& status, const char* context)
{
    if (status.ok()) {
        return;
    }
    const std::string message = phrase("{}: {}", translated(context), validText(status.message().substr(0, 300)));
    if (context == readFault) {
        throw DamagedFile(message);
    }
    throw Error(message);
}

template <class T>
T valueOf(arrow::Result<T> result, const char* context)
{
    require(result.status(), context);
    return std::move(result).ValueUnsafe();
}

// In the order of ScalarType.
const std::vector<std::shared_ptr<arrow::DataType>>& numberTypes()
{
    static const std::vector types = {arrow::int8(),    arrow::uint8(),  arrow::int16(), arrow::uint16(),
                                      arrow::int32(),   arrow::uint32(), arrow::int64(), arrow::uint64(),
                                      arrow::float32(), arrow::float64()};
    return types;
}

std::string textOf(const arrow::Array& array, int64_t row)
{
    if (array.type_id() == arrow::Type::STRING || array.type_id() == arrow::Type::BINARY) {
        return std::string(static_cast<const arrow::BinaryArray&>(array).GetView(row));
    }
    const std::shared_ptr<arrow::Scalar> cell = valueOf(array.GetScalar(row), readFault);
    return array.type_id() == arrow::Type::DICTIONARY
               ? valueOf(static_cast<const arrow::DictionaryScalar&>(*cell).GetEncodedValue(), readFault)->ToString()
               : cell->ToString();
}

// Integers and reals are copied, decimals and halves become float64, and all else is kept as text.
Column columnOf(const std::string& name, const arrow::ChunkedArray& chunks)
{
    const arrow::Type::type id = chunks.type()->id();
    const auto number = std::ranges::find(numberTypes(), id, [](const auto& type) { return type->id(); });
    const bool copied = number != numberTypes().end();
    const bool parsed = arrow::is_decimal(id) || id == arrow::Type::HALF_FLOAT;
    const ScalarType type = copied ? static_cast<ScalarType>(number - numberTypes().begin())
                                   : (parsed ? ScalarType::Float64 : ScalarType::UInt32);
    const auto rows = static_cast<size_t>(chunks.length());
    Column column{validText(name),
                  type,
                  Bytes(rows * sizeOf(type)),
                  rows,
                  0,
                  sizeOf(type),
                  Array<uint8_t>(chunks.null_count() == 0 ? 0 : rows)};
    std::byte* values = column.values.writable();
    uint8_t* missing = column.missing.writable().data();
    LabelSet labels;
    for (const std::shared_ptr<arrow::Array>& chunk : chunks.chunks()) {
        require(chunk->Validate(), readFault);
        if (copied && chunk->length() != 0) {
            std::memcpy(values, chunk->data()->buffers[1]->data() + chunk->offset() * column.stride,
                        chunk->length() * column.stride);
        }
        for (int64_t row = 0; row < chunk->length(); ++row, values += column.stride) {
            const bool absent = missing != nullptr && chunk->IsNull(row);
            if (missing != nullptr) {
                *missing++ = absent ? 1 : 0;
            }
            if (absent) {
                std::memset(values, 0, column.stride);
            } else if (parsed) {
                parseAll(textOf(*chunk, row), *new (values) double(NAN));
            } else if (!copied) {
                new (values) uint32_t(labels.add(validText(textOf(*chunk, row))));
            }
        }
    }
    column.labels = copied || parsed ? nullptr : labels.take();
    return column;
}

// Missing cells become nulls.
std::shared_ptr<arrow::Array> arrayOf(const Column& column, ScalarType type, size_t first, size_t count)
{
    const ColumnView cells = column.hostView();
    if (column.labels) {
        arrow::StringBuilder builder;
        for (size_t row = first; row < first + count; ++row) {
            require(std::isnan(cells[row]) ? builder.AppendNull()
                                           : builder.Append((*column.labels)[static_cast<size_t>(cells[row])]),
                    writeFault);
        }
        return valueOf(builder.Finish(), writeFault);
    }
    std::string values;
    std::vector<uint8_t> present(divideRoundingUp(count, 8));
    for (size_t row = 0; row < count; ++row) {
        appendCell(values, cells, first + row, type);
        arrow::bit_util::SetBitTo(present.data(), static_cast<int64_t>(row), !std::isnan(cells[first + row]));
    }
    return arrow::MakeArray(arrow::ArrayData::Make(
        numberTypes()[static_cast<size_t>(type)], static_cast<int64_t>(count),
        {arrow::Buffer::FromVector(std::move(present)), arrow::Buffer::FromString(std::move(values))}));
}

class Sink : public arrow::io::OutputStream {
public:
    explicit Sink(AtomicFile& out) : m_out(out) {}

    arrow::Status Write(const void* data, int64_t size) override
    {
        try {
            m_out.write({static_cast<const char*>(data), static_cast<size_t>(size)});
        } catch (const Error& error) {
            return arrow::Status::IOError(error.what());
        }
        m_position += size;
        return arrow::Status::OK();
    }
    arrow::Result<int64_t> Tell() const override { return m_position; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

private:
    AtomicFile& m_out;
    int64_t m_position = 0;
};

} // namespace

Data readParquet(Reading& reading)
{
    const InputFile readable(reading.path);
    const auto source =
        valueOf(arrow::io::ReadableFile::Open(reading.path.string()), translatable("the file cannot be opened"));
    const auto reader = valueOf(parquet::arrow::OpenFile(source, arrow::default_memory_pool()), readFault);
    std::shared_ptr<arrow::Schema> schema;
    require(reader->GetSchema(&schema), readFault);
    // One column at a time, so that the table is never held twice.
    Table table;
    for (int index = 0; index < schema->num_fields(); ++index) {
        reading.progress.report(index / static_cast<double>(schema->num_fields()));
        std::shared_ptr<arrow::ChunkedArray> chunks;
        require(reader->ReadColumn(index, &chunks), readFault);
        table.columns.push_back(columnOf(schema->field(index)->name(), *chunks));
        if (table.columns.back().rows != table.rows()) {
            throw DamagedFile(phrase("{}: its columns differ in length", translated(readFault)));
        }
    }
    if (table.columns.empty()) {
        throw Error(phrase("the file holds no table"));
    }
    makeNamesUnique(table.columns);
    return table;
}

void writeParquet(const Data& data, Writing& writing)
{
    Table table = reportOf(data);
    makeNamesUnique(table.columns);
    const auto typeOf = [](const Column& column) { return column.isAsStored() ? column.type : ScalarType::Float64; };
    arrow::FieldVector fields;
    for (const Column& column : table.columns) {
        fields.push_back(arrow::field(column.name, column.labels ? arrow::utf8()
                                                                 : numberTypes()[static_cast<size_t>(typeOf(column))]));
    }
    const auto properties = parquet::WriterProperties::Builder().compression(arrow::Compression::SNAPPY)->build();
    const auto writer = valueOf(parquet::arrow::FileWriter::Open(*arrow::schema(fields), arrow::default_memory_pool(),
                                                                 std::make_shared<Sink>(writing.out), properties),
                                writeFault);
    constexpr size_t rowsPerGroup = 1 << 20;
    for (size_t first = 0; first < table.rows(); first += rowsPerGroup) {
        require(writer->NewRowGroup(), writeFault);
        const size_t count = std::min(rowsPerGroup, table.rows() - first);
        for (const Column& column : table.columns) {
            writing.progress.report(static_cast<double>(first) / static_cast<double>(table.rows()));
            require(writer->WriteColumnChunk(*arrayOf(column, typeOf(column), first, count)), writeFault);
        }
    }
    require(writer->Close(), writeFault);
}

} // namespace warpbench::io
