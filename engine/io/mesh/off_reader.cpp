#include "core/message.h"
#include "io/mesh/assembly.h"
#include "io/mesh/faces.h"
#include "io/mesh/mesh_formats.h"
#include "io/support/scanner.h"

namespace warpbench::io {
namespace {

// Colours that lines may end with, in levels or in fractions.
class Colors {
public:
    void read(Scanner& scanner, size_t index, int mostChannels)
    {
        Vec4 color(0, 0, 0, -1);
        int count = 0;
        for (; count < mostChannels && !scanner.atLineEnd(); ++count) {
            color[count] = scanner.number<float>();
        }
        // A single number is an index of a colour map that the file does not have.
        if (count >= 3) {
            m_colors.resize(index, Vec4(-1));
            m_colors.push_back(color);
            m_levels = m_levels || glm::any(glm::greaterThanEqual(color, Vec4(2)));
        }
    }

    Array<Rgba8> take(size_t count)
    {
        m_colors.resize(m_colors.empty() ? 0 : count, Vec4(-1));
        Array<Rgba8> colors(m_colors.size());
        std::ranges::transform(m_colors, colors.writable().begin(), [this](const Vec4& given) {
            Rgba8 color =
                toRgba8(given.r < 0 ? 255.0F * plainSurfaceColor() : Vec3(given) * (m_levels ? 1.0F : 255.0F));
            color.a = given.a < 0 ? 255 : toByte(given.a > 1 ? given.a : 255 * given.a);
            return color;
        });
        return colors;
    }

private:
    std::vector<Vec4> m_colors;
    bool m_levels = false;
};

class OffReader {
public:
    explicit OffReader(InputFile& file) : m_file(file), m_scanner(file) {}

    Mesh read(Reading& reading)
    {
        readKeyword();
        m_scanner.skipEmptyLines();
        const auto vertexCount = m_scanner.number<uint32_t>();
        const auto faceCount = m_scanner.number<uint32_t>();
        if (6 * size_t{vertexCount} + 2 * size_t{faceCount} > m_scanner.rest().size()) {
            m_scanner.fail(
                phrase("the header promises {} vertices and {} faces, more than the file holds; it is truncated",
                       vertexCount, faceCount));
        }
        requireIndexable(vertexCount, translatable("vertices"));
        readVertices(vertexCount);
        Faces faces;
        readFaces(faces, faceCount);
        faces.moveInto(m_mesh, reading.progress, reading.warnings);
        m_mesh.cornerUvs = gathered(Array(std::move(m_uvs)), cornersOf(m_mesh));
        return finished(std::move(m_mesh));
    }

private:
    // "[ST][C][N][4][n]OFF", or none. ModelNet's files have the counts straight after it.
    void readKeyword()
    {
        m_scanner.skipEmptyLines();
        if (uint32_t count = 0; parseAll(Scanner(m_scanner).word(), count)) {
            return;
        }
        m_hasUvs = m_scanner.take('S') && m_scanner.take('T');
        m_hasNormals = m_scanner.take('N');
        m_scanner.take('C');
        m_hasNormals = m_scanner.take('N') || m_hasNormals;
        m_hasDivisors = m_scanner.take('4');
        const bool givesDimension = m_scanner.take('n');
        if (!(m_scanner.take('O') && m_scanner.take('F') && m_scanner.take('F')) ||
            (givesDimension && m_scanner.skipEmptyLines() && m_scanner.word() != "3")) {
            m_scanner.fail(phrase("the file does not start with 'OFF', so it is not a three-dimensional OFF file"));
        }
        if (Scanner(m_scanner).word() == "BINARY") {
            m_scanner.fail(phrase("binary OFF is not supported; save the file as text"));
        }
    }

    void nextRecord(size_t index, size_t count, const char* noun)
    {
        m_scanner.nextLine();
        if (!m_scanner.skipEmptyLines()) {
            m_scanner.fail(
                phrase("the file ends after {} of the {} {}; it is truncated", index, count, translated(noun)));
        }
        if (index % recordsPerBlock == 0) {
            m_file.passed(m_scanner.position());
        }
    }

    float real() { return m_scanner.number<float>(); }

    void readVertices(size_t count)
    {
        std::vector<DVec3> positions;
        positions.reserve(count);
        std::vector<Vec3> normals;
        Colors colors;
        bool needsDouble = false;
        for (size_t vertex = 0; vertex < count; ++vertex) {
            nextRecord(vertex, count, translatable("vertices"));
            positions.push_back(DVec3{m_scanner.coordinate(needsDouble), m_scanner.coordinate(needsDouble),
                                      m_scanner.coordinate(needsDouble)});
            if (m_hasDivisors) {
                positions.back() /= m_scanner.number<double>();
            }
            if (!isUsable(positions.back())) {
                m_scanner.fail(phrase("a coordinate is not finite"));
            }
            if (m_hasNormals) {
                normals.push_back(Vec3{real(), real(), real()});
            }
            // Texture coordinates are the last two numbers, after any colour.
            int left = 0;
            for (Scanner ahead = m_scanner; m_hasUvs && !ahead.atLineEnd(); ahead.word()) {
                ++left;
            }
            colors.read(m_scanner, vertex, m_hasUvs ? std::min(left - 2, 4) : 4);
            if (m_hasUvs) {
                m_uvs.push_back(Vec2{real(), real()});
            }
        }
        setPositionsFromText(m_mesh, Array(std::move(positions)), needsDouble);
        m_mesh.normals = Array(std::move(normals));
        m_mesh.colors = colors.take(count);
    }

    void readFaces(Faces& faces, size_t count)
    {
        FaceBlock block;
        Colors colors;
        std::vector<uint32_t> polygon;
        for (size_t face = 0; face < count; ++face) {
            nextRecord(face, count, translatable("faces"));
            polygon.clear();
            for (auto corners = m_scanner.number<uint32_t>(); corners > 0; --corners) {
                const auto index = m_scanner.number<int64_t>();
                if (static_cast<size_t>(index) >= m_mesh.positions.size()) {
                    m_scanner.fail(indexOutOfRange(translatable("vertex"), index, m_mesh.positions.size()));
                }
                polygon.push_back(static_cast<uint32_t>(index));
            }
            block.add(polygon);
            colors.read(m_scanner, face, 4);
            if (block.polygons == recordsPerBlock || face + 1 == count) {
                faces.append(std::exchange(block, {}));
            }
        }
        m_mesh.faceColors = colors.take(count);
    }

    static constexpr size_t recordsPerBlock = 1 << 14;

    InputFile& m_file;
    Scanner m_scanner;
    bool m_hasUvs = false;
    bool m_hasNormals = false;
    bool m_hasDivisors = false; // the coordinates are homogeneous
    std::vector<Vec2> m_uvs;
    Mesh m_mesh;
};

} // namespace

Data readOff(Reading& reading)
{
    InputFile file(reading);
    file.decodeText();
    return OffReader(file).read(reading);
}

} // namespace warpbench::io
