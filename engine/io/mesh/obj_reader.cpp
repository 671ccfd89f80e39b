#include "core/message.h"
#include "io/mesh/assembly.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/mtl.h"
#include "io/mesh/obj_parser.h"
#include "io/support/pipeline.h"

namespace warpbench::io {
namespace {

constexpr std::array nouns = {translatable("vertex"), translatable("texture coordinate"), translatable("normal")};
constexpr uint32_t absent = ObjBlock::absent;

Array<Rgba8> toColors(const Array<Vec3>& given)
{
    const bool levels = anyIndex(given.size(), [colors = given.host()](size_t vertex) {
        return glm::any(glm::greaterThanEqual(colors[vertex], Vec3(2)));
    });
    return converted<Rgba8>(given, [levels](const Vec3& color) {
        return toRgba8(color.r == objNoColor ? 255.0F * plainSurfaceColor() : (levels ? color : 255.0F * color));
    });
}

// Empty unless all the corners at each vertex have the same normal.
Array<Vec3> sharedNormals(size_t vertexCount, std::span<const uint32_t> corners, std::span<const uint32_t> indices,
                          std::span<const Vec3> normals)
{
    Array<Vec3> shared(vertexCount);
    const std::span<Vec3> out = shared.writable();
    std::ranges::fill(out, Vec3(0));
    for (size_t corner = 0; corner < corners.size(); ++corner) {
        Vec3& normal = out[corners[corner]];
        if (indices[corner] == absent || (normal != Vec3(0) && normal != normals[indices[corner]])) {
            return {};
        }
        normal = normals[indices[corner]];
    }
    return shared;
}

class ObjCollector {
public:
    ObjCollector(Reading& reading, const InputFile& file) : m_reading(reading), m_file(file) {}

    void add(ObjBlock& block)
    {
        resolveIndices(block);
        m_colors.appendAt(m_positions.size(), block.colors, Vec3(objNoColor));
        m_positions.append(block.positions);
        m_paint.append(block.paint);
        m_uvs.append(block.uvs);
        m_normals.append(block.normals);
        for (const auto& [polygon, name] : block.materialChanges) {
            useMaterial(m_faces.polygonCount() + polygon, name);
        }
        m_uvCorners.appendAt(m_faces.cornerCount(), block.uvCorners, absent);
        m_normalCorners.appendAt(m_faces.cornerCount(), block.normalCorners, absent);
        m_faces.append(block.faces);
        m_libraries.insert(m_libraries.end(), block.libraries.begin(), block.libraries.end());
        m_needsDouble = m_needsDouble || block.needsDouble;
        m_hasCurves = m_hasCurves || block.hasCurves;
    }

    Mesh finish()
    {
        requireIndexable(m_positions.size(), translatable("vertices"));
        checkIndices();
        Mesh mesh{.colors = toColors(m_colors.takePadded(m_positions.size(), Vec3(objNoColor)))};
        if (m_paint.size() == m_positions.size()) {
            mesh.colors = m_paint.take();
        }
        setPositionsFromText(mesh, m_positions.take(), m_needsDouble);
        setUvs(mesh);
        setNormals(mesh);
        setMaterials(mesh);
        m_faces.moveInto(mesh, m_reading.progress, m_reading.warnings);
        placeTextures(mesh);
        if (m_hasCurves) {
            m_reading.warn(phrase("its lines and curves were left out"));
        }
        return finished(std::move(mesh));
    }

private:
    std::array<size_t, 3> counts() const { return {m_positions.size(), m_uvs.size(), m_normals.size()}; }

    void resolveIndices(ObjBlock& block)
    {
        const std::array corners = {&block.faces.corners, &block.uvCorners, &block.normalCorners};
        for (const ObjList list : objLists) {
            const size_t before = counts()[list];
            if (const ObjBlock::Reach& back = block.backward[list]; std::cmp_greater(back.distance, before)) {
                throw m_file.errorAtLine(back.position,
                                         phrase("{} index {} is out of range; it reaches back before the first",
                                                translated(nouns[list]), back.written));
            }
            if (block.forward[list].distance > m_farthest[list].distance) {
                m_farthest[list] = block.forward[list];
            }
            for (uint32_t& index : block.hasRelative ? std::span(*corners[list]) : std::span<uint32_t>()) {
                if (index >= ObjBlock::relative - ObjBlock::farthestBack && index != absent) {
                    index += static_cast<uint32_t>(before) - ObjBlock::relative;
                }
            }
        }
    }

