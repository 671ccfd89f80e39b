#include "io/gltf/document.h"

#include "core/message.h"
#include "io/gltf/gltf_formats.h"
#include "io/mesh/assembly.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/support/paths.h"

#include <QByteArray>

namespace warpbench::io::gltf {
namespace {

void requireFit(bool fits)
{
    if (!fits) {
        failAsDamaged(phrase("a list of values does not fit its place in the file, or its use"));
    }
}

std::string_view partOf(std::string_view bytes, size_t offset, size_t size)
{
    requireFit(offset <= bytes.size() && size <= bytes.size() - offset);
    return bytes.substr(offset, size);
}

// Removes a GLB chunk from `rest`, and returns its content.
std::string_view takeChunk(std::string_view& rest)
{
    const std::string_view content = partOf(rest, 8, load<uint32_t>(partOf(rest, 0, 8).begin()));
    rest.remove_prefix(8 + content.size());
    return content;
}

// Elements as they lie in a buffer.
struct Stored {
    const char* first = nullptr; // null for zeros
    size_t stride = 0;
    ScalarType type = ScalarType::Float32;
    size_t components = 1;
    bool normalized = false;

    // `source` has the keys that accessors and the two halves of their sparse part share.
    Stored in(Document& document, const Json& source, size_t count) const
    {
        Stored placed = *this;
        const Json& view = member(source, "bufferView");
        const size_t elementBytes = components * sizeOf(type);
        placed.stride = std::max(wholeOf(member(document.entry("bufferViews", view), "byteStride")), elementBytes);
        requireFit(placed.stride < 1 << 16);
        placed.first = partOf(document.bytesOfView(view), wholeOf(member(source, "byteOffset")),
                              count == 0 ? 0 : (count - 1) * placed.stride + elementBytes)
                           .begin();
        return placed;
    }

