#include "core/error.h"
#include "core/message.h"
#include "io/mesh/assembly.h"
#include "io/mesh/faces.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/scene_import.h"
#include "io/mesh/scene_materials.h"
#include "io/support/message.h"
#include "io/support/paths.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

namespace warpbench::io {
namespace {

Vec3 toVec3(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

// Flattens a scene into one mesh, with a copy for each instance.
class SceneFlattener {
public:
    SceneFlattener(const aiScene& scene, Reading& reading)
        : m_scene(scene),
          m_reading(reading),
          m_isGltf(lowerCase(reading.path.extension().string()) != ".fbx"),
          m_materials(scene, reading, m_isGltf)
    {
    }

    Mesh flatten()
    {
        std::vector<std::pair<const aiNode*, glm::dmat4>> pending = {{m_scene.mRootNode, glm::dmat4(1)}};
        while (!pending.empty()) {
            const auto [node, parent] = pending.back();
            pending.pop_back();
            const glm::dmat4 transform = parent * glm::dmat4(glm::transpose(glm::make_mat4(&node->mTransformation.a1)));
            for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
                m_reading.progress.report(0.9);
                addPart(*m_scene.mMeshes[index], transform);
            }
            for (unsigned child = node->mNumChildren; child > 0; --child) {
                pending.emplace_back(node->mChildren[child - 1], transform);
            }
        }
        return finish();
    }

private:
    struct Look {
        uint32_t material = 0;
        unsigned uvChannel = 0;
    };

    Look lookOf(const aiMesh& part)
    {
        const auto [entry, added] = m_looks.try_emplace(part.mMaterialIndex);
        if (added) {
            // Assimp gives the parts that have no material one of its own: glTF's last, or one by this name.
            const aiMaterial* given =
                part.mMaterialIndex < m_scene.mNumMaterials ? m_scene.mMaterials[part.mMaterialIndex] : nullptr;
            const bool plain = given == nullptr || (m_isGltf ? part.mMaterialIndex + 1 == m_scene.mNumMaterials
                                                             : given->GetName() == aiString(AI_DEFAULT_MATERIAL_NAME));
            entry->second.material = static_cast<uint32_t>(m_mesh.materials.size());
            m_mesh.materials.push_back(plain ? Material() : m_materials.read(*given, entry->second.uvChannel));
            m_hasMaterial = m_hasMaterial || !plain;
            m_tints.push_back(plain ? Vec3(1) : m_mesh.materials.back().color);
        }
        return entry->second;
    }

    void addVertices(const aiMesh& part, const glm::dmat4& transform, const Look& look)
    {
        const glm::dmat3 forNormals = glm::transpose(glm::inverse(glm::dmat3(transform)));
        const aiVector3D* uvs = part.HasTextureCoords(look.uvChannel) ? part.mTextureCoords[look.uvChannel] : nullptr;
        for (unsigned vertex = 0; vertex < part.mNumVertices; ++vertex) {
            m_positions.emplace_back(transform * glm::dvec4(toVec3(part.mVertices[vertex]), 1));
            if (!isUsable(m_positions.back())) {
                throw Error(
                    phrase("vertex {} of {} has a coordinate that is not finite", vertex, excerpt(part.mName.C_Str())));
            }
            if (part.HasNormals()) {
                const DVec3 normal = forNormals * DVec3(toVec3(part.mNormals[vertex]));
                m_normals.emplace_back(glm::length(normal) > 0 ? glm::normalize(normal) : DVec3(0));
            }
            if (uvs != nullptr) {
                m_uvs.resize(m_positions.size() - 1, Vec2(0));
                m_uvs.emplace_back(uvs[vertex].x, uvs[vertex].y);
            }
            const aiColor4D* own = part.HasVertexColors(0) ? &part.mColors[0][vertex] : nullptr;
            m_colors.push_back(toRgba8(255.0F * (own != nullptr ? m_materials.toSrgb(*own) * m_tints[look.material]
                                                                : m_mesh.materials[look.material].color)));
            m_colors.back().a = own != nullptr ? toByte(255 * own->a) : 255;
        }
        m_hasColors = m_hasColors || part.HasVertexColors(0);
    }

    void addPart(const aiMesh& part, const glm::dmat4& transform)
    {
        if (!part.HasPositions()) {
            return;
        }
        const auto first = static_cast<uint32_t>(m_positions.size());
        requireIndexable(size_t{first} + part.mNumVertices, translatable("vertices"));
        const Look look = lookOf(part);
        addVertices(part, transform, look);
        const bool mirrored = glm::determinant(glm::dmat3(transform)) < 0;
        FaceBlock block;
        std::vector<uint32_t> polygon;
        for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
            polygon.clear();
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= part.mNumVertices) {
                    throw Error(indexOutOfRange(translatable("vertex"), index, part.mNumVertices));
                }
                polygon.push_back(first + index);
            }
            if (mirrored) {
                std::ranges::reverse(polygon);
            }
            if (polygon.size() > 1) {
                block.add(polygon);
            }
        }
        m_faces.append(block);
        m_faceMaterials.resize(m_faces.polygonCount(), look.material);
    }

    Mesh finish()
    {
        const size_t count = m_positions.size();
        setPositionsFromText(m_mesh, Array(std::move(m_positions)), false);
        m_mesh.materials.resize(m_hasMaterial ? m_mesh.materials.size() : 0);
        if (m_mesh.materials.size() > 1) {
            m_mesh.faceMaterials = Array(std::move(m_faceMaterials));
        }
        m_faces.moveInto(m_mesh, m_reading.progress, m_reading.warnings);
        if (m_normals.size() == count) {
            m_mesh.normals = Array(std::move(m_normals));
        }
        m_uvs.resize(m_uvs.empty() ? 0 : count, Vec2(0));
        m_mesh.cornerUvs = gathered(Array(std::move(m_uvs)), cornersOf(m_mesh));
        if (m_hasColors && hasTextures(m_mesh)) {
            m_reading.warn(phrase("its vertex colours were left out, because they would hide its textures"));
        } else if (m_hasColors) {
            m_mesh.colors = Array(std::move(m_colors));
        }
        return finished(std::move(m_mesh));
    }

    const aiScene& m_scene;
    Reading& m_reading;
    bool m_isGltf;
    SceneMaterials m_materials;
    Mesh m_mesh;
    std::vector<DVec3> m_positions;
    std::vector<Vec3> m_normals;
    std::vector<Vec2> m_uvs;
    std::vector<Rgba8> m_colors;
    Faces m_faces;
    std::vector<uint32_t> m_faceMaterials;
    std::map<unsigned, Look> m_looks;
    std::vector<Vec3> m_tints; // what each material multiplies vertex colours by
    bool m_hasColors = false;
    bool m_hasMaterial = false;
};

} // namespace

Data readScene(Reading& reading)
{
    return SceneFlattener(*importScene(reading), reading).flatten();
}

} // namespace warpbench::io
