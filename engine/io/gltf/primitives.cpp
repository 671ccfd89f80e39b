#include "io/gltf/primitives.h"

#include "core/message.h"
#include "core/srgb.h"
#include "io/gltf/gltf_formats.h"
#include "io/mesh/assembly.h"
#include "io/mesh/faces.h"
#include "io/support/message.h"

#include <glm/matrix.hpp>

namespace warpbench::io::gltf {
namespace {

// As triangles' corners; none for points and lines.
Array<uint32_t> cornersFrom(const Array<uint32_t>& indices, size_t mode)
{
    if (mode == Triangles && indices.size() % 3 == 0) {
        return indices;
    }
    FaceBlock block;
    if (mode == Triangles) {
        block.corners.assign(indices.host().begin(), indices.host().end() - std::ssize(indices.host()) % 3);
    } else if (mode == TriangleStrip) {
        block.addStrip(indices.host());
    } else if (mode == TriangleFan) {
        appendFan(block.corners, indices.host());
    }
    return Array(std::move(block.corners));
}

template <class T>
Array<T> concatenated(const std::vector<Array<T>>& lists)
{
    if (lists.size() == 1) {
        return lists.front();
    }
    Growing<T> all;
    for (const Array<T>& list : lists) {
        all.append(list.host());
    }
    return all.take();
}

class PartReader {
public:
    PartReader(std::vector<const Json*> primitives, Document& document, Looks& looks)
        : m_primitives(std::move(primitives)),
          m_attributes(member(*m_primitives.front(), "attributes")),
          m_document(document),
          m_looks(looks),
          m_rows(document.allRowsOf(member(m_attributes, "POSITION")))
    {
    }

    ScenePart read(const Pose& pose)
    {
        requireIndexable(m_rows.count, translatable("vertices"));
        // Shows that the file holds as many vertices as it says.
        m_document.read<Vec3>(member(m_attributes, "POSITION"), {m_rows.count, Array<uint32_t>::of({0})});
        std::vector<Array<uint32_t>> lists;
        std::ranges::transform(m_primitives, std::back_inserter(lists),
                               [this](const Json* primitive) { return indicesOf(*primitive); });
        keepUsedVertices(lists);
        m_mesh.positions = morphed("POSITION", pose);
        m_mesh.normals = morphed("NORMAL", pose);
        if (!pose.joints.empty()) {
            applySkin(pose.joints);
        }
        readColors();
        readAttributes();
        bool hasLines = false;
        for (size_t index = 0; index < lists.size(); ++index) {
            const size_t mode = wholeOf(member(*m_primitives[index], "mode"), Triangles);
            hasLines = hasLines || (mode != Points && mode < Triangles);
            lists[index] = cornersFrom(lists[index], mode);
        }
        readFaces(lists);
        return {.mesh = m_mesh, .material = m_looks.of(*m_primitives.front()).material, .hadLines = hasLines};
    }

private:
    // Empty where there is none.
    template <class Element>
    Array<Element> attribute(const Json& attributes, const std::string& name)
    {
        return attributes.contains(name) ? m_document.read<Element>(attributes.at(name), m_rows) : Array<Element>();
    }

    Array<uint32_t> indicesOf(const Json& primitive)
    {
        const Json& accessor = member(primitive, "indices");
        return accessor.is_null()
                   ? generated<uint32_t>(m_rows.count, [](size_t row) { return static_cast<uint32_t>(row); })
                   : m_document.read<uint32_t>(accessor, m_document.allRowsOf(accessor));
    }

    // Many meshes may each use a few of one long list of vertices.
    void keepUsedVertices(std::vector<Array<uint32_t>>& lists)
    {
        uint32_t low = ~0U;
        uint32_t high = 0;
        for (const Array<uint32_t>& list : lists) {
            for (const uint32_t index : list.host()) {
                low = std::min(low, index);
                high = std::max(high, index);
            }
        }
        if (high >= m_rows.count) {
            throw Error(indexOutOfRange(translatable("vertex"), high, m_rows.count));
        }
        std::vector<uint32_t> places(low > high ? 0 : high - low + 1);
        for (const Array<uint32_t>& list : lists) {
            parallelFor(list.size(), itemsPerTask, [&, indices = list.host()](size_t begin, size_t end) {
                for (const uint32_t index : indices.subspan(begin, end - begin)) {
                    std::atomic_ref(places[index - low]).store(1, std::memory_order_relaxed);
                }
            });
        }
        if (static_cast<size_t>(std::ranges::count(places, 1)) == m_rows.count) {
            return;
        }
        std::vector<uint32_t> used;
        for (uint32_t offset = 0; offset < places.size(); ++offset) {
            if (std::exchange(places[offset], used.size()) != 0) {
                used.push_back(low + offset);
            }
        }
        m_rows = {used.empty() ? 0 : m_rows.count, Array(used)};
        for (Array<uint32_t>& list : lists) {
            list = converted<uint32_t>(list, [&](uint32_t index) { return places[index - low]; });
        }
    }

    Array<Vec3> morphed(const char* name, const Pose& pose)
    {
        Array<Vec3> values = attribute<Vec3>(m_attributes, name);
        const Json& targets = member(*m_primitives.front(), "targets");
        for (size_t target = 0; target < std::min(pose.weights.size(), targets.size()); ++target) {
            if (const float weight = pose.weights[target]; weight != 0 && targets.at(target).contains(name)) {
                std::ranges::transform(values.host(), attribute<Vec3>(targets.at(target), name).host(),
                                       values.writable().begin(),
                                       [weight](const Vec3& value, const Vec3& step) { return value + weight * step; });
            }
        }
        return values;
    }

