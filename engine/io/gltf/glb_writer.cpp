#include "core/error.h"
#include "core/message.h"
#include "core/srgb.h"
#include "io/gltf/gltf_formats.h"
#include "io/image/pictures.h"
#include "io/mesh/assembly.h"
#include "io/mesh/export.h"
#include "io/support/pipeline.h"
#include "io/table/cells.h"

#include <nlohmann/json.hpp>

namespace warpbench::io {
namespace {

using Json = nlohmann::json;

using namespace gltf;

Json jsonOf(const Vec3& vector)
{
    return {double{vector.x}, double{vector.y}, double{vector.z}};
}

class GlbWriter {
public:
    GlbWriter(const Mesh& mesh, Writing& writing) : m_split(splitAtSeams(mesh, true)), m_writing(writing) {}

    void write()
    {
        const Mesh& mesh = m_split.mesh;
        // Readers hold a node's translation in float32 too, so it is one that they hold exactly.
        const Vec3 translation = TruePositions(mesh).needDouble() ? Vec3(originFor(mesh.bounds())) : Vec3(0);
        Json primitives = primitivesOf(addVertices(translation));
        for (const Material& material : mesh.materials) {
            m_document["materials"].push_back(materialOf(material));
        }
        // glTF's default would be a rough metal that is seen from one side only.
        if (mesh.materials.empty()) {
            Json plain = materialOf({});
            plain["extras"][plainMark] = true;
            m_document["materials"].push_back(std::move(plain));
        }
        m_document["asset"] = {{"version", "2.0"}, {"generator", "Warpbench"}};
        m_document["scene"] = 0;
        m_document["scenes"][0]["nodes"][0] = 0;
        m_document["nodes"][0] = {{"mesh", 0}, {"translation", jsonOf(translation)}};
        m_document["meshes"][0]["primitives"] = std::move(primitives);
        m_document["buffers"][0]["byteLength"] = m_size;
        writeChunks();
    }

private:
    static size_t padded(size_t size) { return 4 * divideRoundingUp(size, 4); }

    size_t addView(const Bytes& bytes, int target = 0)
    {
        Json view = {{"buffer", 0}, {"byteOffset", m_size}, {"byteLength", bytes.size()}};
        if (target != 0) {
            view["target"] = target;
        }
        m_document["bufferViews"].push_back(std::move(view));
        m_views.push_back(bytes);
        m_size += padded(bytes.size());
        return m_views.size() - 1;
    }

    template <class Element>
    size_t addAccessor(const Array<Element>& elements, int code, const char* type)
    {
        const size_t view = addView(elements.bytes(), code == unsignedIntCode ? indexBufferCode : vertexBufferCode);
        m_document["accessors"].push_back({{"bufferView", view},
                                           {"componentType", code},
                                           {"count", elements.size()},
                                           {"type", type},
                                           {"normalized", code == unsignedShortCode}});
        return m_document["accessors"].size() - 1;
    }

    size_t addPositions(const DVec3& translation)
    {
        const Mesh& mesh = m_split.mesh;
        const TruePositions positions(mesh);
        // It finds the bounds, which must be those of the values as they are stored.
        Mesh local;
        local.setPositions(!positions.needDouble() ? mesh.positions
                                                   : generated<Vec3>(mesh.positions.size(), [&](size_t vertex) {
                                                         return positions[vertex] - translation;
                                                     }));
        const auto isRounded = [&, stored = local.positions.host()](size_t vertex) {
            return translation + DVec3(stored[vertex]) != positions[vertex];
        };
        if (positions.needDouble() && anyIndex(mesh.positions.size(), isRounded)) {
            m_writing.warn(phrase("glTF has only float32, so the positions were rounded"));
        }
        const size_t accessor = addAccessor(local.positions, floatCode, "VEC3");
        m_document["accessors"].back().update(
            {{"min", jsonOf(local.bounds().low)}, {"max", jsonOf(local.bounds().high)}});
        return accessor;
    }

