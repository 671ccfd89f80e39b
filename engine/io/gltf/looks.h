#pragma once

#include "io/gltf/document.h"

#include <glm/mat3x2.hpp>

namespace warpbench::io::gltf {

// What a primitive takes from its material.
struct Look {
    uint32_t material = 0; // an index of Looks::materials()
    Vec3 tint{1};          // linear; it multiplies vertex colours
    // A mesh keeps one set of texture coordinates: that of the material's first texture.
    size_t uvSet = 0;
    glm::mat3x2 uvTransform{1};
};

// Reads materials as they are first used. Those that share a texture share its pixels.
class Looks {
public:
    Looks(Document& document, Reading& reading) : m_document(document), m_reading(reading) {}

    const Look& of(const Json& primitive);
    const std::vector<std::optional<Material>>& materials() const { return m_materials; }

private:
    Material read(const Json& given, Look& look);
    Image imageOf(const Json& texture);

    Document& m_document;
    Reading& m_reading;
    std::map<const Json*, Look> m_looks;
    std::map<const Json*, Image> m_images;
    std::vector<std::optional<Material>> m_materials;
};

} // namespace warpbench::io::gltf
