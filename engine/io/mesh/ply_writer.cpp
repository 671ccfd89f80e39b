#include "io/mesh/assembly.h"
#include "io/mesh/export.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/ply_header.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/table/cells.h"

namespace warpbench::io {
namespace {

// The scalar properties of an element.
class Properties {
public:
    void add(const Column& column)
    {
        ScalarType type = plainTypeOf(column);
        // PLY has no 64-bit integers.
        type = sizeOf(type) == 8 ? ScalarType::Float64 : type;
        m_declarations += formatted("property {} {}\n", plyNameOf(type), oneWord(column.name));
        m_properties.push_back({column, column.hostView(), type});
        m_bytes += sizeOf(type);
    }
    template <class Scalar, class Element>
    void addComponents(const Array<Element>& elements, const std::vector<std::string>& names)
    {
        for (size_t index = 0; index < names.size() && !elements.empty(); ++index) {
            add(Column::ofComponent<Scalar>(names[index], elements, index));
        }
    }
    void addColors(const Array<Rgba8>& colors) { addComponents<uint8_t>(colors, {"red", "green", "blue", "alpha"}); }
    void addAttributes(const std::vector<Column>& attributes, Writing& writing)
    {
        for (const Column& attribute : numericColumns(attributes, writing)) {
            warnIfRounded(attribute, writing);
            add(attribute);
        }
    }

    const std::string& declarations() const { return m_declarations; }
    size_t bytes() const { return m_bytes; }
    void append(std::string& bytes, size_t row) const
    {
        for (const Property& property : m_properties) {
            appendCell(bytes, property.view, row, property.type);
        }
    }

private:
    struct Property {
        Column owner;
        ColumnView view;
        ScalarType type;
    };
    std::vector<Property> m_properties;
    std::string m_declarations;
    size_t m_bytes = 0;
};

// Returns the comments that name them, and gives the faces their numbers.
std::string addTextures(const Mesh& mesh, const Writing& writing, Properties& faces)
{
    std::string comments;
    std::vector<int32_t> numbers;
    int32_t count = 0;
    for (const std::string& name : writeTextures(mesh, writing)) {
        numbers.push_back(name.empty() ? -1 : count++);
        comments += name.empty() ? "" : formatted("comment TextureFile {}\n", name);
    }
    if (count != 0 && !mesh.faceMaterials.empty()) {
        faces.add(Column::of("texnumber", gathered(Array(numbers), mesh.faceMaterials.host())));
    }
    return comments;
}

} // namespace

void writePly(const Data& data, Writing& writing)
{
    const Mesh& mesh = *meshOf(data);
    warnOfLost(mesh, CornerNormals, writing);
    Properties vertices;
    if (const TruePositions positions(mesh); positions.needDouble()) {
        vertices.addComponents<double>(precisePositionsOf(mesh), {"x", "y", "z"});
    } else {
        vertices.addComponents<float>(mesh.positions, {"x", "y", "z"});
    }
    vertices.addComponents<float>(mesh.normals, {"nx", "ny", "nz"});
    vertices.addColors(mesh.colors);
    vertices.addAttributes(mesh.attributes, writing);
    Properties faces;
    const std::string comments = addTextures(mesh, writing, faces);
    faces.addColors(faceColorsOf(mesh));
    faces.addAttributes(mesh.faceAttributes, writing);

    const std::span<const Triangle> triangles = mesh.triangles.host();
    const std::span<const Vec2> uvs = mesh.cornerUvs.host();
    writing.out.write(formatted("ply\nformat binary_little_endian 1.0\n{}element vertex {}\n{}", comments,
                                mesh.positions.size(), vertices.declarations()));
    if (!triangles.empty()) {
        writing.out.write(formatted("element face {}\nproperty list uchar int vertex_indices\n{}{}", triangles.size(),
                                    uvs.empty() ? "" : "property list uchar float texcoord\n", faces.declarations()));
    }
    writing.out.write("end_header\n");
    writeInBlocks(writing.out, mesh.positions.size(), vertices.bytes(), writing.progress.part(0, 0.5),
                  [&](size_t vertex, std::string& bytes) { vertices.append(bytes, vertex); });
    writeInBlocks(writing.out, triangles.size(), 38 + faces.bytes(), writing.progress.part(0.5, 1),
                  [&](size_t face, std::string& bytes) {
                      bytes += char{3};
                      appendBytes(bytes, triangles[face]);
                      if (!uvs.empty()) {
                          bytes += char{6};
                          appendBytes(bytes, std::array{uvs[3 * face], uvs[3 * face + 1], uvs[3 * face + 2]});
                      }
                      faces.append(bytes, face);
                  });
}

} // namespace warpbench::io
