#include "io/table/records.h"

#include "io/support/pipeline.h"

#include <cstring>
#include <utility>

namespace warpbench::io {

RecordField fieldOf(const Column& column, ScalarType type)
{
    const auto fill = [type, owner = column, cells = column.hostView()](size_t begin, size_t end, char* first,
                                                                        size_t stride) {
        visitScalar(type, [=, view = cells](auto value) mutable {
            for (size_t row = begin; row < end; ++row, first += stride) {
                if constexpr (std::is_same_v<decltype(value), double>) {
                    value = view[row];
                } else {
                    std::memcpy(&value, view.first + row * view.stride, sizeof(value));
                }
                std::memcpy(first, &value, sizeof(value));
            }
        });
    };
    return {sizeOf(type), fill};
}

void writeRecords(AtomicFile& out, const std::vector<RecordField>& fields, size_t rows, const Progress& progress)
{
    size_t recordBytes = 0;
    for (const RecordField& field : fields) {
        recordBytes += field.size;
    }
    const auto format = [&](size_t begin, size_t end, std::string& bytes) {
        bytes.resize((end - begin) * recordBytes);
        char* first = bytes.data();
        for (const RecordField& field : fields) {
            field.fill(begin, end, std::exchange(first, first + field.size), recordBytes);
        }
    };
    formatBlocks(rows, recordBytes, progress, format, [&out](std::string_view bytes) { out.write(bytes); });
}

} // namespace warpbench::io
