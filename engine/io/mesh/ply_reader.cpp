#include "core/message.h"
#include "core/text.h"
#include "io/image/pictures.h"
#include "io/mesh/assembly.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/ply_records.h"
#include "io/support/input_file.h"
#include "io/support/message.h"
#include "io/support/paths.h"

namespace warpbench::io {
namespace {

using Role = PlyTarget::Role;
using Names = std::vector<std::string>;

template <class Named>
auto findNamed(std::vector<Named>& items, const std::string& name)
{
    return std::ranges::find(items, name, [](const Named& item) { return lowerCase(item.name); });
}

// Removes and returns the first set of columns that is all there; else none.
std::vector<Column> takeColumns(std::vector<Column>& columns, const std::vector<Names>& choices)
{
    std::vector<Column> taken;
    for (const Names& names : choices) {
        const auto present = [&columns](const std::string& name) { return findNamed(columns, name) != columns.end(); };
        if (taken.empty() && std::ranges::all_of(names, present)) {
            for (const std::string& name : names) {
                taken.push_back(*findNamed(columns, name));
                columns.erase(findNamed(columns, name));
            }
        }
    }
    return taken;
}

Array<Rgba8> takeColors(std::vector<Column>& columns)
{
    std::vector<Column> channels = takeColumns(
        columns, {{"red", "green", "blue"}, {"diffuse_red", "diffuse_green", "diffuse_blue"}, {"r", "g", "b"}});
    if (channels.empty()) {
        return {};
    }
    std::ranges::move(takeColumns(columns, {{"alpha"}, {"diffuse_alpha"}}), std::back_inserter(channels));
    return colorsFrom(channels);
}

class PlyReader {
public:
    explicit PlyReader(Reading& reading) : m_reading(reading), m_file(reading), m_header(readPlyHeader(m_file)) {}

    Mesh read()
    {
        const auto vertices = findNamed(m_header.elements, "vertex");
        const auto faces = findNamed(m_header.elements, "face");
        const size_t vertexCount = vertices == m_header.elements.end() ? 0 : vertices->count;
        requireIndexable(vertexCount, translatable("vertices"));
        std::string_view body = m_header.body;
        for (auto element = m_header.elements.begin(); element != m_header.elements.end(); ++element) {
            std::vector<PlyTarget> targets;
            for (const PlyProperty& property : element->properties) {
                targets.push_back({property, listRole(*element, property)});
            }
            if (element == vertices) {
                aimPositions(targets, vertexCount);
            }
            if (element == vertices || element == faces) {
                aimValues(targets, element->count, element == vertices ? m_mesh.attributes : m_mesh.faceAttributes);
            } else if (element->count != 0 && element->name != "tristrips") {
                m_reading.warn(phrase("the {} elements were left out", excerpt(element->name)));
            }
            readPlyRecords(m_file, m_header, *element, targets, vertexCount, body, m_lists);
        }
        setPositions();
        setFaces();
        setVertexValues();
        return finished(std::move(m_mesh));
    }

private:
    static Role listRole(const PlyElement& element, const PlyProperty& property)
    {
        const std::string name = lowerCase(property.name);
        const bool indices = name == "vertex_indices" || name == "vertex_index";
        if (property.countType && element.name == "face") {
            return indices ? Role::Polygon : (name == "texcoord" ? Role::Uvs : Role::Skipped);
        }
        return property.countType && indices && element.name == "tristrips" ? Role::Strips : Role::Skipped;
    }

    void aimPositions(std::vector<PlyTarget>& targets, size_t count)
    {
        std::vector<PlyTarget*> axes;
        for (const char* name : {"x", "y", "z"}) {
            const auto found = std::ranges::find_if(targets, [name](const PlyTarget& target) {
                return lowerCase(target.property.name) == name && !target.property.countType;
            });
            if (found == targets.end()) {
                throw Error(phrase("the header gives the vertices no property '{}'", name));
            }
            axes.push_back(&*found);
            m_lists.needsDouble = m_lists.needsDouble || found->property.type == ScalarType::Float64;
            m_asDouble = m_asDouble || m_header.isText || found->property.type != ScalarType::Float32;
        }
        const size_t size = m_asDouble ? sizeof(double) : sizeof(float);
        m_positions = Bytes(count * 3 * size);
        for (size_t axis = 0; axis < 3 && count != 0; ++axis) {
            axes[axis]->role = m_asDouble ? Role::DoubleCoordinate : Role::FloatCoordinate;
            axes[axis]->first = m_positions.writable() + axis * size;
            axes[axis]->stride = 3 * size;
        }
    }

