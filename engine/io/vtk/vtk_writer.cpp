#include "io/mesh/assembly.h"
#include "io/mesh/export.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/table/cells.h"
#include "io/table/records.h"
#include "io/volume/grid.h"
#include "io/vtk/vtk_formats.h"

#include <QString>

namespace warpbench::io {
namespace {

// VTK's XML with the arrays appended raw, which can be streamed into an atomic file as VTK's writers cannot.
class XmlFile {
public:
    explicit XmlFile(const char* type)
        : m_text(formatted("<?xml version=\"1.0\"?>\n<VTKFile type=\"{}\" version=\"1.0\" byte_order=\"LittleEndian\" "
                           "header_type=\"UInt64\">\n",
                           type))
    {
    }

    void addText(std::string_view text) { (m_text += text) += '\n'; }

    void addScalars(const std::string& name, ScalarType type, size_t count, const RecordField& field)
    {
        declare(name, type, 1, {count * field.size, [=](AtomicFile& out, const Progress& progress) {
                                    writeRecords(out, {field}, count, progress);
                                }});
    }
    // Of first, first + step and so on.
    void addSequence(const std::string& name, size_t count, int64_t first, int64_t step)
    {
        const auto fill = [=](size_t begin, size_t end, char* to, size_t stride) {
            for (size_t row = begin; row < end; ++row, to += stride) {
                const int64_t value = first + step * static_cast<int64_t>(row);
                std::memcpy(to, &value, sizeof(value));
            }
        };
        addScalars(name, ScalarType::Int64, count, {sizeof(int64_t), fill});
    }
    void addArray(const std::string& name, ScalarType type, size_t components, const Bytes& values)
    {
        declare(name, type, components, {values.size(), [values](AtomicFile& out, const Progress& progress) {
                                             writeInSteps(out, values, progress);
                                         }});
    }
    // Opens PointData or CellData, and adds what both may have.
    void openData(const std::string& tag, const Array<Rgba8>& colors, const std::vector<Column>& attributes,
                  Writing& writing)
    {
        addText(formatted("<{}{}>", tag, colors.empty() ? "" : R"( Scalars="RGBA")"));
        if (!colors.empty()) {
            addArray("RGBA", ScalarType::UInt8, 4, colors.bytes());
        }
        for (const Column& column : numericColumns(attributes, writing)) {
            const ScalarType type = plainTypeOf(column);
            addScalars(column.name, type, column.rows, fieldOf(column, type));
        }
    }

    void write(Writing& writing) const
    {
        writing.out.write(m_text + "<AppendedData encoding=\"raw\">\n_");
        double done = 0;
        for (const auto& [size, writeValues] : m_arrays) {
            const double share = static_cast<double>(size) / static_cast<double>(m_size);
            writing.out.writeElements(std::span(&size, 1));
            writeValues(writing.out, writing.progress.part(done, done + share));
            done += share;
        }
        writing.out.write("\n</AppendedData>\n</VTKFile>\n");
    }

private:
    struct Appended {
        uint64_t size;
        std::function<void(AtomicFile&, const Progress&)> writeValues;
    };

    void declare(const std::string& name, ScalarType type, size_t components, Appended array)
    {
        constexpr std::array typeNames = {"Int8",   "UInt8", "Int16",  "UInt16",  "Int32",
                                          "UInt32", "Int64", "UInt64", "Float32", "Float64"};
        addText(formatted(R"(<DataArray type="{}" Name="{}" NumberOfComponents="{}" format="appended" offset="{}"/>)",
                          typeNames.at(static_cast<size_t>(type)),
                          QString::fromStdString(name).toHtmlEscaped().toStdString(), components, m_size));
        m_size += sizeof(array.size) + array.size;
        m_arrays.push_back(std::move(array));
    }

    std::string m_text;
    std::vector<Appended> m_arrays;
    size_t m_size = 0;
};

template <class Vector>
std::string wordsOf(const Vector& vector)
{
    std::string text;
    appendComponents(text, vector);
    return text.substr(1);
}

} // namespace

void writeVtp(const Data& data, Writing& writing)
{
    warnOfLost(*meshOf(data), Textures, writing);
    const auto [mesh, uvs] = splitAtSeams(*meshOf(data), false);
    const bool cloud = mesh.triangles.empty();
    const size_t cells = cloud ? mesh.positions.size() : mesh.triangles.size();
    const char* cellTag = cloud ? "Verts" : "Polys";
    XmlFile file("PolyData");
    file.addText(formatted("<PolyData>\n<Piece NumberOfPoints=\"{}\" NumberOf{}=\"{}\">", mesh.positions.size(),
                           cellTag, cells));
    file.openData(formatted("PointData{}{}", mesh.normals.empty() ? "" : R"( Normals="Normals")",
                            uvs.empty() ? "" : R"( TCoords="TCoords")"),
                  mesh.colors, mesh.attributes, writing);
    if (!mesh.normals.empty()) {
        file.addArray("Normals", ScalarType::Float32, 3, mesh.normals.bytes());
    }
    if (!uvs.empty()) {
        file.addArray("TCoords", ScalarType::Float32, 2, uvs.bytes());
    }
    file.addText("</PointData>");
    file.openData("CellData", faceColorsOf(mesh), mesh.faceAttributes, writing);
    file.addText("</CellData>\n<Points>");
    if (TruePositions(mesh).needDouble()) {
        file.addArray("Points", ScalarType::Float64, 3, precisePositionsOf(mesh).bytes());
    } else {
        file.addArray("Points", ScalarType::Float32, 3, mesh.positions.bytes());
    }
    file.addText(formatted("</Points>\n<{}>", cellTag));
    if (cloud) {
        file.addSequence("connectivity", cells, 0, 1);
    } else {
        file.addArray("connectivity", ScalarType::Int32, 1, mesh.triangles.bytes());
    }
    file.addSequence("offsets", cells, cloud ? 1 : 3, cloud ? 1 : 3);
    file.addText(formatted("</{}>\n</Piece>\n</PolyData>", cellTag));
    file.write(writing);
}

void writeVti(const Data& data, Writing& writing)
{
    const auto& volume = std::get<Volume>(data);
    const Brick grid = wholeGrid(volume, writing.warnings);
    const IVec3 last = grid.dimensions - 1;
    const std::string extent = formatted("0 {} 0 {} 0 {}", last.x, last.y, last.z);
    const auto rowOf = [&axes = volume.direction](int row) {
        return wordsOf(DVec3(axes[0][row], axes[1][row], axes[2][row]));
    };
    XmlFile file("ImageData");
    file.addText(formatted(R"(<ImageData WholeExtent="{}" Origin="{}" Spacing="{}" Direction="{} {} {}">)", extent,
                           wordsOf(grid.origin), wordsOf(volume.spacing), rowOf(0), rowOf(1), rowOf(2)));
    file.addText(formatted("<Piece Extent=\"{}\">\n<PointData Scalars=\"values\">", extent));
    file.addArray("values", volume.type, volume.components, grid.values);
    file.addText("</PointData>\n</Piece>\n</ImageData>");
    file.write(writing);
}

} // namespace warpbench::io
