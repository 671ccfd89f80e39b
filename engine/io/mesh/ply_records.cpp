#include "io/mesh/ply_records.h"

#include "core/message.h"
#include "io/mesh/assembly.h"
#include "io/mesh/ply_columns.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/support/scanner.h"

namespace warpbench::io {
namespace {

using Role = PlyTarget::Role;

// Reals are no indices or counts unless they are whole; anything else becomes one that is out of range.
template <class T>
int64_t toIndex(T value)
{
    if constexpr (std::is_floating_point_v<T>) {
        if (!(std::abs(value) < 1e18 && value == std::floor(value))) {
            return std::numeric_limits<int64_t>::max();
        }
    }
    return static_cast<int64_t>(value); // NOLINT(bugprone-signed-char-misuse): int8 is a number here
}

// Both cursors first skip records, one thread at a time, to find where blocks end; then each block is read.
template <bool BigEndian>
class BinaryCursor {
public:
    BinaryCursor(const InputFile& file, std::string_view bytes) : m_file(file), m_at(bytes.begin()), m_end(bytes.end())
    {
    }

    const char* position() const { return m_at; }
    void endRecord() {}
    // Skipping has shown that the records lie within the file.
    template <class T>
    T value()
    {
        m_at += sizeof(T);
        return load<T>(m_at - sizeof(T), BigEndian);
    }
    int64_t count(ScalarType type)
    {
        return type == ScalarType::UInt8
                   ? value<uint8_t>()
                   : visitScalar(type, [this](auto zero) { return toIndex(value<decltype(zero)>()); });
    }
    double coordinate(ScalarType type, bool& needsDouble)
    {
        const double coordinate =
            visitScalar(type, [this](auto zero) { return static_cast<double>(value<decltype(zero)>()); });
        if (!(std::abs(coordinate) <= std::numeric_limits<float>::max())) {
            m_at -= sizeOf(type);
            fail(std::isfinite(coordinate) ? phrase("a coordinate is too large")
                                           : phrase("a coordinate is not finite"));
        }
        needsDouble = needsDouble || static_cast<float>(coordinate) != coordinate;
        return coordinate;
    }
    // Returns how many records were whole.
    size_t skip(const PlyElement& element, size_t records)
    {
        struct List {
            size_t bytesBefore, countBytes, itemBytes;
            ScalarType countType;
        };
        std::vector<List> lists;
        size_t fixedBytes = 0;
        for (const auto& [name, type, countType] : element.properties) {
            if (countType) {
                lists.push_back({std::exchange(fixedBytes, 0), sizeOf(*countType), sizeOf(type), *countType});
            } else {
                fixedBytes += sizeOf(type);
            }
        }
        if (lists.empty()) {
            records = std::min(records, left() / std::max<size_t>(fixedBytes, 1));
            m_at += records * fixedBytes;
            return records;
        }
        size_t record = 0;
        // While faces are triangles, the place of each is known without waiting for the count of the last.
        if (const List& list = lists.front(); lists.size() == 1 && list.countBytes == 1) {
            const size_t recordBytes = list.bytesBefore + 1 + 3 * list.itemBytes + fixedBytes;
            const char* counts = m_at + std::min(list.bytesBefore, left());
            for (const size_t most = std::min(records, left() / recordBytes);
                 record < most && counts[record * recordBytes] == 3;) {
                ++record;
            }
            m_at += record * recordBytes;
        }
        for (; record < records; ++record) {
            for (const List& list : lists) {
                if (left() < list.bytesBefore + list.countBytes) {
                    return record;
                }
                m_at += list.bytesBefore;
                const auto items = static_cast<size_t>(count(list.countType));
                if (items > left() || items * list.itemBytes > left()) {
                    return record;
                }
                m_at += items * list.itemBytes;
            }
            if (left() < fixedBytes) {
                return record;
            }
            m_at += fixedBytes;
        }
        return records;
    }
    [[noreturn]] void fail(const std::string& cause) const { throw m_file.errorAtOffset(m_at, cause); }

private:
    size_t left() const { return static_cast<size_t>(m_end - m_at); }

    const InputFile& m_file;
    const char* m_at;
    const char* m_end;
};

// A record is a line.
class TextCursor : public Scanner {
public:
    TextCursor(const InputFile& file, std::string_view text) : Scanner(file, text) { skipEmptyLines(); }

    void endRecord()
    {
        nextLine();
        skipEmptyLines();
    }
    template <class T>
    T value()
    {
        if constexpr (std::is_integral_v<T> && sizeof(T) < 8) {
            // Some programs print whole numbers as 255.0.
            const auto real = number<double>();
            if (!std::in_range<T>(toIndex(real))) {
                fail(phrase("{} is not a value of the type {}", real, plyNameOf(scalarTypeOf<T>())));
            }
            return static_cast<T>(real);
        } else {
            return number<T>();
        }
    }
    // Text has room for more corners than the declared type.
    int64_t count(ScalarType /*type*/) { return value<uint32_t>(); }
    double coordinate(ScalarType /*type*/, bool& needsDouble) { return Scanner::coordinate(needsDouble); }
    size_t skip(const PlyElement& /*element*/, size_t records)
    {
        size_t record = 0;
        for (; record < records && !atEnd(); ++record) {
            endRecord();
        }
        return record;
    }
};

template <class Cursor>
class RecordReader {
public:
    RecordReader(Cursor cursor, size_t vertexCount) : m_cursor(cursor), m_vertexCount(vertexCount) {}

