#include "core/tabulate.h"
#include "samples.h"
#include "scratch.h"

namespace warpbench {
namespace {

using namespace std::string_literals;
using test::bytesOf;

const std::string samples = test::countingSamples();
const std::string nrrd = "NRRD0004\ntype: short\ndimension: 3\nsizes: 3 2 2\nendian: little\n";
const std::string meta = "NDims = 3\nDimSize = 3 2 2\nElementType = MET_SHORT\n";

std::string valuesOf(const Brick& brick)
{
    return {reinterpret_cast<const char*>(brick.values.host()), brick.values.size()};
}

class VolumeFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    Volume read(const std::string& name, std::string_view contents, const Values& options = {})
    {
        return m_scratch.read<Volume>(name, contents, options);
    }

private slots:
    void initTestCase()
    {
        m_scratch.put("padded data.raw", "junk" + samples);
        m_scratch.put("z01.raw", samples.substr(0, 12));
        m_scratch.put("z02.raw", samples.substr(12));
        m_scratch.put("pair.img", samples);
    }

    void spellingsOfOneGrid_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const auto add = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        add("raw.nrrd", nrrd + "# note: x\nkey:=value\nencoding: raw\n\n" + samples);
        add("packed.NRRD", nrrd + "encoding: gzip\n\n" + test::zlibOf(samples));
        add("text.nrrd", nrrd + "encoding: ascii\r\n\r\n0 1 2 3 4 5\n6 7 8 9 10 11\n");
        add("big.nrrd", nrrd + "endian: big\nencoding: raw\n\n\0"s + samples.substr(0, 23));
        add("skip.nhdr", nrrd + "encoding: raw\nbyte skip: -1\ndata file: .\\Padded Data.raw");
        add("list.nhdr", nrrd + "encoding: raw\ndata file: LIST\nz01.raw\nz02.raw\n");
        add("local.mha", meta + "ElementDataFile = LOCAL\n" + samples);
        add("packed.mha", meta + "CompressedData = True\r\nElementDataFile = LOCAL\r\n" + test::zlibOf(samples));
        add("skip.mhd", meta + "HeaderSize = 4\nElementDataFile = padded data.raw\n");
        add("pattern.mhd", meta + "ElementDataFile = z%02d.raw 1 2 1\n");
        add("plain.nii", test::niftiFile());
        add("pair.hdr", test::niftiFile({{108, bytesOf(0.0F)}, {344, "ni1"}}).substr(0, 348));
        add("pages.tif", test::tiffFile());
        add("named_3x2x2_int16.raw", samples);
    }

    void spellingsOfOneGrid()
    {
        QFETCH(QByteArray, contents);
        const Volume volume = read(QTest::currentDataTag(), contents.toStdString());
        QCOMPARE(volume.type, ScalarType::Int16);
        QCOMPARE(volume.bricks.at(0).dimensions, IVec3(3, 2, 2));
        QCOMPARE(valuesOf(volume.bricks[0]), samples);
        QCOMPARE(volume.valueRange, DVec2(0, 11));
    }

