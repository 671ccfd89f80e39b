#include "core/tabulate.h"
#include "samples.h"
#include "scratch.h"

namespace warpbench {
namespace {

using namespace std::string_literals;
using test::Random;

std::string mutated(std::string bytes, Random& random)
{
    static const std::vector<std::string> tokens = {"\n",
                                                    " ",
                                                    "-",
                                                    "-1",
                                                    "0",
                                                    "\"",
                                                    ",",
                                                    ";",
                                                    "/",
                                                    "\\\n",
                                                    "#",
                                                    "\r",
                                                    "nan",
                                                    "1e999",
                                                    "255",
                                                    "65536",
                                                    "2147483647",
                                                    "-2147483648",
                                                    "4294967295",
                                                    "9223372036854775807",
                                                    "\xff\xff\xff\xff",
                                                    "\xff\xff\xff\x7f",
                                                    "\0\0\0\0"s,
                                                    "\0\0\x80\x7f"s,
                                                    "\xff\xfe",
                                                    "double",
                                                    "list uint"};
    for (size_t changes = 1 + random() % 3; changes > 0 && !bytes.empty(); --changes) {
        // Headers are short and matter most.
        const size_t at = random() % (random() % 2 == 0 ? bytes.size() : std::min<size_t>(bytes.size(), 400));
        const std::string& token = tokens[random() % tokens.size()];
        switch (random() % 7) {
        case 0:
            bytes.resize(at);
            break;
        case 1:
            bytes[at] = static_cast<char>(random());
            break;
        case 2:
            bytes.erase(at, 1 + random() % 24);
            break;
        case 3:
            bytes.insert(at, token);
            break;
        case 4:
            bytes.replace(at, token.size(), token);
            break;
        case 5:
            if (const size_t digit = bytes.find_first_of("0123456789", at); digit != std::string::npos) {
                bytes.replace(digit, bytes.find_first_not_of("0123456789", digit) - digit, token);
            }
            break;
        default:
            const size_t from = random() % bytes.size();
            bytes.insert(at, bytes.substr(from, random() % 60));
        }
    }
    return bytes;
}

// What kernels take on trust.
bool isSound(const Mesh& mesh)
{
    const size_t vertices = mesh.positions.size();
    const size_t faces = mesh.triangles.size();
    const auto fits = [](const auto& array, size_t size) { return array.empty() || array.size() == size; };
    const auto haveRows = [](const std::vector<Column>& columns, size_t rows) {
        return std::ranges::all_of(columns, [rows](const Column& column) { return column.rows == rows; });
    };
    return std::ranges::all_of(
               mesh.triangles.host(),
               [&](const Triangle& corners) { return std::max({corners.x, corners.y, corners.z}) < vertices; }) &&
           std::ranges::all_of(mesh.positions.host(),
                               [](const Vec3& point) { return !glm::any(glm::isnan(point - point)); }) &&
           std::ranges::all_of(mesh.faceMaterials.host(),
                               [&](uint32_t index) { return index < mesh.materials.size(); }) &&
           fits(mesh.normals, vertices) && fits(mesh.colors, vertices) && fits(mesh.faceColors, faces) &&
           fits(mesh.faceMaterials, faces) && fits(mesh.cornerUvs, 3 * faces) && fits(mesh.cornerNormals, 3 * faces) &&
           haveRows(mesh.attributes, vertices) && haveRows(mesh.faceAttributes, faces);
}

bool isSound(const Data& data)
{
    if (const auto* volume = std::get_if<Volume>(&data)) {
        const Brick& brick = volume->bricks.at(0);
        return brick.values.size() == brick.sampleCount() * volume->components * sizeOf(volume->type);
    }
    // Reading every cell lets a sanitizer see one that lies outside its block.
    return (meshOf(data) == nullptr || isSound(*meshOf(data))) && !test::textOf(tableOf(data)).isEmpty();
}

std::map<std::string, std::string> seedFiles(const test::Scratch& scratch)
{
    const std::string samples = test::countingSamples();
    const std::string square = "0 0 0\n2 1 0\n0 2 0\n1 1 0\n";
    const std::string points = "element vertex 4\nproperty float x\nproperty float y\nproperty float z\n";
    std::map<std::string, std::string> files = {
        {"text.ply", "ply\nformat ascii 1.0\ncomment TextureFile a.png\n" + points +
                         "element face 2\nproperty list uchar int vertex_indices\n"
                         "property list uchar float texcoord\nproperty int texnumber\nend_header\n" +
                         square + "4 0 1 2 3 8 0 0 1 0 1 1 0 1 0\n3 0 1 2 0 1\n"},
        {"strips.ply", "ply\nformat ascii 1.0\n" + points +
                           "element tristrips 1\nproperty list int int vertex_indices\nend_header\n" + square +
                           "8 0 1 2 3 -1 1 2 3\n"},
        {"polygons.obj", "mtllib a.obj.mtl\nv 0 0 0 1 0 0\nv 2 1 0\nv 0 2 0\nv 1 1 0\nvt 0 1\nvn 0 0 1\nvn 1 0 "
                         "0\nusemtl a\nf 1/1/1 2/1/2 3//1 \\\n4\nusemtl b\nf -1/-1 -2/-1 -3/-1\n"},
        {"a.off", "COFF\n4 2 0\n" + square + "4 0 1 2 3 255 0 0\n3 0 1 2\n"},
        {"messy.csv",
         "Title\n# note\nname;x;n\n;[mm];[g]\n\"a;\"\"b\";1,5;1.200\n\nb;NA;9007199254740993\nc;3\n\nSource: x\n"},
        {"spaces.txt", "# x y\n1 2.5\n\"3\"\t4\n"},
        {"a.nii", test::niftiFile({{112, test::bytesOf(2.0F, 1.0F)}, {252, "\1"}})},
        {"a.tif", test::tiffFile()},
        {"a.mha", "NDims = 3\nDimSize = 3 2 2\nElementType = MET_SHORT\nOffset = 1 2 3\nTransformMatrix = 1 0 0 0 1 0 "
                  "0 0 1\nCompressedData = True\nElementDataFile = LOCAL\n" +
                      test::zlibOf(samples)},
        {"text.nrrd", "NRRD0004\ntype: int\ndimension: 3\nsizes: 2 1 2\nspacings: 1 2 nan\nkinds: space space "
                      "list\nline skip: 0\nencoding: text\n\n1 2 3 4\n"},
        {"a.hdr", "#?RGBE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n\2\2\0\x08\x88\x80\x88\x40\x87\0\1\x20\x88\x83"s},
        {"a.tga", "\0\1\x09\0\0\2\0\x18\0\0\0\0\2\0\2\0\x08\0abcdef\x81\1\1\0\1"s},
        {"cells.vtk",
         "# vtk DataFile Version 3.0\nt\nASCII\nDATASET UNSTRUCTURED_GRID\nPOINTS 4 float\n" + square +
             "CELLS 1 5\n4 0 1 2 3\nCELL_TYPES 1\n10\nPOINT_DATA 4\nSCALARS s float\nLOOKUP_TABLE default\n1 2 3 4\n"}};
    const auto add = [&](const Data& data, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            writeFile(data, scratch.path(name));
            files[name] = scratch.contents(name);
        }
    };
    Random random(1); // NOLINT(bugprone-random-generator-seed): repeatable on purpose
    add(test::randomMesh(random, 4, test::Coloring::Texture, false), {"a.ply", "a.obj", "a.stl", "a.vtp", "a.glb"});
    add(test::randomMesh(random, 3, test::Coloring::Faces, true), {"precise.ply", "text.stl", "colored.glb"});
    add(test::randomTable(random, 4, true), {"a.csv", "records.npy", "a.parquet"});
    add(test::randomTable(random, 4, false), {"a.npy"});
    add(test::randomVolume(random, ScalarType::UInt8, 3), {"a.nrrd", "a.vti"});
    add(test::randomImage(random, 3, 2), {"a.exr"});
    files["a.obj.mtl"] = scratch.contents("a.obj.mtl");
    return files;
}

// Damages small files at random. WARPBENCH_FUZZ_RUNS sets how many times, for long runs under sanitizers.
class FuzzTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    void damageGivesAnErrorOrSoundData_data()
    {
        QTest::addColumn<QByteArray>("contents");
        for (const auto& [name, contents] : seedFiles(m_scratch)) {
            QTest::newRow(name.c_str()) << QByteArray::fromStdString(contents);
        }
    }

    void damageGivesAnErrorOrSoundData()
    {
        QFETCH(QByteArray, contents);
        const std::string name = QTest::currentDataTag();
        const std::string opened = name.ends_with(".mtl") ? name.substr(0, name.size() - 4) : name;
        const int runs = std::max(qEnvironmentVariableIntValue("WARPBENCH_FUZZ_RUNS"), 200);
        for (int run = 0; run < runs; ++run) {
            Random random(run);
            m_scratch.put(name, mutated(contents.toStdString(), random));
            bool sound = false;
            const QString error = test::errorOf([&] { sound = isSound(readFile(m_scratch.path(opened)).data); });
            const bool explained = error.startsWith(opened.c_str()) && !error.contains("not enough memory") &&
                                   !error.contains("basic_string");
            QVERIFY2(sound || explained, qPrintable(QString("run %1: %2").arg(run).arg(error)));
        }
        m_scratch.put(name, contents.toStdString());
        QVERIFY(isSound(readFile(m_scratch.path(opened)).data));
    }
};

WB_TEST_SUITE(FuzzTest)

} // namespace
} // namespace warpbench

#include "fuzz_test.moc"
