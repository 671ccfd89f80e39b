#include "core/message.h"
#include "core/tabulate.h"
#include "device/parallel.h"
#include "io/parquet/module.h"
#include "io/support/input_file.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/support/scanner.h"
#include "io/table/labels.h"

#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>

#include <cmath>
#include <utility>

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
    const arrow::Type::type id = array.type_id();
    if (arrow::is_binary_like(id)) {
        return std::string(static_cast<const arrow::BinaryArray&>(array).GetView(row));
    }
    if (arrow::is_large_binary_like(id)) {
        return std::string(static_cast<const arrow::LargeBinaryArray&>(array).GetView(row));
    }
    if (id != arrow::Type::DICTIONARY) {
        return valueOf(array.GetScalar(row), readFault)->ToString();
    }
    // Array::Validate() does not look at the indices.
    const auto& coded = static_cast<const arrow::DictionaryArray&>(array);
    const int64_t index = coded.GetValueIndex(row);
    if (index < 0 || index >= coded.dictionary()->length()) {
        throw DamagedFile(translated(readFault));
    }
    return textOf(*coded.dictionary(), index);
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

std::unique_ptr<parquet::arrow::FileReader> readerOf(const std::shared_ptr<arrow::io::ReadableFile>& source,
                                                     const std::shared_ptr<parquet::FileMetaData>& footer = {})
{
    parquet::arrow::FileReaderBuilder builder;
    require(builder.Open(source, parquet::default_reader_properties(), footer), readFault);
    return valueOf(builder.Build(), readFault);
}

std::vector<Column> columnsOf(parquet::arrow::FileReader& reader, const arrow::Schema& schema, int first, int end)
{
    std::vector<Column> columns;
    for (int index = first; index < end; ++index) {
        std::shared_ptr<arrow::ChunkedArray> chunks;
        require(reader.ReadColumn(index, &chunks), readFault);
        columns.push_back(columnOf(schema.field(index)->name(), *chunks));
    }
    return columns;
}

ScalarType writtenTypeOf(const Column& column)
{
    return column.isAsStored() ? column.type : ScalarType::Float64;
}

// Missing cells become nulls.
std::shared_ptr<arrow::Array> arrayOf(const Column& column, size_t first, size_t count)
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
    return visitScalar(writtenTypeOf(column), [&](auto zero) -> std::shared_ptr<arrow::Array> {
        using Scalar = decltype(zero);
        typename arrow::CTypeTraits<Scalar>::BuilderType builder;
        require(builder.Reserve(static_cast<int64_t>(count)), writeFault);
        for (size_t row = first; row < first + count; ++row) {
            if (const double value = cells[row]; std::isnan(value)) {
                builder.UnsafeAppendNull();
            } else {
                builder.UnsafeAppend(column.isAsStored()
                                         ? *reinterpret_cast<const Scalar*>(cells.first + row * cells.stride)
                                         : static_cast<Scalar>(value));
            }
        }
        return valueOf(builder.Finish(), writeFault);
    });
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

Data readTable(Reading& reading)
{
    const InputFile held(reading);
    const auto source =
        valueOf(arrow::io::ReadableFile::Open(reading.path.string()), translatable("the file cannot be opened"));
    const auto opened = readerOf(source);
    std::shared_ptr<arrow::Schema> schema;
    require(opened->GetSchema(&schema), readFault);
    const int width = schema->num_fields();
    Table table;
    const auto keep = [&](const std::vector<Column>& columns) {
        table.columns.insert(table.columns.end(), columns.begin(), columns.end());
        if (std::ranges::count(columns, table.rows(), &Column::rows) != std::ssize(columns)) {
            throw DamagedFile(phrase("{}: its columns differ in length", translated(readFault)));
        }
        reading.progress.report(static_cast<double>(table.columns.size()) / width);
    };
    // A reader serves one thread, and making one takes time for each column of the file.
    constexpr int mostReaders = 64;
    int taken = 0;
    const auto nextColumns = [&]() -> Work {
        if (taken == width) {
            return {};
        }
        const int first = std::exchange(taken, std::min(taken + width / mostReaders + 1, width));
        return [&, first, end = taken]() -> Completion {
            const auto reader = readerOf(source, opened->parquet_reader()->metadata());
            return [&keep, columns = columnsOf(*reader, *schema, first, end)] { keep(columns); };
        };
    };
    // Each thread holds its column twice, so at most half of them are read at once.
    withHostThreads(std::max(width / 2, 1), [&] { runInOrder(nextColumns); });
    if (table.columns.empty()) {
        throw Error(phrase("the file holds no table"));
    }
    makeNamesUnique(table.columns);
    return table;
}

void writeTable(const Data& data, Writing& writing)
{
    Table table = reportOf(data);
    makeNamesUnique(table.columns);
    arrow::FieldVector fields;
    for (const Column& column : table.columns) {
        const auto number = numberTypes()[static_cast<size_t>(writtenTypeOf(column))];
        fields.push_back(arrow::field(column.name, column.labels ? arrow::utf8() : number));
    }
    const auto schema = arrow::schema(fields);
    // A row group is held in memory until it is complete.
    constexpr size_t mostCells = size_t{1} << 24;
    const size_t groupRows = std::clamp<size_t>(mostCells / std::max<size_t>(fields.size(), 1), 1 << 12, 1 << 20);
    // Beyond this a column goes on without one. Arrow's own limit takes some 30 MB of memory for each column.
    constexpr int64_t dictionaryBytes = 1 << 16;
    const auto properties = parquet::WriterProperties::Builder()
                                .compression(arrow::Compression::SNAPPY)
                                ->dictionary_pagesize_limit(dictionaryBytes)
                                ->max_row_group_length(static_cast<int64_t>(groupRows))
                                ->build();
    const auto writer =
        valueOf(parquet::arrow::FileWriter::Open(
                    *schema, arrow::default_memory_pool(), std::make_shared<Sink>(writing.out), properties,
                    parquet::ArrowWriterProperties::Builder().set_use_threads(true)->build()),
                writeFault);
    const size_t batchRows = groupRows / 8;
    for (size_t first = 0; first < table.rows(); first += batchRows) {
        writing.progress.report(static_cast<double>(first) / static_cast<double>(table.rows()));
        const size_t count = std::min(batchRows, table.rows() - first);
        arrow::ArrayVector arrays(fields.size());
        parallelFor(arrays.size(), 1, [&](size_t begin, size_t end) {
            for (size_t index = begin; index < end; ++index) {
                arrays[index] = arrayOf(table.columns[index], first, count);
            }
        });
        require(writer->WriteRecordBatch(*arrow::RecordBatch::Make(schema, static_cast<int64_t>(count), arrays)),
                writeFault);
    }
    require(writer->Close(), writeFault);
}

} // namespace

const ParquetModule warpbenchParquet{readTable, writeTable};

} // namespace warpbench::io
