#include "io/mesh/ply_columns.h"

#include "io/support/binary.h"

namespace warpbench::io {
namespace {

using Role = PlyTarget::Role;

constexpr size_t triangleBytes = 1 + sizeof(Triangle);

// One property of some records.
struct Cells {
    const char* first;
    size_t stride;
    size_t count;
    bool bigEndian;

    template <class T>
    T at(size_t record, size_t offset = 0) const
    {
        return load<T>(first + record * stride + offset, bigEndian);
    }
};

bool isListOfCorners(const PlyTarget& target)
{
    const auto& [name, type, countType] = target.property;
    return target.role == Role::Polygon && countType == ScalarType::UInt8 &&
           (type == ScalarType::Int32 || type == ScalarType::UInt32);
}

bool readTriangles(const Cells cells, size_t vertexCount, FaceBlock& faces)
{
    faces.corners.resize(3 * cells.count);
    faces.polygons = static_cast<uint32_t>(cells.count);
    uint32_t* out = faces.corners.data();
    bool sound = true;
    for (size_t record = 0; record < cells.count; ++record) {
        sound &= cells.at<uint8_t>(record) == 3;
        for (size_t offset = 1; offset < triangleBytes; offset += sizeof(uint32_t), ++out) {
            *out = cells.at<uint32_t>(record, offset);
            sound &= *out < vertexCount;
        }
    }
    return sound;
}

template <class Given, class Kept>
bool readCoordinates(const Cells cells, std::byte* to, size_t stride, bool& needsDouble)
{
    bool sound = true;
    bool exceedsFloat = false;
    for (size_t record = 0; record < cells.count; ++record, to += stride) {
        const auto value = static_cast<Kept>(cells.at<Given>(record)); // NOLINT(bugprone-signed-char-misuse)
        sound &= std::abs(value) <= std::numeric_limits<float>::max();
        exceedsFloat |= sound && static_cast<float>(value) != value;
        std::memcpy(to, &value, sizeof(value));
    }
    needsDouble = needsDouble || exceedsFloat;
    return sound;
}

bool readScalars(const Cells cells, const PlyTarget& target, size_t begin, bool& needsDouble)
{
    const size_t stride = target.stride;
    std::byte* to = target.first + begin * stride;
    if (target.role == Role::FloatCoordinate) {
        return readCoordinates<float, float>(cells, to, stride, needsDouble);
    }
    return visitScalar(target.property.type, [&](auto value) {
        if (target.role == Role::DoubleCoordinate) {
            return readCoordinates<decltype(value), double>(cells, to, stride, needsDouble);
        }
        std::byte* next = to;
        for (size_t record = 0; record < cells.count; ++record, next += stride) {
            *reinterpret_cast<decltype(value)*>(next) = cells.at<decltype(value)>(record);
        }
        return true;
    });
}

} // namespace

std::optional<PlyBlock> readPlyColumns(std::string_view bytes, bool bigEndian, const std::vector<PlyTarget>& targets,
                                       size_t begin, size_t end, size_t vertexCount)
{
    const auto isList = [](const PlyTarget& target) { return target.property.countType.has_value(); };
    const auto bytesOf = [&](const PlyTarget& target) {
        return isList(target) ? triangleBytes : sizeOf(target.property.type);
    };
    Cells cells{bytes.begin(), 0, end - begin, bigEndian};
    for (const PlyTarget& target : targets) {
        cells.stride += bytesOf(target);
    }
    const bool hasCorners = std::ranges::any_of(targets, isListOfCorners);
    if (std::ranges::count_if(targets, isList) != (hasCorners ? 1 : 0) || bytes.size() != cells.count * cells.stride) {
        return std::nullopt;
    }
    PlyBlock block;
    for (const PlyTarget& target : targets) {
        if (isList(target) ? !readTriangles(cells, vertexCount, block.faces)
                           : target.role != Role::Skipped && !readScalars(cells, target, begin, block.needsDouble)) {
            return std::nullopt;
        }
        cells.first += bytesOf(target);
    }
    return block;
}

} // namespace warpbench::io
