#include "core/error.h"
#include "core/message.h"
#include "io/mesh/assembly.h"
#include "io/mesh/export.h"
#include "io/mesh/mesh_formats.h"
#include "io/support/binary.h"
#include "io/support/pipeline.h"

namespace warpbench::io {
namespace {

template <class Vector>
void appendLine(std::string& text, const char* keyword, const Vector& vector)
{
    text += keyword;
    appendComponents(text, vector);
    text += '\n';
}

// Binary STL has only float32.
void writeText(const TruePositions& positions, std::span<const Triangle> triangles, Writing& writing)
{
    writing.out.write("solid mesh\n");
    writeInBlocks(writing.out, triangles.size(), 300, writing.progress, [&](size_t index, std::string& text) {
        appendLine(text, "facet normal", positions.normalOf(triangles[index]));
        text += " outer loop\n";
        for (int corner = 0; corner < 3; ++corner) {
            appendLine(text, "  vertex", positions[triangles[index][corner]]);
        }
        text += " endloop\nendfacet\n";
    });
    writing.out.write("endsolid mesh\n");
}

void writeBinary(const TruePositions& positions, std::span<const Triangle> triangles, Writing& writing)
{
    std::string header = "Binary STL";
    header.resize(80);
    appendBytes(header, static_cast<uint32_t>(triangles.size()));
    writing.out.write(header);
    writeInBlocks(writing.out, triangles.size(), 50, writing.progress, [&](size_t index, std::string& bytes) {
        const Triangle& triangle = triangles[index];
        appendBytes(bytes, std::array<Vec3, 4>{positions.normalOf(triangle), positions[triangle.x],
                                               positions[triangle.y], positions[triangle.z]});
        appendBytes(bytes, uint16_t{0});
    });
}

} // namespace

void writeStl(const Data& data, Writing& writing)
{
    const auto& mesh = std::get<Mesh>(data);
    if (mesh.triangles.empty()) {
        throw Error(phrase("STL holds only triangles, and this is a point cloud; use .ply, .obj, .glb or .vtp"),
                    Error::Kind::Usage);
    }
    warnOfLost(mesh, VertexColors | FaceColors | VertexAttributes | FaceAttributes | TextureCoordinates | Textures,
               writing);
    const TruePositions positions(mesh);
    (positions.needDouble() ? writeText : writeBinary)(positions, mesh.triangles.host(), writing);
}

} // namespace warpbench::io
