#include "core/message.h"
#include "io/gltf/gltf_formats.h"
#include "io/gltf/primitives.h"
#include "io/mesh/mesh_formats.h"
#include "io/support/message.h"

#include <glm/gtc/quaternion.hpp>

#include <ranges>
#include <set>

namespace warpbench::io {
namespace gltf {
namespace {

glm::dmat4 transformOf(const DVec3& translation, const glm::dvec4& rotation, const DVec3& scale)
{
    const glm::dmat3 turn = glm::mat3_cast(glm::normalize(glm::dquat(rotation.w, DVec3(rotation))));
    return {glm::dvec4(scale.x * turn[0], 0), glm::dvec4(scale.y * turn[1], 0), glm::dvec4(scale.z * turn[2], 0),
            glm::dvec4(translation, 1)};
}

glm::dmat4 transformOf(const Json& node)
{
    glm::dmat4 matrix = transformOf(vectorOf(member(node, "translation"), DVec3(0)),
                                    vectorOf(member(node, "rotation"), glm::dvec4(0, 0, 0, 1)),
                                    vectorOf(member(node, "scale"), DVec3(1)));
    for (int index = 0; index < 16 && node.contains("matrix"); ++index) {
        node.at("matrix").at(index).get_to(matrix[index / 4][index % 4]);
    }
    return matrix;
}

// The file's scene at rest.
class SceneReader {
public:
    SceneReader(Document& document, Reading& reading)
        : m_document(document), m_reading(reading), m_looks(document, reading)
    {
    }

    Mesh read()
    {
        placeNodes();
        std::vector<ScenePart> parts;
        for (const auto& [node, transform] : m_placed) {
            if (!node->contains("mesh")) {
                continue;
            }
            const std::vector<ScenePart> own = partsAt(*node);
            // Only its joints place a skinned mesh.
            for (const glm::dmat4& instance : instancesOf(*node, node->contains("skin") ? glm::dmat4(1) : transform)) {
                for (const ScenePart& part : own) {
                    parts.emplace_back(part).transform = instance;
                }
            }
        }
        return flattened(parts, m_looks.materials(), m_reading);
    }

private:
    // Those of the scene or, in a library with none, all that have no parent.
    std::vector<const Json*> rootNodes() const
    {
        const Json& root = m_document.root();
        std::vector<const Json*> roots;
        if (!member(root, "scenes").empty()) {
            for (const Json& index : member(m_document.entry("scenes", wholeOf(member(root, "scene"))), "nodes")) {
                roots.push_back(&m_document.entry("nodes", index));
            }
            return roots;
        }
        std::set<const Json*> children;
        for (const Json& node : member(root, "nodes")) {
            roots.push_back(&node);
            for (const Json& index : member(node, "children")) {
                children.insert(&m_document.entry("nodes", index));
            }
        }
        std::erase_if(roots, [&children](const Json* node) { return children.contains(node); });
        return roots;
    }

    void placeNodes()
    {
        // Against the format's rule, some exporters give a node several parents.
        const size_t mostVisits = 256 * member(m_document.root(), "nodes").size();
        std::vector<std::pair<const Json*, glm::dmat4>> pending;
        for (const std::vector<const Json*> roots = rootNodes(); const Json* node : std::views::reverse(roots)) {
            pending.emplace_back(node, 1);
        }
        while (!pending.empty()) {
            const auto [node, parent] = pending.back();
            pending.pop_back();
            if (m_placed.size() + pending.size() > mostVisits) {
                failAsDamaged(phrase("a node lies within itself"));
            }
            const glm::dmat4 transform = m_placed.emplace_back(node, parent * transformOf(*node)).second;
            m_transforms[node] = transform;
            const Json& children = member(*node, "children");
            for (size_t child = children.size(); child > 0; --child) {
                pending.emplace_back(&m_document.entry("nodes", children.at(child - 1)), transform);
            }
        }
    }

    std::vector<glm::dmat4> jointsOf(const Json& skin)
    {
        const Json& nodes = member(skin, "joints");
        const Json& accessor = member(skin, "inverseBindMatrices");
        const auto binds =
            accessor.is_null() ? Array<glm::mat4>() : m_document.read<glm::mat4>(accessor, {nodes.size()});
        std::vector<glm::dmat4> joints;
        for (const Json& index : nodes) {
            const Json& node = m_document.entry("nodes", index);
            joints.push_back((m_transforms.contains(&node) ? m_transforms.at(&node) : transformOf(node)) *
                             (binds.empty() ? glm::dmat4(1) : glm::dmat4(binds.at(joints.size()))));
        }
        return joints;
    }

    std::vector<ScenePart> partsAt(const Json& node)
    {
        const Json& mesh = m_document.entry("meshes", node.at("mesh"));
        const Json& weights = member(node.contains("weights") ? node : mesh, "weights");
        const Json* skin = node.contains("skin") ? &m_document.entry("skins", node.at("skin")) : nullptr;
        const auto [entry, added] = m_parts.try_emplace({&mesh, &weights, skin});
        if (added) {
            const Pose pose{weights.is_null() ? std::vector<float>() : weights.get<std::vector<float>>(),
                            skin != nullptr ? jointsOf(*skin) : std::vector<glm::dmat4>()};
            entry->second = partsOf(mesh, pose, m_document, m_looks);
        }
        return entry->second;
    }

    std::vector<glm::dmat4> instancesOf(const Json& node, const glm::dmat4& transform)
    {
        const Json& lists = member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
        if (lists.empty()) {
            return {transform};
        }
        const Rows rows = m_document.allRowsOf(lists.front());
        m_document.read<float>(lists.front(), rows); // shows that the file holds so many
        const auto listOf = [&](const char* name, const Vec4& usual) {
            return lists.contains(name) ? m_document.read<Vec4>(lists.at(name), rows)
                                        : Array(std::vector(rows.count, usual));
        };
        const Array<Vec4> translations = listOf("TRANSLATION", Vec4(0));
        const Array<Vec4> rotations = listOf("ROTATION", Vec4(0, 0, 0, 1));
        const Array<Vec4> scales = listOf("SCALE", Vec4(1));
        std::vector<glm::dmat4> instances(rows.count);
        for (size_t row = 0; row < rows.count; ++row) {
            instances[row] = transform * transformOf(translations.at(row), rotations.at(row), scales.at(row));
        }
        return instances;
    }

    Document& m_document;
    Reading& m_reading;
    Looks m_looks;
    std::vector<std::pair<const Json*, glm::dmat4>> m_placed; // in the scene's order
    std::map<const Json*, glm::dmat4> m_transforms;
    std::map<std::array<const Json*, 3>, std::vector<ScenePart>> m_parts; // by mesh, weights and skin
};

void refuseCompression(const Document& document)
{
    for (const Json& required : member(document.root(), "extensionsRequired")) {
        if (const auto name = required.get<std::string>(); name.ends_with("_compression")) {
            throw Error(phrase("{} is not supported; export the file without compression", excerpt(name)));
        }
    }
}

} // namespace
} // namespace gltf

Data readGltf(Reading& reading)
{
    try {
        gltf::Document document(reading);
        // Version 1 is another format, which names its meshes.
        if (gltf::member(document.root(), "meshes").is_object()) {
            return readScene(reading);
        }
        gltf::refuseCompression(document);
        return gltf::SceneReader(document, reading).read();
    } catch (const gltf::Json::exception& exception) {
        const std::string_view message = exception.what(); // "[json.exception.parse_error.101] parse error at ..."
        gltf::failAsDamaged(validText(message.substr(message.find("] ") + 2, 300)));
    }
}

} // namespace warpbench::io