    void aimValues(std::vector<PlyTarget>& targets, size_t count, std::vector<Column>& columns)
    {
        for (PlyTarget& target : targets) {
            if (target.role != Role::Skipped || count == 0) {
                continue;
            }
            if (target.property.countType) {
                m_reading.warn(phrase("the list property {} was left out", excerpt(target.property.name)));
                continue;
            }
            target.role = Role::Value;
            target.stride = sizeOf(target.property.type);
            columns.push_back(
                {target.property.name, target.property.type, Bytes(count * target.stride), count, 0, target.stride});
            target.first = columns.back().values.writable();
        }
    }

    void setPositions()
    {
        if (m_asDouble) {
            setPositionsFromText(m_mesh, Array<DVec3>(std::move(m_positions)), m_lists.needsDouble);
        } else {
            m_mesh.setPositions(Array<Vec3>(std::move(m_positions)));
        }
    }

    void setFaces()
    {
        std::vector<Column>& columns = m_mesh.faceAttributes;
        if (!columns.empty() && columns.front().rows != m_lists.faces.polygonCount()) {
            m_reading.warn(phrase("the faces' properties were left out, because not every triangle has them"));
            columns.clear();
        }
        m_mesh.faceColors = takeColors(columns);
        for (const std::string& texture : m_header.textures) {
            m_mesh.materials.push_back({.name = validText(texture)});
            setTexture(m_mesh.materials.back(), readTexture(m_reading, m_reading.path, texture));
        }
        if (const auto numbers =
                m_mesh.materials.empty() ? std::vector<Column>() : takeColumns(columns, {{"texnumber"}});
            !numbers.empty()) {
            setFaceMaterials(numbers.front());
        }
        m_mesh.cornerUvs = m_lists.uvs.takePadded(m_lists.faces.cornerCount(), Vec2(0));
        m_lists.faces.moveInto(m_mesh, m_reading.progress, m_reading.warnings);
    }

    // Faces whose number names no texture get a plain material.
    void setFaceMaterials(const Column& textureNumbers)
    {
        const auto plain = static_cast<uint32_t>(m_mesh.materials.size());
        const ColumnView numbers = textureNumbers.hostView();
        std::vector<uint32_t> materials(textureNumbers.rows);
        for (size_t face = 0; face < materials.size(); ++face) {
            materials[face] =
                numbers[face] >= 0 && numbers[face] < plain ? static_cast<uint32_t>(numbers[face]) : plain;
        }
        m_mesh.materials.resize(std::max(plain, std::ranges::max(materials) + 1));
        m_mesh.faceMaterials = Array(std::move(materials));
    }

    void setVertexValues()
    {
        std::vector<Column>& columns = m_mesh.attributes;
        m_mesh.colors = takeColors(columns);
        if (const auto normals = takeColumns(columns, {{"nx", "ny", "nz"}, {"normal_x", "normal_y", "normal_z"}});
            !normals.empty()) {
            m_mesh.normals = vectorsFrom<Vec3>(normals);
        }
        if (m_mesh.triangles.empty() || !m_mesh.cornerUvs.empty()) {
            return;
        }
        std::vector<Names> uvNames = {{"texture_u", "texture_v"}, {"s", "t"}, {"texture_s", "texture_t"}};
        // With no texture, u and v are as likely a velocity.
        if (!m_header.textures.empty()) {
            uvNames.push_back({"u", "v"});
        }
        if (const auto uvs = takeColumns(columns, uvNames); !uvs.empty()) {
            m_mesh.cornerUvs = gathered(vectorsFrom<Vec2>(uvs), cornersOf(m_mesh));
        }
    }

    Reading& m_reading;
    InputFile m_file;
    PlyHeader m_header;
    PlyLists m_lists;
    Bytes m_positions;
    bool m_asDouble = false;
    Mesh m_mesh;
};

} // namespace

Data readPly(Reading& reading)
{
    return PlyReader(reading).read();
}

} // namespace warpbench::io
