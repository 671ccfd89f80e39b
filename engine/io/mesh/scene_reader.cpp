#include "core/error.h"
#include "core/message.h"
#include "io/image/pictures.h"
#include "io/mesh/assembly.h"
#include "io/mesh/faces.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/scene_import.h"
#include "io/mesh/scene_parts.h"
#include "io/support/message.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

namespace warpbench::io {
namespace {

// Empty for null.
Array<Vec3> arrayOf(const aiVector3D* vectors, size_t count)
{
    return generated<Vec3>(vectors != nullptr ? count : 0, [vectors](size_t index) {
        return Vec3(vectors[index].x, vectors[index].y, vectors[index].z);
    });
}

Vec3 fractionsOf(const aiColor4D& color)
{
    return glm::clamp(Vec3(color.r, color.g, color.b), 0.0F, 1.0F);
}

class SceneReader {
public:
    SceneReader(const aiScene& scene, Reading& reading) : m_scene(scene), m_reading(reading) {}

    Mesh read()
    {
        std::map<unsigned, ScenePart> known;
        std::vector<ScenePart> parts;
        std::vector<std::pair<const aiNode*, glm::dmat4>> pending = {{m_scene.mRootNode, glm::dmat4(1)}};
        while (!pending.empty()) {
            const auto [node, parent] = pending.back();
            pending.pop_back();
            const glm::dmat4 transform = parent * glm::dmat4(glm::transpose(glm::make_mat4(&node->mTransformation.a1)));
            for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
                m_reading.progress.report(0.9);
                if (!known.contains(index)) {
                    known[index] = partOf(*m_scene.mMeshes[index]);
                }
                parts.emplace_back(known[index]).transform = transform;
            }
            for (unsigned child = node->mNumChildren; child > 0; --child) {
                pending.emplace_back(node->mChildren[child - 1], transform);
            }
        }
        return flattened(parts, m_materials, m_reading);
    }

private:
    struct Look {
        uint32_t material = 0;
        // A mesh keeps one set of texture coordinates: that of the first texture. Those on another are left out.
        std::optional<unsigned> uvChannel;
    };

    Image textureOf(const aiMaterial& given, aiTextureType type, Look& look)
    {
        aiString name;
        unsigned channel = 0;
        if (given.GetTexture(type, 0, &name, nullptr, &channel) != AI_SUCCESS ||
            channel != look.uvChannel.value_or(channel)) {
            return {};
        }
        look.uvChannel = channel;
        const auto [entry, added] = m_textures.try_emplace(name.C_Str());
        if (added) {
            const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.C_Str());
            entry->second =
                embedded == nullptr || embedded->mHeight != 0
                    ? readTexture(m_reading, m_reading.path, name.C_Str())
                    : readEmbeddedTexture(m_reading, name.C_Str(),
                                          {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth},
                                          embedded->achFormatHint);
        }
        return entry->second;
    }

    Material materialOf(const aiMaterial& given, Look& look)
    {
        Material material{.name = validText(given.GetName().C_Str()), .finish = Finish::Glossy};
        if (aiColor4D color; given.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS) {
            material.color = fractionsOf(color);
        }
        setTexture(material, textureOf(given, aiTextureType_DIFFUSE, look));
        material.normalMap = textureOf(given, aiTextureType_NORMALS, look);
        // A glow that a texture confines to a few spots would light the whole surface.
        if (aiColor4D glow; given.Get(AI_MATKEY_COLOR_EMISSIVE, glow) == AI_SUCCESS &&
                            given.GetTextureCount(aiTextureType_EMISSIVE) == 0) {
            float strength = 1;
            given.Get(AI_MATKEY_EMISSIVE_INTENSITY, strength);
            material.emission = strength * Vec3(glow.r, glow.g, glow.b);
        }
        given.Get(AI_MATKEY_OPACITY, material.opacity);
        // Likewise these factors mean little without the texture that they scale.
        if (given.GetTextureCount(aiTextureType_METALNESS) == 0) {
            given.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
            given.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
        }
        if (float index = 0; given.Get(AI_MATKEY_REFRACTI, index) == AI_SUCCESS && index >= 1 && index <= 10) {
            material.index = Vec3(index);
        }
        return material;
    }

    Look lookOf(unsigned index)
    {
        const auto [entry, added] = m_looks.try_emplace(index, Look{static_cast<uint32_t>(m_materials.size())});
        if (added) {
            // Assimp gives the parts that have no material one by this name.
            const aiMaterial* given = index < m_scene.mNumMaterials ? m_scene.mMaterials[index] : nullptr;
            const bool plain = given == nullptr || given->GetName() == aiString(AI_DEFAULT_MATERIAL_NAME);
            m_materials.push_back(plain ? std::nullopt : std::optional(materialOf(*given, entry->second)));
        }
        return entry->second;
    }

    void readFaces(const aiMesh& given, ScenePart& part)
    {
        FaceBlock block;
        for (const aiFace& face : std::span(given.mFaces, given.mNumFaces)) {
            const std::span<const uint32_t> polygon(face.mIndices, face.mNumIndices);
            for (const uint32_t index : polygon) {
                if (index >= part.mesh.positions.size()) {
                    throw Error(indexOutOfRange(translatable("vertex"), index, part.mesh.positions.size()));
                }
            }
            part.hadLines = part.hadLines || polygon.size() == 2;
            if (polygon.size() > 2) {
                block.add(polygon);
            }
        }
        Faces faces;
        faces.append(block);
        faces.moveInto(part.mesh, m_reading.progress, m_reading.warnings);
    }

    ScenePart partOf(const aiMesh& given)
    {
        const Look look = lookOf(given.mMaterialIndex);
        ScenePart part{.name = given.mName.C_Str(), .material = look.material};
        Mesh& mesh = part.mesh;
        mesh.positions = arrayOf(given.mVertices, given.mNumVertices);
        mesh.normals = arrayOf(given.mNormals, mesh.positions.size());
        const Vec3 tint = m_materials[look.material].value_or(Material{.color = Vec3(1)}).color;
        mesh.colors = generated<Rgba8>(given.HasVertexColors(0) ? mesh.positions.size() : 0, [&](size_t vertex) {
            Rgba8 color = toRgba8(255.0F * tint * fractionsOf(given.mColors[0][vertex]));
            color.a = toByte(255 * given.mColors[0][vertex].a);
            return color;
        });
        readFaces(given, part);
        if (const unsigned channel = look.uvChannel.value_or(0); given.HasTextureCoords(channel)) {
            const Array<Vec3> uvs = arrayOf(given.mTextureCoords[channel], given.mNumVertices);
            mesh.cornerUvs = gathered(converted<Vec2>(uvs, std::identity()), cornersOf(mesh));
        }
        return part;
    }

    const aiScene& m_scene;
    Reading& m_reading;
    std::map<unsigned, Look> m_looks;
    std::vector<std::optional<Material>> m_materials;
    std::map<std::string, Image> m_textures;
};

} // namespace

Data readScene(Reading& reading)
{
    return SceneReader(*importScene(reading), reading).read();
}

} // namespace warpbench::io