    // A quarter turn about z, with steps of 0.5, 1 and 1 from (10, 20, 30).
    void headersPlaceTheGrid_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const auto add = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        add("a.nrrd", nrrd +
                          "space: left-posterior-superior\nspace directions: (0,0.5,0) (-1, 0, 0) (0,0,1)\nspace "
                          "origin: (10,20,30)\nencoding: raw\n\n" +
                          samples);
        add("time.nrrd", nrrd +
                             "space: LPST\nspace directions: (0,0.5,0,0) (-1,0,0,0) (0,0,1,0)\nspace origin: "
                             "(10,20,30,0)\nencoding: raw\n\n" +
                             samples);
        add("nodes.nrrd", nrrd + "axis mins: 5 18 30\naxis maxs: 9 21 31\nencoding: raw\n\n" + samples);
        add("cells.nrrd",
            nrrd + "axis mins: 4 18 28\nspacings: 2 2 2\ncenters: cell cell cell\nencoding: raw\n\n" + samples);
        add("a.mha", meta +
                         "TransformMatrix = 0 1 0 -1 0 0 0 0 1\nOffset = 10 20 30\nElementSpacing = 0.5 1 "
                         "1\nElementDataFile = LOCAL\n" +
                         samples);
        add("matrix.nii",
            test::niftiFile({{254, "\1"}, {280, bytesOf(Vec4(0, -1, 0, 10), Vec4(0.5, 0, 0, 20), Vec4(0, 0, 1, 30))}}));
        add("quaternion.nii",
            test::niftiFile({{252, "\1"}, {256, bytesOf(Vec3(0, 0, std::sqrt(0.5)), Vec3(10, 20, 30))}}));
        add("a.vti",
            "<VTKFile type='ImageData'><ImageData WholeExtent='2 4 0 1 0 1' Origin='10 19 30' Spacing='0.5 1 1' "
            "Direction='0 -1 0 1 0 0 0 0 1'><Piece Extent='2 4 0 1 0 1'><PointData><DataArray type='Int16' Name='v' "
            "format='ascii'>"
            "0 1 2 3 4 5 6 7 8 9 10 11</DataArray></PointData></Piece></ImageData></VTKFile>");
    }

    void headersPlaceTheGrid()
    {
        QFETCH(QByteArray, contents);
        const Volume volume = read(QTest::currentDataTag(), contents.toStdString());
        WB_VERIFY_NEAR(glm::distance(volume.positionOf(volume.bricks.at(0), {2, 1, 1}), DVec3(9, 21, 31)), 0, 1e-6);
    }

    void componentsAndScalesAreApplied()
    {
        const Volume planes = read("a.nrrd", "NRRD0004\ntype: uchar\ndimension: 4\nsizes: 2 1 1 3\nkinds: space space "
                                             "space RGB-color\nencoding: raw\n\nrRgGbB");
        QCOMPARE(planes.components, 3);
        QCOMPARE(valuesOf(planes.bricks[0]), "rgbRGB");
        QCOMPARE(read("a.nii", test::niftiFile({{112, bytesOf(0.5F, -1.0F)}})).valueRange, DVec2(-1, 4.5));
        const Volume raw = read("a.raw", "..rgbRGB",
                                {{"raw-dimensions", std::vector{2.0, 1.0, 1.0}},
                                 {"raw-offset", std::vector{2.0}},
                                 {"raw-spacing", std::vector{1.0, 2.0, 3.0}}});
        QCOMPARE(raw.components, 3);
        QCOMPARE(raw.spacing, DVec3(1, 2, 3));
    }

    void slicesStackInNaturalOrder()
    {
        m_scratch.put("stack/notes.txt", "none");
        m_scratch.put("stack/._s1.png", "none");
        const auto putSlice = [this](const std::string& name, uint8_t level, int width) {
            writeFile(Image{width, 1, Array(std::vector(width, Rgba8{level, level, level, 255}))},
                      m_scratch.path("stack/" + name));
        };
        putSlice("s10.png", 'c', 1);
        putSlice("s9.PNG", 'b', 1);
        putSlice("s1.png", 'a', 1);
        putSlice("preview.png", 0, 4);
        QCOMPARE(valuesOf(m_scratch.read<Volume>(m_scratch.path("stack/")).bricks.at(0)), "aaabbbccc");
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "'preview.png'");
        putSlice("s11.png", 0, 2);
        WB_VERIFY_CONTAINS(test::errorOf([&] { readFile(m_scratch.path("stack")); }),
                           "stack: s11.png: this slice has 2 × 1");
    }

    void bricksLieWhereHeadersOrNamesSay()
    {
        m_scratch.put("headers/a.mha", meta + "Offset = 0 0 2\nElementDataFile = LOCAL\n" + samples);
        m_scratch.put("headers/b.mhd", meta + "ElementDataFile = b.raw\n");
        m_scratch.put("headers/b.raw", samples);
        m_scratch.put("names/brick_0_0_0_3x2x2_int16.raw", samples);
        m_scratch.put("names/brick_0_0_1_3x2x2_int16.raw", samples);
        for (const char* folder : {"headers", "names"}) {
            const auto volume = m_scratch.read<Volume>(m_scratch.path(folder));
            QCOMPARE(volume.bricks.size(), 2);
            QCOMPARE(volume.bounds(), (Box{{0, 0, 0}, {2, 1, 3}}));
            QCOMPARE(valuesOf(m_scratch.roundTrip<Volume>(volume, "joined.nrrd").bricks.at(0)), samples + samples);
            const Bytes cells = tableOf(volume).columns.at(0).values;
            QCOMPARE(valuesOf({.values = cells}), samples + samples);
            QCOMPARE(cells.host(), volume.bricks.front().values.host());
        }
    }

    void badFilesNameTheCause()
    {
        const auto error = [this](const std::string& name, const std::string& contents) {
            return m_scratch.errorReading(name, contents);
        };
        WB_VERIFY_CONTAINS(
            error("a.nii", test::niftiFile({{42, bytesOf(std::array<int16_t, 3>{30000, 30000, 30000})}})),
            "a.nii: offset 352: 54000000000000 bytes should follow");
        WB_VERIFY_CONTAINS(error("a.nrrd", nrrd + "encoding: gzip\n\n" + test::zlibOf(samples).substr(0, 20)),
                           "truncated");
        WB_VERIFY_CONTAINS(error("a.nrrd", nrrd + "encoding: gzip\n\n" +
                                               test::zlibOf(samples).substr(0, test::zlibOf(samples).size() - 1) + "x"),
                           "damaged");
        WB_VERIFY_CONTAINS(error("a.nrrd", nrrd + "sizes: 3 -2 2\nencoding: raw\n\n"), "line 6: -2 is not a size");
        WB_VERIFY_CONTAINS(error("a.mhd", meta + "ElementDataFile = gone.raw\n"), "'gone.raw': it is missing");
        WB_VERIFY_CONTAINS(error("a.mha", meta + "ElementSpacing = 1 nan 1\nElementDataFile = LOCAL\n" + samples),
                           "not finite");
        WB_VERIFY_CONTAINS(error("a.tif", test::tiffFile().substr(0, 150)), "truncated");
        WB_VERIFY_CONTAINS(error("a.raw", samples), "`raw-dimensions`");
        WB_VERIFY_CONTAINS(error("a_3x2x2.raw", samples), "`raw-type`");
        WB_VERIFY_CONTAINS(error("sky.hdr", "#?RADIANCE\n\n-Y 60000 +X 60000\nabcd"), "truncated");
    }

    void theRangeIsThatOfTheFiniteValues()
    {
        std::vector<float> values(1001, 2);
        values[3] = NAN;
        values[70] = -INFINITY;
        values[500] = -7;
        values[999] = INFINITY;
        values[1000] = 9;
        Volume volume{.type = ScalarType::Float32, .bricks = {{{1001, 1, 1}, {}, Array(values).bytes()}}};
        volume.findValueRange();
        QCOMPARE(volume.valueRange, DVec2(-7, 9));
        volume.bricks[0] = {{2, 1, 1}, {}, Array<float>::of({NAN, INFINITY}).bytes()};
        volume.findValueRange();
        QCOMPARE(volume.valueRange, DVec2(0, 1));
    }

    void radianceHoldsLight()
    {
        const auto image =
            m_scratch.read<Image>("sky.hdr", "#?RGBE\n\n-Y 1 +X 8\n\2\2\0\x08\x88\x80\x88\x40\x87\0\1\x20\x88\x83"s);
        QCOMPARE(image.linear.at(0), Vec4(4, 2, 0, 1));
        QCOMPARE(image.linear.at(7), Vec4(4, 2, 1, 1));
        QCOMPARE(image.pixels.at(0), (Rgba8{255, 255, 0, 255}));
    }
};

WB_TEST_SUITE(VolumeFilesTest)

} // namespace
} // namespace warpbench

#include "volume_files_test.moc"