    size_t addAttribute(const Column& column)
    {
        const ColumnView cells = column.hostView();
        const auto isBarred = [cells](size_t row) {
            return !(std::abs(cells[row]) <= std::numeric_limits<float>::max());
        };
        if (anyIndex(column.rows, isBarred)) {
            m_writing.warn(phrase("glTF has only finite numbers, so the others of '{}' became 0", column.name));
        }
        const auto valueAt = [&](size_t row) { return isBarred(row) ? 0 : static_cast<float>(cells[row]); };
        return addAccessor(generated<float>(column.rows, valueAt), floatCode, "SCALAR");
    }

    Json addVertices(const DVec3& translation)
    {
        const Mesh& mesh = m_split.mesh;
        Json attributes = {{"POSITION", addPositions(translation)}};
        if (!mesh.normals.empty()) {
            const auto unit = [](const Vec3& normal) {
                return std::isnormal(glm::length(normal)) ? glm::normalize(normal) : Vec3(0, 0, 1);
            };
            attributes["NORMAL"] = addAccessor(converted<Vec3>(mesh.normals, unit), floatCode, "VEC3");
        }
        if (!m_split.uvs.empty()) {
            const auto fromTop = [](const Vec2& uv) { return isUsable(uv) ? Vec2(uv.x, 1 - uv.y) : Vec2(0); };
            attributes["TEXCOORD_0"] = addAccessor(converted<Vec2>(m_split.uvs, fromTop), floatCode, "VEC2");
        }
        if (!mesh.colors.empty()) {
            // Linear light needs 16 bits to keep 8 of sRGB.
            std::array<uint16_t, 256> light{};
            for (size_t level = 0; level < light.size(); ++level) {
                light[level] = std::lround(65535 * linearOf(Vec3(static_cast<float>(level) / 255)).x);
            }
            const auto toLight = [&light](Rgba8 color) {
                return glm::u16vec4(light[color.r], light[color.g], light[color.b], 257 * color.a);
            };
            attributes["COLOR_0"] =
                addAccessor(converted<glm::u16vec4>(mesh.colors, toLight), unsignedShortCode, "VEC4");
        }
        for (const Column& column : numericColumns(mesh.attributes, m_writing)) {
            attributes["_" + oneWord(column.name)] = addAttribute(column);
        }
        return attributes;
    }

    // One for each material in use. They share the vertices.
    Json primitivesOf(const Json& attributes)
    {
        const Mesh& mesh = m_split.mesh;
        if (mesh.triangles.empty()) {
            return Json::array({{{"attributes", attributes}, {"mode", Points}, {"material", 0}}});
        }
        std::vector<std::vector<Triangle>> groups(std::max<size_t>(mesh.materials.size(), 1));
        const std::span<const Triangle> triangles = mesh.triangles.host();
        const std::span<const uint32_t> materials = mesh.faceMaterials.host();
        for (size_t face = 0; face < materials.size(); ++face) {
            groups[materials[face]].push_back(triangles[face]);
        }
        Json primitives;
        for (size_t material = 0; material < (materials.empty() ? 1 : groups.size()); ++material) {
            const Array<Triangle> group = materials.empty() ? mesh.triangles : Array(std::move(groups[material]));
            if (!group.empty()) {
                primitives.push_back(
                    {{"attributes", attributes},
                     {"indices", addAccessor(Array<uint32_t>(group.bytes()), unsignedIntCode, "SCALAR")},
                     {"material", material}});
            }
        }
        return primitives;
    }

    size_t textureIndex(const Image& texture)
    {
        const auto index = static_cast<size_t>(std::ranges::find(m_textures, texture.pixels) - m_textures.begin());
        if (index == m_textures.size()) {
            m_textures.push_back(texture.pixels);
            const std::string png = pngOf(texture);
            const size_t view = addView(Array(std::vector(png.begin(), png.end())).bytes());
            m_document["images"].push_back({{"bufferView", view}, {"mimeType", "image/png"}});
            m_document["textures"].push_back({{"source", index}});
        }
        return index;
    }

    // glTF has a map of opacity only as the colour texture's alpha.
    static bool cutsOut(const Material& material)
    {
        return !material.opacityMap.pixels.empty() && material.opacityMap.pixels == material.texture.pixels;
    }

