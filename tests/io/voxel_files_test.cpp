#include "generate/knot.h"
#include "io/scratch.h"
#include "voxel/voxelize.h"

#include <QtEndian>

#include <set>
#include <sstream>

namespace warpbench {
namespace {

using namespace test;

using Cell = std::array<int, 3>;
using Colors = std::map<Cell, Rgba8>;

// Three voxels of different colours, in a grid that is longer than one MagicaVoxel model.
const Voxels few{{300, 2, 3},
                 {10, 20, 30},
                 0.5,
                 Array<VoxelCell>::of({{0, 0, 0, 0}, {0, 1, 0, 0}, {299, 0, 2, 0}}),
                 Array<Rgba8>::of({{255, 0, 0, 255}, {0, 0, 0, 255}, {1, 2, 3, 255}})};

Colors colorsOf(const Voxels& voxels)
{
    Colors colors;
    const Rgba8* color = voxels.colors.host().data();
    for (const VoxelCell& cell : voxels.cells.host()) {
        colors[{cell.x, cell.y, cell.z}] = *color++;
    }
    return colors;
}

// Reads a .vox file as its description says, and turns it back into a y-up grid of this size.
Colors readVox(const std::string& file, const IVec3& dimensions)
{
    std::vector<std::string> models;
    std::vector<IVec3> corners;
    std::vector<IVec3> centers;
    std::string palette;
    const auto numberAt = [&file](size_t offset) { return qFromLittleEndian<qint32>(file.substr(offset, 4).data()); };
    if (!file.starts_with("VOX ") || file.substr(8, 4) != "MAIN" || numberAt(16) + size_t{20} != file.size()) {
        return {};
    }
    for (size_t at = 20; at < file.size(); at += 12 + numberAt(at + 4)) {
        const std::string name = file.substr(at, 4);
        const std::string content = file.substr(at + 12, numberAt(at + 4));
        if (name == "SIZE") {
            corners.push_back(-IVec3(numberAt(at + 12), numberAt(at + 16), numberAt(at + 20)) / 2);
        } else if (name == "XYZI") {
            models.push_back(content.substr(4));
        } else if (name == "nTRN") {
            IVec3& center = centers.emplace_back();
            std::istringstream(content.substr(content.find("_t") + 6)) >> center.x >> center.y >> center.z;
        } else if (name == "RGBA") {
            palette = content;
        }
    }
    Colors colors;
    for (size_t model = 0; model < models.size(); ++model) {
        const IVec3 corner = corners[model] + centers.at(model + 1) + IVec3(dimensions.x, dimensions.z, 0) / 2;
        const auto* bytes = reinterpret_cast<const uint8_t*>(models[model].data());
        for (size_t at = 0; at < models[model].size(); at += 4) {
            const IVec3 place = corner + IVec3(bytes[at], bytes[at + 1], bytes[at + 2]);
            colors[{place.x, place.z, dimensions.z - 1 - place.y}] =
                reinterpret_cast<const Rgba8*>(palette.data())[bytes[at + 3] - 1];
        }
    }
    return colors;
}

class VoxelFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    std::string written(const Voxels& voxels, const std::string& name)
    {
        writeFile(voxels, m_scratch.path(name));
        return m_scratch.contents(name);
    }

private slots:
    void voxKeepsAFewColorsExactlyAcrossModels()
    {
        QVERIFY(readVox(written(few, "few.vox"), few.dimensions) == colorsOf(few));
    }

    void voxReducesManyColorsAndSaysSo()
    {
        const Voxels voxels = voxelize(device(), knot({256, 16}), {.resolution = 301});
        WB_VERIFY_CONTAINS(writeFile(voxels, m_scratch.path("knot.vox")).at(0).c_str(), "255 colours");
        const Colors read = readVox(m_scratch.contents("knot.vox"), voxels.dimensions);
        QCOMPARE(read.size(), voxels.cells.size());
        double error = 0;
        for (const auto& [cell, color] : colorsOf(voxels)) {
            error += glm::distance(levelsOf(read.at(cell)), levelsOf(color));
        }
        QVERIFY(error / static_cast<double>(read.size()) < 5);
    }

    void binvoxIsACubeOfRuns()
    {
        const std::string file = written(few, "few.binvox");
        const std::string header = "#binvox 1\ndim 300 300 300\ntranslate 10 20 30\nscale 150\ndata\n";
        QVERIFY(file.starts_with(header));
        std::set<Cell> cells;
        int index = 0;
        for (size_t at = header.size(); at < file.size(); at += 2) {
            const int end = index + static_cast<uint8_t>(file[at + 1]);
            for (; file[at] == 1 && index < end; ++index) {
                cells.insert({index / 90'000, index % 300, index / 300 % 300});
            }
            index = end;
        }
        QCOMPARE(index, 27'000'000);
        QVERIFY(cells == (std::set<Cell>{{0, 0, 0}, {0, 1, 0}, {299, 0, 2}}));
    }

    void volumesHaveASampleAtEachCenter()
    {
        for (const char* name : {"few.vti", "few.nrrd", "few.npy"}) {
            const auto volume = m_scratch.roundTrip<Volume>(few, name);
            QCOMPARE(volume.bricks.front().dimensions, few.dimensions);
            QVERIFY(QString(name).endsWith("npy") ||
                    volume.bounds() == (Box{{10.25, 20.25, 30.25}, {159.75, 20.75, 31.25}}));
            std::vector<Rgba8> expected(size_t{300} * 2 * 3);
            for (const auto& [cell, color] : colorsOf(few)) {
                expected[(cell[2] * 2 + cell[1]) * 300 + cell[0]] = color;
            }
            QVERIFY(sameBits(Array<Rgba8>(volume.bricks.front().values), Array(expected)));
        }
    }

    void plyHasTheCentersAndMeshFormatsHaveTheFaces()
    {
        const auto cloud = m_scratch.roundTrip<Mesh>(few, "few.ply");
        QVERIFY(cloud.triangles.empty() && sameBits(cloud.colors, few.colors));
        QCOMPARE(cloud.positions.at(2), Vec3(159.75, 20.25, 31.25));
        for (const char* name : {"few.faces.ply", "few.obj", "few.stl", "few.glb", "few.vtp"}) {
            const auto faces = m_scratch.roundTrip<Mesh>(few, name);
            QCOMPARE(faces.triangles.size(), size_t{2} * 16);
            QCOMPARE(faces.bounds(), few.bounds());
        }
    }

    void aFullGridThatCannotFitIsRefused()
    {
        Voxels vast = few;
        vast.dimensions = IVec3(8192);
        WB_VERIFY_CONTAINS(errorOf([&] { written(vast, "vast.nrrd"); }), "stores empty cells too");
        QVERIFY(!std::filesystem::exists(m_scratch.path("vast.nrrd")));
    }
};

WB_TEST_SUITE(VoxelFilesTest)

} // namespace
} // namespace warpbench

#include "voxel_files_test.moc"
