#include "io/mesh/scene_parts.h"

#include "core/error.h"
#include "core/message.h"
#include "io/mesh/assembly.h"
#include "io/support/message.h"

#include <glm/matrix.hpp>

namespace warpbench::io {
namespace {

using Starts = std::vector<size_t>;

// The corner of a triangle that takes this one's place, since a mirror image would face inwards.
int cornerFor(int corner, bool mirrored)
{
    return mirrored ? 2 - corner : corner;
}

bool isMirrored(const ScenePart& part)
{
    return glm::determinant(glm::dmat3(part.transform)) < 0;
}

class Flattener {
public:
    explicit Flattener(const std::vector<ScenePart>& parts) : m_parts(parts)
    {
        for (const ScenePart& part : parts) {
            m_vertices.push_back(m_vertices.back() + part.mesh.positions.size());
            m_faces.push_back(m_faces.back() + part.mesh.triangles.size());
        }
        requireIndexable(m_vertices.back(), translatable("vertices"));
        requireIndexable(m_faces.back(), translatable("triangles"));
    }

    Mesh flatten(const std::vector<Material>& materials) const
    {
        Mesh mesh;
        if (m_parts.size() == 1 && m_parts.front().transform == glm::dmat4(1)) {
            mesh = m_parts.front().mesh;
            requireUsable(mesh.positions);
            mesh.setPositions(mesh.positions);
        } else {
            addVertices(mesh, materials);
            addAttributes(mesh);
            addFaces(mesh);
        }
        mesh.faceMaterials = materials.size() < 2 ? Array<uint32_t>() : faceMaterials();
        return mesh;
    }

private:
    // `readerOf` gives, for a part, a function from the index of one of its items to that item's value.
    template <class T, class ReaderOf>
    Array<T> joined(const Starts& starts, const ReaderOf& readerOf) const
    {
        Array<T> values(starts.back());
        parallelFor(values.size(), itemsPerTask, [&, out = values.writable()](size_t begin, size_t end) {
            for (size_t part = partAt(starts, begin); begin < end; ++part) {
                for (const auto valueAt = readerOf(m_parts[part]); begin < std::min(end, starts[part + 1]); ++begin) {
                    out[begin] = valueAt(begin - starts[part]);
                }
            }
        });
        return values;
    }

    static size_t partAt(const Starts& starts, size_t item)
    {
        return std::ranges::upper_bound(starts, item) - starts.begin() - 1;
    }

    template <class T>
    bool anyHas(Array<T> Mesh::* array) const
    {
        return std::ranges::any_of(m_parts, [array](const ScenePart& part) { return !(part.mesh.*array).empty(); });
    }

    template <class Point>
    void requireUsable(const Array<Point>& positions) const
    {
        const std::span<const Point> points = positions.host();
        if (anyIndex(points.size(), [points](size_t vertex) { return !isUsable(points[vertex]); })) {
            const size_t vertex = std::ranges::find_if_not(points, isUsable<Point>) - points.begin();
            const size_t part = partAt(m_vertices, vertex);
            throw Error(phrase("vertex {} of {} has a coordinate that is not finite", vertex - m_vertices[part],
                               excerpt(m_parts[part].name)));
        }
    }

    void addVertices(Mesh& mesh, const std::vector<Material>& materials) const
    {
        Array<DVec3> positions = joined<DVec3>(m_vertices, [](const ScenePart& part) {
            return [&part, from = part.mesh.positions.host()](size_t vertex) {
                return DVec3(part.transform * glm::dvec4(from[vertex], 1));
            };
        });
        requireUsable(positions);
        setPositionsFromText(mesh, std::move(positions), false);
        if (std::ranges::all_of(m_parts, [](const ScenePart& part) {
                return part.mesh.normals.size() == part.mesh.positions.size();
            })) {
            mesh.normals = joined<Vec3>(m_vertices, [](const ScenePart& part) {
                return
                    [turn = glm::transpose(glm::inverse(glm::dmat3(part.transform))),
                     from = part.mesh.normals.host()](size_t vertex) { return unitOrZero(turn * DVec3(from[vertex])); };
            });
        }
        if (anyHas(&Mesh::colors)) {
            mesh.colors = joined<Rgba8>(m_vertices, [&materials](const ScenePart& part) {
                return [plain = toRgba8(255.0F * materials[part.material].color),
                        from = part.mesh.colors.host()](size_t vertex) { return from.empty() ? plain : from[vertex]; };
            });
        }
    }