    Json materialOf(const Material& material)
    {
        // Here vertex colours replace the material's; glTF multiplies them.
        const bool colored = !m_split.mesh.colors.empty();
        Json color = jsonOf(colored ? Vec3(1) : linearOf(material.color));
        color.push_back(material.opacity);
        const Vec3 emission = emissionOf(material);
        const float strength = std::max({emission.r, emission.g, emission.b, 1.0F});
        Json result = {{"name", material.name},
                       {"doubleSided", true},
                       {"alphaMode", material.opacity < 1 || cutsOut(material) ? "BLEND" : "OPAQUE"},
                       {"emissiveFactor", jsonOf(emission / strength)}};
        Json& surface = result["pbrMetallicRoughness"];
        surface = {
            {"baseColorFactor", color}, {"metallicFactor", material.metallic}, {"roughnessFactor", material.roughness}};
        if (!material.texture.pixels.empty() && !m_split.uvs.empty() && !colored) {
            surface["baseColorTexture"]["index"] = textureIndex(material.texture);
        }
        if (!material.roughnessMap.pixels.empty() && !m_split.uvs.empty()) {
            surface["metallicRoughnessTexture"]["index"] = textureIndex(material.roughnessMap);
        }
        if (!material.normalMap.pixels.empty() && !m_split.uvs.empty()) {
            result["normalTexture"]["index"] = textureIndex(material.normalMap);
        }
        const auto extend = [&](const char* extension, Json fields) {
            result["extensions"][extension] = std::move(fields);
            if (Json& used = m_document["extensionsUsed"];
                std::find(used.begin(), used.end(), extension) == used.end()) {
                used.push_back(extension);
            }
        };
        if (material.finish == Finish::Diffuse) {
            extend("KHR_materials_specular", {{"specularFactor", 0}});
        }
        if (strength > 1) {
            extend("KHR_materials_emissive_strength", {{"emissiveStrength", strength}});
        }
        if (material.index.g != Material().index.g && material.index.g >= 1) {
            extend("KHR_materials_ior", {{"ior", material.index.g}});
        }
        if (material.finish == Finish::Refractive) {
            extend("KHR_materials_transmission", {{"transmissionFactor", 1}});
            extend("KHR_materials_volume", {{"thicknessFactor", 1},
                                            {"attenuationDistance", 1},
                                            {"attenuationColor", jsonOf(glm::exp(-material.absorption))}});
        }
        return result;
    }

    void writeChunks()
    {
        std::string text = m_document.dump(-1, ' ', false, Json::error_handler_t::replace);
        text.resize(padded(text.size()), ' ');
        const size_t total = 28 + text.size() + m_size;
        if (total > std::numeric_limits<uint32_t>::max()) {
            throw Error(phrase("GLB holds at most 4 GiB; use .ply or .vtp"));
        }
        std::string start = "glTF";
        appendBytes(start, glm::uvec3(2, total, text.size()));
        start += "JSON" + text;
        appendBytes(start, static_cast<uint32_t>(m_size));
        m_writing.out.write(start.append("BIN\0", 4));
        double done = 0;
        for (const Bytes& view : m_views) {
            const double share = static_cast<double>(view.size()) / static_cast<double>(m_size);
            writeInSteps(m_writing.out, view, m_writing.progress.part(done, done + share));
            done += share;
            m_writing.out.write(std::string(padded(view.size()) - view.size(), '\0'));
        }
    }

    SplitMesh m_split;
    Writing& m_writing;
    Json m_document;
    std::vector<Bytes> m_views;
    std::vector<Array<Rgba8>> m_textures;
    size_t m_size = 0;
};

} // namespace

void writeGlb(const Data& data, Writing& writing)
{
    const Mesh& mesh = *meshOf(data);
    if (mesh.positions.empty()) {
        throw Error(phrase("there are no points, and glTF cannot hold an empty mesh"));
    }
    warnOfLost(mesh, FaceAttributes | (mesh.faceColors.empty() ? 0 : VertexColors), writing);
    GlbWriter(mesh, writing).write();
}

} // namespace warpbench::io