    void checkIndices()
    {
        for (const ObjList list : objLists) {
            const ObjBlock::Reach& reach = m_farthest[list];
            if (std::cmp_less_equal(reach.distance, counts()[list])) {
                continue;
            }
            if (list == Vertices || counts()[list] != 0) {
                throw m_file.errorAtLine(reach.position,
                                         indexOutOfRange(nouns[list], reach.written, counts()[list], 1));
            }
            m_reading.warn(phrase("its faces refer to {}s, but it has none", translated(nouns[list])));
        }
    }

    void setUvs(Mesh& mesh)
    {
        const Array<Vec2> uvs = m_uvs.take();
        const Array<uint32_t> indices = m_uvCorners.takePadded(m_faces.cornerCount(), absent);
        if (!uvs.empty()) {
            mesh.cornerUvs = converted<Vec2>(
                indices, [from = uvs.host()](uint32_t index) { return index == absent ? Vec2(0) : from[index]; });
        }
    }

    void setNormals(Mesh& mesh)
    {
        const Array<Vec3> given = m_normals.take();
        const Array<uint32_t> indexArray = m_normalCorners.takePadded(m_faces.cornerCount(), absent);
        const std::span<const uint32_t> indices = indexArray.host();
        const std::span<const uint32_t> corners = m_faces.corners();
        const bool inStep = indices.empty() ? corners.empty() : std::ranges::equal(indices, corners);
        if (inStep && given.size() == mesh.positions.size()) {
            mesh.normals = given;
            return;
        }
        if (given.empty() || indices.empty()) {
            return;
        }
        const std::span<const Vec3> normals = given.host();
        mesh.normals = sharedNormals(mesh.positions.size(), corners, indices, normals);
        mesh.cornerNormals = Array<Vec3>(mesh.normals.empty() ? corners.size() : 0);
        const std::span<Vec3> out = mesh.cornerNormals.writable();
        const TruePositions positions(mesh);
        for (size_t corner = 0; corner < out.size(); ++corner) {
            const uint32_t* triangle = &corners[corner - corner % 3];
            out[corner] = indices[corner] != absent ? normals[indices[corner]]
                                                    : positions.normalOf({triangle[0], triangle[1], triangle[2]});
        }
    }

    void useMaterial(size_t fromPolygon, std::string_view name)
    {
        if (fromPolygon > m_faceMaterials.size()) {
            const auto [entry, added] = m_materialIndices.emplace(m_material, m_materialNames.size());
            if (added) {
                m_materialNames.push_back(m_material);
            }
            m_faceMaterials.padTo(fromPolygon, entry->second);
        }
        m_material = name;
    }

    void setMaterials(Mesh& mesh)
    {
        if (!m_materialNames.empty()) {
            useMaterial(m_faces.polygonCount(), {});
        } else if (m_faces.polygonCount() != 0) {
            m_materialNames.push_back(m_material);
        }
        for (MtlMaterial& read : readMaterials(m_reading, m_libraries, m_materialNames)) {
            mesh.materials.push_back(std::move(read.material));
            m_placements.push_back(read.placement);
        }
        if (mesh.materials.size() > 1) {
            mesh.faceMaterials = m_faceMaterials.take();
        }
    }

    void placeTextures(Mesh& mesh) const
    {
        if (std::ranges::count(m_placements, TexturePlacement()) == std::ssize(m_placements)) {
            return;
        }
        const std::span<const uint32_t> materials = mesh.faceMaterials.host();
        mesh.cornerUvs = generated<Vec2>(mesh.cornerUvs.size(), [&, uvs = mesh.cornerUvs.host()](size_t corner) {
            const auto& [scale, offset] = m_placements[materials.empty() ? 0 : materials[corner / 3]];
            return scale * uvs[corner] + offset;
        });
    }

    Reading& m_reading;
    const InputFile& m_file;
    Growing<DVec3> m_positions;
    Growing<Vec3> m_colors;
    Growing<Rgba8> m_paint;
    Growing<Vec2> m_uvs;
    Growing<Vec3> m_normals;
    Faces m_faces;
    Growing<uint32_t> m_uvCorners;
    Growing<uint32_t> m_normalCorners;
    std::array<ObjBlock::Reach, 3> m_farthest;
    bool m_needsDouble = false;
    bool m_hasCurves = false;

    std::vector<std::string_view> m_libraries;
    std::string_view m_material;
    std::vector<std::string_view> m_materialNames;
    std::map<std::string_view, uint32_t> m_materialIndices;
    Growing<uint32_t> m_faceMaterials;
    std::vector<TexturePlacement> m_placements;
};

} // namespace

Data readObj(Reading& reading)
{
    InputFile file(reading);
    file.decodeText();
    ObjCollector collector(reading, file);
    parseInBlocks(
        file, file.contents(), objBlockLength, [&file](std::string_view text) { return parseObjBlock(file, text); },
        [&collector](ObjBlock& block) { collector.add(block); });
    return collector.finish();
}

} // namespace warpbench::io
