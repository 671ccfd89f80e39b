#include "io/mesh/assembly.h"

#include "core/error.h"
#include "core/message.h"

#include <cstring>

namespace warpbench::io {
namespace {

bool isOneGrey(const Array<Rgba8>& colors)
{
    return std::ranges::all_of(colors.host(), [&colors](Rgba8 color) {
        const uint8_t level = colors.host().front().r;
        return color == Rgba8{level, level, level, 255};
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
    const DVec3 normal = glm::cross((*this)[triangle.y] - first, (*this)[triangle.z] - first);
    return glm::length(normal) > 0 ? Vec3(glm::normalize(normal)) : Vec3(0);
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
    Array<Rgba8> colors(channels.front().rows);
    const std::span<Rgba8> out = colors.writable();
    std::ranges::fill(out, Rgba8{0, 0, 0, 255});
    constexpr std::array members = {&Rgba8::r, &Rgba8::g, &Rgba8::b, &Rgba8::a};
    for (size_t channel = 0; channel < channels.size(); ++channel) {
        const double scale = channel < 3 ? colorScale : 255 / fullLevelOf(std::span(channels).last(1));
        const ColumnView values = channels[channel].hostView();
        for (size_t row = 0; row < out.size(); ++row) {
            out[row].*members[channel] = toByte(static_cast<float>(values[row] * scale));
        }
    }
    return colors;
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