    void applySkin(const std::vector<glm::dmat4>& joints)
    {
        std::vector<std::pair<Array<Vec4>, Array<Vec4>>> sets;
        while (m_attributes.contains(formatted("JOINTS_{}", sets.size())) &&
               m_attributes.contains(formatted("WEIGHTS_{}", sets.size()))) {
            sets.emplace_back(attribute<Vec4>(m_attributes, formatted("JOINTS_{}", sets.size())),
                              attribute<Vec4>(m_attributes, formatted("WEIGHTS_{}", sets.size())));
        }
        const std::span<Vec3> positions = m_mesh.positions.writable();
        const std::span<Vec3> normals = m_mesh.normals.writable();
        for (size_t vertex = 0; vertex < positions.size(); ++vertex) {
            glm::dmat4 blend(0);
            for (const auto& [indices, weights] : sets) {
                for (int slot = 0; slot < 4; ++slot) {
                    if (const double joint = indices.host()[vertex][slot];
                        joint >= 0 && joint < static_cast<double>(joints.size())) {
                        blend += double{weights.host()[vertex][slot]} * joints[static_cast<size_t>(joint)];
                    }
                }
            }
            // The corner is the sum of the weights, which rounding may have left short of 1.
            blend = blend[3][3] > 0 ? blend / blend[3][3] : glm::dmat4(1);
            positions[vertex] = blend * glm::dvec4(positions[vertex], 1);
            if (!normals.empty()) {
                normals[vertex] = unitOrZero(glm::transpose(glm::inverse(glm::dmat3(blend))) * DVec3(normals[vertex]));
            }
        }
    }

    void readColors()
    {
        const Vec3 tint = m_looks.of(*m_primitives.front()).tint;
        m_mesh.colors = converted<Rgba8>(attribute<Vec4>(m_attributes, "COLOR_0"), [tint](const Vec4& light) {
            Rgba8 color = toRgba8(255.0F * srgbOf(Vec3(light) * tint));
            color.a = toByte(255 * light.a);
            return color;
        });
    }

    // An application's own start with an underscore.
    void readAttributes()
    {
        for (const auto& [name, accessor] : m_attributes.items()) {
            const int components = name.starts_with('_') ? std::min(m_document.componentsOf(accessor), 4) : 0;
            if (components == 1) {
                m_mesh.attributes.push_back(Column::of(name.substr(1), attribute<float>(m_attributes, name)));
            } else if (components > 1) {
                const Array<Vec4> vectors = attribute<Vec4>(m_attributes, name);
                for (int part = 0; part < components; ++part) {
                    m_mesh.attributes.push_back(
                        Column::ofComponent<float>(formatted("{}_{}", name.substr(1), "xyzw"[part]), vectors, part));
                }
            }
        }
    }

    void readFaces(const std::vector<Array<uint32_t>>& lists)
    {
        std::map<size_t, Array<Vec2>> uvSets;
        Growing<Vec2> cornerUvs;
        Growing<uint32_t> materials;
        size_t corners = 0;
        for (size_t index = 0; index < lists.size(); ++index) {
            const Look& look = m_looks.of(*m_primitives[index]);
            const auto [set, added] = uvSets.try_emplace(look.uvSet);
            if (added) {
                set->second = attribute<Vec2>(m_attributes, formatted("TEXCOORD_{}", look.uvSet));
            }
            const auto fromBottom = [&look, uvs = set->second.host()](uint32_t vertex) {
                const Vec2 uv = look.uvTransform * Vec3(uvs[vertex], 1);
                return Vec2(uv.x, 1 - uv.y);
            };
            if (!set->second.empty()) {
                cornerUvs.appendAt(corners, converted<Vec2>(lists[index], fromBottom).host(), Vec2(0));
            }
            corners += lists[index].size();
            materials.padTo(lists.size() > 1 ? corners / 3 : 0, look.material);
        }
        m_mesh.triangles = Array<Triangle>(concatenated(lists).bytes());
        m_mesh.cornerUvs = cornerUvs.takePadded(corners, Vec2(0));
        m_mesh.faceMaterials = materials.take();
    }

    std::vector<const Json*> m_primitives;
    const Json& m_attributes;
    Document& m_document;
    Looks& m_looks;
    Rows m_rows;
    Mesh m_mesh;
};

// What a primitive's vertices are made of.
std::vector<double> sourcesOf(const Json& primitive, Looks& looks)
{
    std::vector<double> sources;
    const auto add = [&sources](const Json& attributes) {
        for (const Json& accessor : attributes) {
            sources.push_back(accessor.get<double>());
        }
        sources.push_back(-1);
    };
    add(member(primitive, "attributes"));
    std::ranges::for_each(member(primitive, "targets"), add);
    if (member(primitive, "attributes").contains("COLOR_0")) {
        const Vec3 tint = looks.of(primitive).tint;
        sources.insert(sources.end(), {tint.r, tint.g, tint.b});
    }
    return sources;
}

} // namespace

std::vector<ScenePart> partsOf(const Json& mesh, const Pose& pose, Document& document, Looks& looks)
{
    std::map<std::vector<double>, size_t> places;
    std::vector<std::vector<const Json*>> groups;
    for (const Json& primitive : member(mesh, "primitives")) {
        const Json& positions = member(member(primitive, "attributes"), "POSITION");
        if (!positions.is_null() && document.allRowsOf(positions).count != 0) {
            const size_t place = places.try_emplace(sourcesOf(primitive, looks), groups.size()).first->second;
            groups.resize(places.size());
            groups[place].push_back(&primitive);
        }
    }
    std::vector<ScenePart> parts;
    for (std::vector<const Json*>& group : groups) {
        parts.push_back(PartReader(std::move(group), document, looks).read(pose));
        parts.back().name = mesh.value("name", "");
    }
    return parts;
}

} // namespace warpbench::io::gltf
