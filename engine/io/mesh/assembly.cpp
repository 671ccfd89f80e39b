#include "io/mesh/assembly.h"

#include "core/error.h"
#include "core/message.h"

#include <cstring>

namespace warpbench::io {
namespace {

bool isOneGrey(const Array<Rgba8>& colors)
{
    return !anyIndex(colors.size(), [all = colors.host()](size_t index) {
        return all[index] != Rgba8{all[0].r, all[0].r, all[0].r, 255};
    });
}

// The value that stands for full colour. Files do not say, so the usual ones are told apart by the largest.
double fullLevelOf(std::span<const Column> channels)
{
    const ScalarType type = channels.front().type;
    double largest = 0;
    for (const Column& channel : channels) {
        const ColumnView values = channel.hostView();
        for (size_t row = 0; row < channel.rows && type != ScalarType::UInt8; ++row) {
            largest = std::max(largest, values[row]);
        }
    }
    const bool real = type == ScalarType::Float32 || type == ScalarType::Float64;
    return real && largest < 2 ? 1 : (largest < 256 ? 255 : 65535);
}

} // namespace

Vec3 TruePositions::normalOf(const Triangle& triangle) const
{
    const DVec3 first = (*this)[triangle.x];
    return unitOrZero(glm::cross((*this)[triangle.y] - first, (*this)[triangle.z] - first));
}

Vec3 unitOrZero(const DVec3& vector)
{
    return glm::length(vector) > 0 ? Vec3(glm::normalize(vector)) : Vec3(0);
}

void requireIndexable(size_t count, const char* noun)
{
    constexpr size_t most = std::numeric_limits<int32_t>::max();
    if (count > most) {
        throw Error(phrase("there are {} {}, and a mesh can have at most {}", count, translated(noun), most));
    }
}

std::string indexOutOfRange(const char* noun, int64_t index, size_t count, int first)
{
    return phrase("{} index {} is out of range; the file has {}, counted from {}", translated(noun), index, count,
                  first);
}

void setPositionsFromText(Mesh& mesh, Array<DVec3> points, bool needsDouble)
{
    mesh.setPositions(std::move(points));
    if (!needsDouble && mesh.origin == DVec3(0)) {
        const Box bounds = mesh.bounds();
        mesh.precisePositions = {};
        mesh.boundsCell = Array<Box>::of({{Vec3(bounds.low), Vec3(bounds.high)}});
    }
}

Column gathered(const Column& column, std::span<const uint32_t> rows)
{
    Column result = column;
    result.rows = rows.size();
    result.offset = 0;
    result.stride = sizeOf(column.type);
    result.values = Bytes(rows.size() * result.stride);
    result.missing = gathered(column.missing, rows);
    const std::byte* from = column.values.host() + column.offset;
    std::byte* to = result.values.writable();
    for (const uint32_t row : rows) {
        to = std::copy_n(from + row * column.stride, result.stride, to);
    }
    return result;
}

void gatherFaceValues(Mesh& mesh, std::span<const uint32_t> owners)
{
    mesh.faceColors = gathered(mesh.faceColors, owners);
    mesh.faceMaterials = gathered(mesh.faceMaterials, owners);
    for (Column& attribute : mesh.faceAttributes) {
        attribute = gathered(attribute, owners);
    }
}

Array<Rgba8> colorsFrom(const std::vector<Column>& channels)
{
    const double colorScale = 255 / fullLevelOf(std::span(channels).first(3));
    const double alphaScale = channels.size() > 3 ? 255 / fullLevelOf(std::span(channels).last(1)) : 0;
    std::array<ColumnView, 4> views;
    std::ranges::transform(channels, views.begin(), &Column::hostView);
    return generated<Rgba8>(channels.front().rows, [=](size_t row) {
        const auto level = [row](const ColumnView& channel, double scale) {
            return channel.type == ScalarType::UInt8 && scale == 1
                       ? static_cast<uint8_t>(channel.first[row * channel.stride])
                       : toByte(static_cast<float>(channel[row] * scale));
        };
        return Rgba8{level(views[0], colorScale), level(views[1], colorScale), level(views[2], colorScale),
                     alphaScale != 0 ? level(views[3], alphaScale) : uint8_t{255}};
    });
}

bool hasTextures(const Mesh& mesh)
{
    return !mesh.cornerUvs.empty() && std::ranges::any_of(mesh.materials, [](const Material& material) {
        return !material.texture.pixels.empty();
    });
}

Mesh finished(Mesh mesh)
{
    if (mesh.positions.empty()) {
        throw Error(phrase("the file holds no vertices"));
    }
    const bool textured = hasTextures(mesh);
    if (textured && isOneGrey(mesh.colors)) {
        mesh.colors = {};
    }
    if ((textured || !isOneGrey(mesh.colors)) && isOneGrey(mesh.faceColors)) {
        mesh.faceColors = {};
    }
    return mesh;
}

} // namespace warpbench::io