    PlyBlock read(const std::vector<PlyTarget>& targets, size_t begin, size_t end)
    {
        const bool hasUvs = std::ranges::find(targets, Role::Uvs, &PlyTarget::role) != targets.end();
        if (std::ranges::find(targets, Role::Polygon, &PlyTarget::role) != targets.end()) {
            m_block.faces.corners.reserve(3 * (end - begin));
        }
        for (size_t record = begin; record < end; ++record) {
            for (const PlyTarget& target : targets) {
                readProperty(target, target.first + record * target.stride);
            }
            if (hasUvs) {
                m_uvs.resize(m_polygon.size(), Vec2(0));
                appendFan<Vec2>(m_block.uvs, m_uvs);
            }
            m_cursor.endRecord();
        }
        return std::move(m_block);
    }

private:
    void readProperty(const PlyTarget& target, std::byte* destination)
    {
        const ScalarType type = target.property.type;
        switch (target.role) {
        case Role::FloatCoordinate:
            *reinterpret_cast<float*>(destination) =
                static_cast<float>(m_cursor.coordinate(ScalarType::Float32, m_block.needsDouble));
            break;
        case Role::DoubleCoordinate:
            *reinterpret_cast<double*>(destination) = m_cursor.coordinate(type, m_block.needsDouble);
            break;
        case Role::Value:
            visitScalar(type, [&](auto zero) {
                *reinterpret_cast<decltype(zero)*>(destination) = m_cursor.template value<decltype(zero)>();
            });
            break;
        default:
            const auto& countType = target.property.countType;
            const int64_t count = countType ? m_cursor.count(*countType) : 1;
            visitScalar(type, [&](auto zero) { readList<decltype(zero)>(target.role, count); });
        }
    }

    template <class T>
    void readList(Role role, int64_t count)
    {
        if (role == Role::Polygon) {
            m_polygon.clear();
            for (int64_t item = 0; item < count; ++item) {
                m_polygon.push_back(checked(toIndex(m_cursor.template value<T>())));
            }
            m_block.faces.add(m_polygon);
        } else if (role == Role::Strips) {
            readStrips<T>(count);
        } else if (role == Role::Uvs) {
            m_uvs.clear();
            for (int64_t item = 0; item < count; ++item) {
                m_uvs.resize(item / 2 + 1, Vec2(0));
                m_uvs.back()[static_cast<int>(item % 2)] = static_cast<float>(m_cursor.template value<T>());
            }
        } else {
            for (int64_t item = 0; item < count; ++item) {
                m_cursor.template value<T>();
            }
        }
    }

    template <class T>
    void readStrips(int64_t count)
    {
        m_polygon.clear();
        for (int64_t item = 0; item <= count; ++item) {
            const int64_t index = item < count ? toIndex(m_cursor.template value<T>()) : -1;
            if (index == -1 || index == std::numeric_limits<uint32_t>::max()) {
                m_block.faces.addStrip(m_polygon);
                m_polygon.clear();
            } else {
                m_polygon.push_back(checked(index));
            }
        }
    }

    uint32_t checked(int64_t index) const
    {
        if (static_cast<size_t>(index) >= m_vertexCount) {
            m_cursor.fail(indexOutOfRange(translatable("vertex"), index, m_vertexCount));
        }
        return static_cast<uint32_t>(index);
    }

    Cursor m_cursor;
    size_t m_vertexCount;
    PlyBlock m_block;
    std::vector<uint32_t> m_polygon;
    std::vector<Vec2> m_uvs;
};

template <class Cursor>
void readRecords(InputFile& file, const PlyHeader& header, const PlyElement& element,
                 const std::vector<PlyTarget>& targets, size_t vertexCount, std::string_view& body, PlyLists& lists)
{
    constexpr size_t recordsPerBlock = 1 << 14;
    size_t taken = 0;
    runInOrder([&]() -> Work {
        if (taken == element.count) {
            return {};
        }
        const size_t begin = std::exchange(taken, std::min(element.count, taken + recordsPerBlock));
        Cursor skipper(file, body);
        if (const size_t whole = begin + skipper.skip(element, taken - begin); whole != taken) {
            skipper.fail(phrase("the file ends after {} of the {} {} elements; it is truncated", whole, element.count,
                                excerpt(element.name)));
        }
        const std::string_view bytes(body.begin(), skipper.position());
        body.remove_prefix(bytes.size());
        return [&, bytes, begin, end = taken]() -> Completion {
            std::optional<PlyBlock> columns =
                header.isText ? std::nullopt
                              : readPlyColumns(bytes, header.bigEndian, targets, begin, end, vertexCount);
            return [&, bytes,
                    block = columns ? std::move(*columns)
                                    : RecordReader(Cursor(file, bytes), vertexCount).read(targets, begin, end)] {
                lists.uvs.appendAt(lists.faces.cornerCount(), block.uvs, Vec2(0));
                lists.faces.append(block.faces);
                lists.needsDouble = lists.needsDouble || block.needsDouble;
                file.passed(bytes.end());
            };
        };
    });
}

} // namespace

void readPlyRecords(InputFile& file, const PlyHeader& header, const PlyElement& element,
                    const std::vector<PlyTarget>& targets, size_t vertexCount, std::string_view& body, PlyLists& lists)
{
    const auto read = header.isText      ? readRecords<TextCursor>
                      : header.bigEndian ? readRecords<BinaryCursor<true>>
                                         : readRecords<BinaryCursor<false>>;
    if (!targets.empty()) {
        read(file, header, element, targets, vertexCount, body, lists);
    }
}

} // namespace warpbench::io