    // Puts the elements rowOf(begin) to rowOf(end - 1) at `to`, each as `width` scalars.
    template <class Scalar, class RowOf>
    void copy(size_t begin, size_t end, const RowOf& rowOf, Scalar* to, size_t width) const
    {
        visitScalar(type, [&, *this](auto zero) {
            using Given = decltype(zero);
            constexpr auto fullLevel = static_cast<float>(std::numeric_limits<Given>::max());
            for (size_t index = begin; index < end; ++index) {
                for (size_t part = 0; part < width; ++part) {
                    Given value = part < components ? 0 : 1;
                    if (first != nullptr && part < components) {
                        value = load<Given>(first + rowOf(index) * stride + part * sizeof(Given));
                    }
                    // NOLINTBEGIN(bugprone-signed-char-misuse): int8 is a number here
                    *to++ = std::is_integral_v<Given> && normalized && part < components
                                ? static_cast<Scalar>(std::max(static_cast<float>(value) / fullLevel, -1.0F))
                                : static_cast<Scalar>(value);
                    // NOLINTEND(bugprone-signed-char-misuse)
                }
            }
        });
    }
};

ScalarType typeOf(const Json& source)
{
    const size_t code = wholeOf(member(source, "componentType"));
    requireFit(code >= firstTypeCode && code <= floatCode);
    return code == floatCode ? ScalarType::Float32 : static_cast<ScalarType>(code - firstTypeCode);
}

// A sparse accessor lists the elements that differ from those in its view.
template <class Scalar>
void applySparse(Document& document, const Json& sparse, const Stored& dense, const Rows& rows, Scalar* out,
                 size_t width)
{
    const size_t count = wholeOf(member(sparse, "count"));
    const Stored places = Stored{.type = typeOf(sparse.at("indices"))}.in(document, sparse.at("indices"), count);
    const Stored values = dense.in(document, sparse.at("values"), count);
    requireFit(places.type != ScalarType::Float32);
    const std::span<const uint32_t> chosen = rows.chosen.host();
    for (size_t index = 0; index < count; ++index) {
        uint32_t row = 0;
        places.copy(index, index + 1, std::identity(), &row, 1);
        requireFit(row < rows.count);
        const auto found = std::ranges::lower_bound(chosen, row);
        if (chosen.empty() || (found != chosen.end() && *found == row)) {
            const size_t place = chosen.empty() ? row : found - chosen.begin();
            values.copy(index, index + 1, std::identity(), out + width * place, width);
        }
    }
}

} // namespace

void failAsDamaged(const std::string& cause)
{
    throw DamagedFile(phrase("the file is truncated, damaged or incomplete: {}", cause));
}

const Json& member(const Json& object, const char* key)
{
    static const Json absent;
    const auto found = object.find(key);
    return found != object.end() ? *found : absent;
}

const Json& extension(const Json& object, const char* name)
{
    return member(member(object, "extensions"), name);
}

size_t wholeOf(const Json& number, size_t ifNull)
{
    const double value = number.is_null() ? static_cast<double>(ifNull) : number.get<double>();
    requireFit(value >= 0 && value < 0x1p47 && value == std::floor(value));
    return static_cast<size_t>(value);
}

Document::Document(const Reading& reading) : m_reading(reading), m_file(reading), m_bytesRead(m_file.contents().size())
{
    std::string_view text = m_file.contents();
    if (text.starts_with("glTF")) {
        constexpr size_t headerBytes = 12;
        std::string_view rest = text.substr(partOf(text, 0, headerBytes).size());
        text = takeChunk(rest);
        if (rest.size() >= 8 && rest.substr(4).starts_with("BIN")) {
            m_binaryChunk = takeChunk(rest);
        }
    }
    // Some exporters leave names in their system's encoding.
    m_root = Json::parse(validText(text));
}

const Json& Document::entry(const char* list, const Json& index) const
{
    const Json& entries = member(m_root, list);
    if (index.is_null() || wholeOf(index) >= entries.size()) {
        failAsDamaged(phrase("it refers to an entry of '{}' that is not there", list));
    }
    return entries.at(wholeOf(index));
}

std::string_view Document::bytesOfUri(const std::string& uri)
{
    if (uri.starts_with("data:")) {
        const QByteArray content = QByteArray::fromStdString(uri.substr(uri.find(',') + 1));
        const bool base64 = std::string_view(uri).substr(0, uri.find(',')).ends_with(";base64");
        return m_decoded.emplace_back(
            (base64 ? QByteArray::fromBase64(content) : QByteArray::fromPercentEncoding(content)).toStdString());
    }
    try {
        return m_sideFiles.emplace_back(m_reading, requireSideFile(m_reading.path, uri)).contents();
    } catch (const Error& error) {
        throw error.within(phrase("its data file {}", excerpt(uri)));
    }
}

std::string_view Document::bytesOfBuffer(const Json& index)
{
    const Json& uri = member(entry("buffers", index), "uri");
    const auto [found, added] = m_buffers.try_emplace(wholeOf(index), m_binaryChunk);
    if (added && !uri.is_null()) {
        found->second = bytesOfUri(uri.get_ref<const std::string&>());
        m_bytesRead += found->second.size();
    }
    return found->second;
}

std::string_view Document::bytesOfView(const Json& index)
{
    const Json& view = entry("bufferViews", index);
    return partOf(bytesOfBuffer(member(view, "buffer")), wholeOf(member(view, "byteOffset")),
                  wholeOf(member(view, "byteLength")));
}

Rows Document::allRowsOf(const Json& accessor) const
{
    return {wholeOf(member(entry("accessors", accessor), "count"))};
}

int Document::componentsOf(const Json& accessor) const
{
    static const std::map<std::string, int> counts = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                                                      {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    const auto found = counts.find(entry("accessors", accessor).at("type"));
    requireFit(found != counts.end());
    return found->second;
}

template <class Scalar>
Bytes Document::readScalars(const Json& index, const Rows& rows, size_t width)
{
    m_reading.progress.report(0.5);
    const Json& accessor = entry("accessors", index);
    Stored stored{.type = typeOf(accessor), .components = static_cast<size_t>(componentsOf(index))};
    requireFit(allRowsOf(index).count >= rows.count &&
               (std::is_floating_point_v<Scalar> || stored.type != ScalarType::Float32));
    stored.normalized = std::is_floating_point_v<Scalar> && accessor.value("normalized", false);
    if (accessor.contains("bufferView")) {
        stored = stored.in(*this, accessor, rows.count);
    }
    // Zeros take no room in the file, but there is other data for as many vertices.
    requireFit(rows.count <= std::max<size_t>(m_bytesRead, 1 << 16));
    Array<Scalar> values(rows.size() * width);
    Scalar* out = values.writable().data();
    const auto rowOf = [chosen = rows.chosen.host()](size_t place) { return chosen.empty() ? place : chosen[place]; };
    parallelFor(rows.size(), itemsPerTask, [&](size_t begin, size_t end) {
        const size_t bytes = width * sizeof(Scalar);
        if (stored.type == scalarTypeOf<Scalar>() && stored.components == width && stored.stride == bytes &&
            rows.chosen.empty()) {
            std::memcpy(out + begin * width, stored.first + begin * bytes, (end - begin) * bytes);
        } else {
            stored.copy(begin, end, rowOf, out + begin * width, width);
        }
    });
    if (accessor.contains("sparse")) {
        applySparse(*this, accessor.at("sparse"), stored, rows, out, width);
    }
    return values.bytes();
}

template Bytes Document::readScalars<float>(const Json&, const Rows&, size_t);
template Bytes Document::readScalars<uint32_t>(const Json&, const Rows&, size_t);

} // namespace warpbench::io::gltf
