#pragma once

#include "io/formats.h"
#include "io/support/input_file.h"

#include <nlohmann/json.hpp>

#include <list>

namespace warpbench::io::gltf {

using Json = nlohmann::json;

[[noreturn]] void failAsDamaged(const std::string& cause);

// Null where the key is absent, which is also an empty list.
const Json& member(const Json& object, const char* key);
const Json& extension(const Json& object, const char* name);
size_t wholeOf(const Json& number, size_t ifNull = 0);

template <class Vector>
Vector vectorOf(const Json& list, Vector ifNull)
{
    for (int axis = 0; axis < Vector::length() && !list.is_null(); ++axis) {
        list.at(axis).get_to(ifNull[axis]);
    }
    return ifNull;
}

// The elements wanted of an accessor that must have `count`.
struct Rows {
    size_t count = 0;
    Array<uint32_t> chosen; // in rising order; empty for all

    size_t size() const { return chosen.empty() ? count : chosen.size(); }
};

// A glTF file's JSON, and the buffers that it refers to. A member of the wrong type gives a Json::exception.
class Document {
public:
    explicit Document(const Reading& reading);

    const Json& root() const { return m_root; }
    const Json& entry(const char* list, const Json& index) const;

    // These last as long as the document.
    std::string_view bytesOfView(const Json& index);
    std::string_view bytesOfUri(const std::string& uri);

    Rows allRowsOf(const Json& accessor) const;
    int componentsOf(const Json& accessor) const;
    // For an Element of uint32_t, or of floats. Normalised integers become fractions, and missing components 1.
    template <class Element>
    Array<Element> read(const Json& accessor, const Rows& rows)
    {
        using Scalar = std::conditional_t<std::is_same_v<Element, uint32_t>, uint32_t, float>;
        constexpr size_t scalarBytes = 4;
        return Array<Element>(readScalars<Scalar>(accessor, rows, sizeof(Element) / scalarBytes));
    }

private:
    std::string_view bytesOfBuffer(const Json& index);
    template <class Scalar>
    Bytes readScalars(const Json& index, const Rows& rows, size_t width);

    const Reading& m_reading;
    InputFile m_file;
    Json m_root;
    std::string_view m_binaryChunk;
    std::map<size_t, std::string_view> m_buffers;
    std::list<InputFile> m_sideFiles;
    std::list<std::string> m_decoded;
    size_t m_bytesRead = 0;
};

} // namespace warpbench::io::gltf
