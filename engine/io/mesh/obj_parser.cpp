#include "io/mesh/obj_parser.h"

#include "core/message.h"
#include "core/text.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/support/scanner.h"

namespace warpbench::io {
namespace {

class BlockParser {
public:
    BlockParser(const InputFile& file, std::string_view text) : m_scanner(file, text) {}

    ObjBlock parse()
    {
        for (; !m_scanner.atEnd(); m_scanner.nextLine()) {
            // A comment's first word is no keyword, and the rest of its line is passed over.
            const std::string_view keyword = m_scanner.word();
            if (keyword == "f") {
                readFace();
            } else if (keyword == "v") {
                readVertex();
            } else if (keyword == "vn") {
                m_block.normals.push_back(Vec3{real(), real(), real()});
            } else if (keyword == "vt") {
                m_block.uvs.push_back(Vec2{real(), m_scanner.atLineEnd() ? 0 : real()});
            } else if (keyword == "usemtl") {
                m_block.materialChanges.push_back({m_block.faces.polygons, m_scanner.restOfLine()});
            } else if (keyword == "mtllib") {
                m_block.libraries.push_back(m_scanner.restOfLine());
            } else if (keyword == "#MRGB") {
                readPaint();
            } else if (keyword == "l" || keyword == "curv" || keyword == "surf") {
                m_block.hasCurves = true;
            }
        }
        return std::move(m_block);
    }

private:
    float real() { return m_scanner.number<float>(); }

    void readVertex()
    {
        DVec3& position = m_block.positions.emplace_back();
        for (int axis = 0; axis < 3; ++axis) {
            position[axis] = m_scanner.coordinate(m_block.needsDouble);
        }
        // One more number is a weight; three are a colour.
        Vec3 color(0);
        int count = 0;
        for (; count < 3 && !m_scanner.atLineEnd(); ++count) {
            color[count] = real();
        }
        if (count == 3) {
            m_block.colors.resize(m_block.positions.size() - 1, Vec3(objNoColor));
            m_block.colors.push_back(glm::max(color, 0.0F));
        }
    }

    // MMRRGGBB for each vertex, where MM is a mask for sculpting.
    void readPaint()
    {
        constexpr size_t digits = 8;
        for (std::string_view rest = m_scanner.restOfLine(); rest.size() >= digits; rest.remove_prefix(digits)) {
            uint32_t bits = 0;
            std::from_chars(rest.begin(), rest.begin() + digits, bits, 16);
            m_block.paint.push_back(toRgba8(Vec3(bits >> 16 & 255, bits >> 8 & 255, bits & 255)));
        }
    }

    uint32_t readIndex(ObjList list, size_t countSoFar)
    {
        const int64_t index = m_scanner.leadingNumber<int32_t>();
        if (index > 0) {
            if (index > m_block.forward[list].distance) {
                m_block.forward[list] = {index, index, m_scanner.position()};
            }
            return static_cast<uint32_t>(index - 1);
        }
        if (index == 0) {
            if (list == Vertices) {
                m_scanner.fail(phrase("vertex index 0 is out of range; OBJ counts from 1"));
            }
            return ObjBlock::absent;
        }
        const int64_t distance = static_cast<int64_t>(countSoFar) + index;
        if (distance < -ObjBlock::farthestBack) {
            m_scanner.fail(phrase("index {} is out of range", index));
        }
        if (-distance > m_block.backward[list].distance) {
            m_block.backward[list] = {-distance, index, m_scanner.position()};
        }
        m_block.hasRelative = true;
        return static_cast<uint32_t>(ObjBlock::relative + distance);
    }

    void readOptionalIndex(ObjList list, size_t countSoFar)
    {
        if (!m_scanner.atWordEnd() && !m_scanner.rest().starts_with('/')) {
            m_polygon[list].resize(m_polygon[Vertices].size() - 1, ObjBlock::absent);
            m_polygon[list].push_back(readIndex(list, countSoFar));
        }
    }

    void addCorners(ObjList list, std::vector<uint32_t>& corners)
    {
        if (!m_polygon[list].empty()) {
            m_polygon[list].resize(m_polygon[Vertices].size(), ObjBlock::absent);
            corners.resize(m_block.faces.corners.size(), ObjBlock::absent);
            appendFan<uint32_t>(corners, m_polygon[list]);
            m_polygon[list].clear();
        }
    }

    void readFace()
    {
        m_polygon[Vertices].clear();
        while (!m_scanner.atLineEnd()) {
            m_polygon[Vertices].push_back(readIndex(Vertices, m_block.positions.size()));
            if (m_scanner.take('/')) {
                readOptionalIndex(Uvs, m_block.uvs.size());
                if (m_scanner.take('/')) {
                    readOptionalIndex(Normals, m_block.normals.size());
                }
            }
            if (!m_scanner.atWordEnd()) {
                m_scanner.fail(phrase("an index of a face ends in {}", excerpt(m_scanner.word())));
            }
        }
        if (m_polygon[Vertices].size() < 3 && m_scanner.atEnd()) {
            m_scanner.fail(phrase("the file ends inside a face; it is truncated"));
        }
        addCorners(Uvs, m_block.uvCorners);
        addCorners(Normals, m_block.normalCorners);
        m_block.faces.add(m_polygon[Vertices]);
    }

    Scanner m_scanner;
    ObjBlock m_block;
    std::array<std::vector<uint32_t>, 3> m_polygon;
};

} // namespace

size_t objBlockLength(std::string_view text)
{
    size_t end = text.find('\n', blockBytes);
    while (end != std::string_view::npos && trimmed(text.substr(0, end)).ends_with('\\')) {
        end = text.find('\n', end + 1);
    }
    return end == std::string_view::npos ? text.size() : end + 1;
}

ObjBlock parseObjBlock(const InputFile& file, std::string_view text)
{
    return BlockParser(file, text).parse();
}

} // namespace warpbench::io
