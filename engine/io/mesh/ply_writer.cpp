#include "io/mesh/assembly.h"
#include "io/mesh/export.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/ply_header.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/table/cells.h"
#include "io/table/records.h"

#include <set>

namespace warpbench::io {
namespace {

// The properties of an element.
class Properties {
public:
    void add(const Column& column)
    {
        ScalarType type = plainTypeOf(column);
        // PLY has no 64-bit integers.
        type = sizeOf(type) == 8 ? ScalarType::Float64 : type;
        // Readers take the first of a name, so an attribute called x would be lost.
        std::string name = oneWord(column.name);
        for (int copy = 2; !m_names.insert(name).second; ++copy) {
            name = formatted("{}_{}", oneWord(column.name), copy);
        }
        m_declarations += formatted("property {} {}\n", plyNameOf(type), name);
        m_fields.push_back(fieldOf(column, type));
    }
    // `Length` values of four bytes for each row.
    template <uint8_t Length>
    void addList(const char* type, const char* name, const Bytes& values)
    {
        constexpr size_t size = size_t{4} * Length;
        m_declarations += formatted("property list uchar {} {}\n", type, name);
        m_fields.push_back({1 + size, [from = values.host()](size_t begin, size_t end, char* to, size_t stride) {
                                for (size_t row = begin; row < end; ++row, to += stride) {
                                    *to = Length;
                                    std::memcpy(to + 1, from + row * size, size);
                                }
                            }});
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
    const std::vector<RecordField>& fields() const { return m_fields; }

private:
    std::vector<RecordField> m_fields;
    std::set<std::string> m_names;
    std::string m_declarations;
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
    faces.addList<3>("int", "vertex_indices", mesh.triangles.bytes());
    if (!mesh.cornerUvs.empty()) {
        faces.addList<6>("float", "texcoord", mesh.cornerUvs.bytes());
    }
    const std::string comments = addTextures(mesh, writing, faces);
    faces.addColors(faceColorsOf(mesh));
    faces.addAttributes(mesh.faceAttributes, writing);

    writing.out.write(formatted("ply\nformat binary_little_endian 1.0\n{}element vertex {}\n{}", comments,
                                mesh.positions.size(), vertices.declarations()));
    if (!mesh.triangles.empty()) {
        writing.out.write(formatted("element face {}\n{}", mesh.triangles.size(), faces.declarations()));
    }
    writing.out.write("end_header\n");
    writeRecords(writing.out, vertices.fields(), mesh.positions.size(), writing.progress.part(0, 0.5));
    writeRecords(writing.out, faces.fields(), mesh.triangles.size(), writing.progress.part(0.5, 1));
}

} // namespace warpbench::io