    void addAttributes(Mesh& mesh) const
    {
        for (const ScenePart& owner : m_parts) {
            for (const Column& attribute : owner.mesh.attributes) {
                const auto readerOf = [&attribute](const ScenePart& part) {
                    const auto found = std::ranges::find(part.mesh.attributes, attribute.name, &Column::name);
                    return [from = found != part.mesh.attributes.end() ? found->hostView() : ColumnView()](size_t row) {
                        return from.first != nullptr ? static_cast<float>(from[row]) : NAN;
                    };
                };
                if (std::ranges::count(mesh.attributes, attribute.name, &Column::name) == 0) {
                    mesh.attributes.push_back(Column::of(attribute.name, joined<float>(m_vertices, readerOf)));
                }
            }
        }
    }

    void addFaces(Mesh& mesh) const
    {
        mesh.triangles = joined<Triangle>(m_faces, [this](const ScenePart& part) {
            return [first = static_cast<uint32_t>(m_vertices[&part - m_parts.data()]), mirrored = isMirrored(part),
                    from = part.mesh.triangles.host()](size_t face) {
                return first +
                       Triangle(from[face][cornerFor(0, mirrored)], from[face].y, from[face][cornerFor(2, mirrored)]);
            };
        });
        if (anyHas(&Mesh::cornerUvs)) {
            using Uvs = std::array<Vec2, 3>;
            const auto readerOf = [](const ScenePart& part) {
                return [mirrored = isMirrored(part), from = part.mesh.cornerUvs.host()](size_t face) {
                    Uvs uvs{};
                    for (int corner = 0; corner < 3 && !from.empty(); ++corner) {
                        uvs[corner] = from[3 * face + cornerFor(corner, mirrored)];
                    }
                    return uvs;
                };
            };
            mesh.cornerUvs = Array<Vec2>(joined<Uvs>(m_faces, readerOf).bytes());
        }
    }

    Array<uint32_t> faceMaterials() const
    {
        return joined<uint32_t>(m_faces, [](const ScenePart& part) {
            return [&part, from = part.mesh.faceMaterials.host()](size_t face) {
                return from.empty() ? part.material : from[face];
            };
        });
    }

    const std::vector<ScenePart>& m_parts;
    // Where each part's begin, and then the total.
    Starts m_vertices{0};
    Starts m_faces{0};
};

} // namespace

Mesh flattened(const std::vector<ScenePart>& parts, const std::vector<std::optional<Material>>& materials,
               Reading& reading)
{
    reading.progress.report(0.9);
    std::vector<Material> all;
    std::ranges::transform(materials, std::back_inserter(all),
                           [](const std::optional<Material>& material) { return material.value_or(Material()); });
    Mesh mesh = Flattener(parts).flatten(all);
    if (std::ranges::any_of(materials, &std::optional<Material>::has_value)) {
        mesh.materials = std::move(all);
    } else {
        mesh.faceMaterials = {};
    }
    if (!mesh.colors.empty() && hasTextures(mesh)) {
        reading.warn(phrase("its vertex colours were left out, because they would hide its textures"));
        mesh.colors = {};
    }
    if (std::ranges::any_of(parts, &ScenePart::hadLines)) {
        reading.warn(phrase("its lines and curves were left out"));
    }
    return finished(std::move(mesh));
}

} // namespace warpbench::io
