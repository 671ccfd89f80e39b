#include "io/describe.h"
#include "scratch.h"

#include <numbers>
#include <random>

namespace warpbench {
namespace {

using namespace std::string_literals;
using test::bytesOf;

const std::string objTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
const std::string plyPoints = "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n";
const std::string plyFaces = "element face 1\nproperty list uchar int vertex_indices\n";
const std::string plyText = "ply\nformat ascii 1.0\n" + plyPoints + plyFaces + "end_header\n";
const std::string plyBinary = "ply\nformat binary_little_endian 1.0\n" + plyPoints + plyFaces + "end_header\n";
const std::string stlFacet =
    "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n";
const std::string vtkPoints =
    "# vtk DataFile Version 3.0\nt\nASCII\nDATASET POLYDATA\nPOINTS 3 float\n0 0 0 1 0 0 0 1 0\n";
const std::string corners = bytesOf(Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0));

double areaOf(const Mesh& mesh)
{
    return describe(mesh)["surface_area"];
}

// One triangle in `uri`, used by a node that is moved and by one that is mirrored.
std::string gltfScene(const std::string& uri)
{
    std::string text =
        "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0,1]}],"
        "'nodes':[{'mesh':0,'translation':[0,0,5]},{'mesh':0,'scale':[-2,2,2]}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1,'material':0}]}],"
        "'materials':[{'emissiveFactor':[1,0.5,0],'pbrMetallicRoughness':{'baseColorFactor':[0.2158605,0,1,1]}}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
        "{'bufferView':1,'componentType':5125,'count':3,'type':'SCALAR'}],"
        "'bufferViews':[{'buffer':0,'byteLength':36},{'buffer':0,'byteOffset':36,'byteLength':12}],"
        "'buffers':[{'byteLength':48,'uri':'" +
        uri + "'}]}";
    std::ranges::replace(text, '\'', '"');
    return text;
}

class MeshFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    Mesh read(const std::string& name, std::string_view contents) { return m_scratch.read<Mesh>(name, contents); }

private slots:
    void spellingsOfOneTriangle_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const auto add = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        add("negative.obj", objTriangle + "f -3 -2 -1");
        add("continued.OBJ",
            "\xef\xbb\xbf# C:\\\r\nv 0 0 0 1\r\n\tv +1. 0 \\\r\n 0\r\nv 0 1e0 0 # up\r\nf 1/ \\\r\n2/ 3/\r\n");
        add("faces first.obj", "f 1 2 3\n" + objTriangle);
        add("old Mac.obj", "v 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3\r");
        add("text.ply", plyText + "0 0 0\n\n1 0 0 \r\n0 1 0\n3 0 1 2");
        add("binary.Ply", plyBinary + corners + bytesOf('\3', 0, 1, 2));
        add("other element.ply", "ply\nformat ascii 1.0\nelement edge 1\nproperty list int int ends\n" + plyFaces +
                                     plyPoints + "end_header\n2 0 1\n3 0 1 2\n0 0 0\n1 0 0\n0 1 0\n");
        add("text.stl", "solid a vertex\n" + stlFacet + "endsolid a vertex\n");
        add("one line.stl",
            "SOLID\nFACET NORMAL 0 0 1 OUTER LOOP VERTEX 0 0 0 VERTEX 1 0 0 VERTEX 0 1 0 ENDLOOP ENDFACET ENDSOLID");
        add("solid binary.stl", "solid" + std::string(75, ' ') + bytesOf(1, Vec3(0)) + corners + "\0\0"s);
        add("no count.stl", std::string(84, '\0') + bytesOf(Vec3(0)) + corners + "\0\0"s);
        add("comments.off", "# a\nOFF\n\n3 1 0\n0 0 0\n1 0 0\n# b\n0 1 0\n3 0 1 2\n");
        add("ModelNet.off", "OFF3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n");
        add("no keyword.off", "3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n");
        add("homogeneous.off", "4nOFF\n3\n3 1 0\n0 0 0 1\n2 0 0 2\n0 4 0 4\n3 0 1 2\n");
        add("Microsoft.obj", objTriangle + "vn -1.#IND00 1.#QNAN0 1.#INF00\nf 1 2 3\n");
        add("spaced.stl",
            "solid\nfacet\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nend loop\nend facet\nend solid\n");
        add("strip.vtk", vtkPoints + "TRIANGLE_STRIPS 1 4\n3 0 1 2\n");
    }

    void spellingsOfOneTriangle()
    {
        QFETCH(QByteArray, contents);
        const Mesh mesh = read(QTest::currentDataTag(), contents.toStdString());
        QVERIFY(test::sameBits(mesh.positions, Array<Vec3>::of({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}})));
        QVERIFY(test::sameBits(mesh.triangles, Array<Triangle>::of({{0, 1, 2}})));
        QVERIFY(mesh.precisePositions.empty() && mesh.materials.empty() && mesh.faceColors.empty());
    }

    void damageThatALibraryCannotLocateGivesTheFilesEnd()
    {
        WB_VERIFY_CONTAINS(m_scratch.errorReading("cut.gltf", R"({"asset": {)"), "(the file ends at offset 11)");
    }

    void badFilesNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const std::string& text, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(text) << QString(name) + ": " + message;
        };
        add("index.obj", objTriangle + "f 1 2 3\nf 1 2 4\n", "line 5: vertex index 4 is out of range");
        add("back.obj", objTriangle + "f -1 -2 -4\n", "line 4: vertex index -4 is out of range");
        add("zero.obj", objTriangle + "f 0 1 2\n", "line 4: vertex index 0");
        add("normal.obj", objTriangle + "vn 0 0 1\nf 1//1 2//1 3//2\n", "line 5: normal index 2");
        add("nan.obj", "v 0 0 0\nv nan 0 0\n", "line 2: the coordinate 'nan' is not finite");
        add("Microsoft.obj", "v 0 0 1.#INF00\n", "line 1: the coordinate '1.#INF00' is not finite");
        add("comma.obj", "v 0,5 0 0\n", "line 1: '0,5' is not a number");
        add("cut.obj", objTriangle + "f 1 2", "line 4: the file ends inside a face");
        add("page.obj", "<html>Not found</html>\n", "the file holds no vertices");
        add("index.ply", plyText + "0 0 0\n1 0 0\n0 1 0\n3 0 1 -2\n", "line 13: vertex index -2");
        add("cut.ply", plyBinary + corners + bytesOf('\3', 0, 1), "offset 206: the file ends after 0 of the 1 'face'");
        add("inf.ply", plyBinary + bytesOf(Vec3(0), Vec3(HUGE_VALF), Vec3(0), '\3', 0, 1, 2),
            "offset 181: a coordinate is not finite");
        add("huge.ply", "ply\nformat ascii 1.0\nelement vertex 2000000000\nproperty float x\nend_header\n1\n",
            "line 7: the header promises 2000000000");
        add("huge.stl", std::string(80, '\0') + bytesOf(~0U), "offset 84: the header promises 4294967295 triangles");
        add("cut.stl", "solid\n" + stlFacet, "line 9: the file ends with no 'endsolid'");
        add("huge.off", "OFF\n999999999 1 0\n", "line 2: the header promises 999999999 vertices");
        add("index.vtk", vtkPoints + "POLYGONS 1 4\n3 0 1 7\n", "point index 7 is out of range");
        add("cut.vtk", vtkPoints + "POLYGONS 2 8\n3 0 1 2\n", "line 9: the file ends where a number should be");
        add("counts.vtk", vtkPoints + "POLYGONS\n4 0 1 2 3\n", "line 7: the line ends where a number should be");
        add("list.vtk", vtkPoints + "POLYGONS 1 4\n900 0 1 2\n", "line 7: what follows is not 1 cells in 4 numbers");
        add("extent.vti", "<VTKFile type='ImageData'><ImageData><Piece Extent='-2147483648 4 0 0 0 0'/>",
            "line 1: the header promises 2147483652");
        add("huge.vtp", "<VTKFile type='PolyData'><PolyData><Piece NumberOfPoints='4294967295'/>",
            "line 1: the header promises 4294967295");
        add("blank.vtp", "<VTKFile type='PolyData'><PolyData><Piece><Points><DataArray NumberOfComponents=' '/>",
            "line 1: the line ends where a number should be");
        add("cut.vtp", "<VTKFile type=\"PolyData\"><PolyData>", "the file is truncated or damaged");
        add("cut.glb", "glTF\2\0\0\0"s, "the file is truncated, damaged or incomplete");
        add("a.xyz9", "1", "this kind of file is not supported");
    }

    void badFilesNameThePlaceAndTheCause()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, message);
        QCOMPARE(m_scratch.errorReading(QTest::currentDataTag(), contents.toStdString()).left(message.size()), message);
    }

    void textKeepsTheDigitsItHas()
    {
        QVERIFY(read("a.obj", "v 0.1 22.656172 0.123456791\nv 1 2 3\n").precisePositions.empty());
        QCOMPARE(read("a.obj", "v 0.1234567891234 0 0\nv 1 2 3\n").precisePositions.at(0).x, 0.1234567891234);
        const Mesh far = read("a.ply", plyText + "1000000.1 0 0\n1000000.2 0 0\n1000000.3 1 0\n3 0 1 2\n");
        QCOMPARE(far.precisePositions.at(0).x, 1000000.1);
        WB_VERIFY_NEAR(areaOf(far), 0.05, 1e-7);
    }

    // Stars of random depth, in a tilted plane, have the area that the shoelace formula gives.
    void concavePolygonsKeepTheirAreaAndCorners()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): repeatable on purpose
        for (const int count : {4, 5, 6, 9, 30, 500, 20000}) {
            std::vector<DVec2> outline;
            std::string text;
            std::string face = "f";
            for (int corner = 0; corner < count; ++corner) {
                const double angle = 2 * std::numbers::pi * corner / count;
                const DVec2 point = outline.emplace_back(static_cast<double>(100 + random() % 900) *
                                                         DVec2(std::cos(angle), std::sin(angle)));
                text += QString::asprintf("v %.9f %.9f %.9f\nvt %d 0\n", point.x, 0.6 * point.y, -0.8 * point.y, corner)
                            .toStdString();
                face += " " + std::to_string(corner + 1) + "/" + std::to_string(corner + 1);
            }
            double area = 0;
            for (int corner = 0; corner < count; ++corner) {
                const DVec2& next = outline[(corner + 1) % count];
                area += (outline[corner].x * next.y - outline[corner].y * next.x) / 2;
            }
            const Mesh mesh = read("star.obj", text + face);
            QCOMPARE(mesh.triangles.size(), count - 2);
            WB_VERIFY_NEAR(areaOf(mesh), area, 1e-5 * area);
            for (int corner = 0; corner < 3 * (count - 2); ++corner) {
                QCOMPARE(mesh.cornerUvs.at(corner).x, static_cast<float>(mesh.triangles.at(corner / 3)[corner % 3]));
            }
        }
    }

    void objIndicesAndMaterialsSpanBlocks()
    {
        constexpr uint32_t count = 30000;
        m_scratch.put("two.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0\n");
        std::string text = "mtllib two.mtl\nusemtl a\n";
        for (uint32_t face = 0; face < count; ++face) {
            text += objTriangle + (face < 20000 ? "f -3 -2 -1\n" : "v 1 1 0\nusemtl b\nf -4 -3 -1 -2\n");
        }
        const Mesh mesh = read("long.obj", text);
        QCOMPARE(mesh.triangles.size(), 40000);
        for (uint32_t face = 0; face < 40000; ++face) {
            QCOMPARE(mesh.triangles.at(face).x, face < 20000 ? 3 * face : 60000 + (face - 20000) / 2 * 4);
            QCOMPARE(mesh.faceMaterials.at(face), face / 20000);
        }
    }

    void objFindsItsSideFiles()
    {
        m_scratch.put("maps/keep", "");
        writeFile(Image{1, 1, Array<Rgba8>::of({{9, 8, 7, 255}})}, m_scratch.path("maps/My Wood.png"));
        m_scratch.put("my look.mtl",
                      "newmtl wood\nKe 4 2 1\nd 0.5\nmap_Kd -s 1 1 1 -clamp on C:\\Users\\me\\Maps\\my wood.PNG\r\n"
                      "newmtl web\nKd 0 0 1\nmap_Kd gone.jpg\n");
        const Mesh mesh = read("a.obj", "mtllib my look.mtl\n" + objTriangle +
                                            "vt 0 1\nusemtl wood\nf 1/1 2/1 3/1\nusemtl web\nf 1 3 2\n");
        QCOMPARE(mesh.materials.size(), 2);
        QCOMPARE(mesh.materials[0].texture.pixels.at(0), (Rgba8{9, 8, 7, 255}));
        QCOMPARE(mesh.materials[0].color, Vec3(1));
        QCOMPARE(mesh.materials[0].emission, Vec3(4, 2, 1));
        QCOMPARE(mesh.materials[0].opacity, 0.5F);
        QCOMPARE(mesh.materials[1].color, Vec3(0, 0, 1));
        QCOMPARE(m_scratch.warnings(), "a.obj: the texture 'gone.jpg' was not read: it is missing");
        QVERIFY(read("b.obj", "mtllib lost.mtl\n" + objTriangle + "usemtl x\nf 1 2 3\n").materials.empty());
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "'lost.mtl'");
    }

    void faceValuesFollowTheirPolygons()
    {
        const Mesh mesh =
            read("a.ply", "ply\nformat ascii 1.0\n" + plyPoints +
                              "property double heat\nelement face 3\n"
                              "property short id\nproperty list uchar int vertex_index\nproperty float red\nproperty "
                              "float green\nproperty float blue\nend_header\n"
                              "0 0 0 0.1\n1 0 0 0.2\n0 1 0 0.3\n7 4 0 1 2 2 1 0 0\n8 2 0 1 0 1 0\n9 3 0 1 2 0 0 1\n");
        QCOMPARE(test::textOf({mesh.attributes}), "heat\n0.1\n0.2\n0.3");
        QCOMPARE(test::textOf({mesh.faceAttributes}), "id\n7\n7\n9");
        QVERIFY(
            test::sameBits(mesh.faceColors, Array<Rgba8>::of({{255, 0, 0, 255}, {255, 0, 0, 255}, {0, 0, 255, 255}})));
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "fewer than three corners");
        const Mesh off =
            read("a.off", "COFF\n3 1 0\n0 0 0 9 8 7 255\n1 0 0 0 0 0 255\n0 1 0 0 0 0 255\n3 0 1 2 1 0.2 0\n");
        QCOMPARE(off.colors.at(0), (Rgba8{9, 8, 7, 255}));
        QCOMPARE(off.faceColors.at(0), (Rgba8{255, 51, 0, 255}));
    }

    // They take as many bytes as two triangles would.
    void aBinaryQuadAndLineAreNotTriangles()
    {
        std::string header = plyBinary;
        header.replace(header.find("face 1"), 6, "face 2");
        const Mesh mesh = read("a.ply", header + corners + bytesOf('\4', 0, 1, 2, 2, '\2', 0, 1));
        QCOMPARE(mesh.triangles.size(), 2);
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "fewer than three corners");
    }

    void zbrushPaintsVerticesInComments()
    {
        const Mesh mesh = read("a.obj", objTriangle + "#MRGB ff0a141e00ff0000\r\n#MRGB ff0000ff\r\nf 1 2 3\n");
        QVERIFY(test::sameBits(mesh.colors, Array<Rgba8>::of({{10, 20, 30, 255}, {255, 0, 0, 255}, {0, 0, 255, 255}})));
    }

    void anStlTakesTheColorInItsHeader()
    {
        const std::string start = "COLOR=\x10\x20\x30\xff" + std::string(70, ' ') + bytesOf(1, Vec3(0)) + corners;
        for (const uint16_t bits : {0, 0x8000}) {
            QCOMPARE(read("a.stl", start + bytesOf(bits)).faceColors.at(0), (Rgba8{16, 32, 48, 255}));
        }
    }

    void aPlyKeepsAnAttributeWithACoordinatesName()
    {
        Mesh mesh = read("a.obj", objTriangle);
        mesh.attributes = {Column::of("x", Array<float>::of({4, 5, 6}))};
        QCOMPARE(test::textOf({m_scratch.roundTrip<Mesh>(mesh, "a.ply").attributes}), "x_2\n4\n5\n6");
    }

    // A torus of many vertices, which threads share out, with its triangles in no order and a seam to merge.
    void watertightNeedsExactlyTwoTrianglesAtEachEdge()
    {
        constexpr uint32_t side = 300;
        std::vector<Vec3> points;
        std::vector<Triangle> triangles;
        for (uint32_t index = 0; index < side * (side + 1); ++index) {
            const DVec2 angles = 2 * std::numbers::pi / side * DVec2(index % side, index / side % side);
            points.emplace_back((3 + std::cos(angles.x)) * DVec2(std::cos(angles.y), std::sin(angles.y)),
                                std::sin(angles.x));
            if (const uint32_t next = index - index % side + (index + 1) % side; index < side * side) {
                triangles.insert(triangles.end(), {{index, next, next + side}, {index, next + side, index + side}});
            }
        }
        const auto isWatertight = [&points](const std::vector<Triangle>& faces) {
            Mesh mesh{.triangles = Array(faces)};
            mesh.setPositions(Array(points));
            return describe(mesh)["watertight"].get<bool>();
        };
        QVERIFY(isWatertight(triangles));
        std::ranges::shuffle(triangles, std::mt19937(1)); // NOLINT(bugprone-random-generator-seed): repeatable
        triangles.emplace_back(7, 7, 80'000);
        QVERIFY(isWatertight(triangles));
        QVERIFY(!isWatertight({triangles.begin() + 1, triangles.end()}));
        triangles.resize(triangles.size() + 2, triangles.front());
        QVERIFY(!isWatertight(triangles));
    }

    void gltfPlacesItsInstances()
    {
        m_scratch.put("the data.bin", corners + bytesOf(0, 1, 2));
        const Mesh mesh = read("a.gltf", gltfScene("the%20data.bin"));
        QCOMPARE(mesh.bounds(), (Box{{-2, 0, 0}, {1, 2, 5}}));
        for (const Triangle& triangle : mesh.triangles.host()) {
            const Vec3 first = mesh.positions.at(triangle.x);
            QVERIFY(glm::cross(mesh.positions.at(triangle.y) - first, mesh.positions.at(triangle.z) - first).z > 0);
        }
        QCOMPARE(mesh.materials.at(0).emission, Vec3(1, 0.5, 0));
        QCOMPARE(toRgba8(255.0F * mesh.materials.at(0).color), (Rgba8{128, 0, 255, 255}));
        m_scratch.put("bad.bin", corners + bytesOf(0, 1, 9));
        WB_VERIFY_CONTAINS(m_scratch.errorReading("a.gltf", gltfScene("bad.bin")), "out of range");
        WB_VERIFY_CONTAINS(m_scratch.errorReading("a.gltf", gltfScene("gone.bin")), "gone.bin");
    }

    void fbxPolygonsArePlaced()
    {
        const Mesh mesh = read(
            "a.fbx",
            "; FBX 7.4.0 project file\nFBXHeaderExtension: {\n FBXVersion: 7400\n}\nObjects: {\n"
            " Geometry: 1, \"Geometry::g\", \"Mesh\" {\n  Vertices: *12 {\n a: 0,0,0,2,1,0,0,2,0,1,1,0\n }\n"
            "  PolygonVertexIndex: *4 {\n a: 0,1,2,-4\n }\n }\n Model: 2, \"Model::m\", \"Mesh\" {\n  Properties70: {\n"
            "   P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",0,0,3\n  }\n }\n}\n"
            "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n");
        QCOMPARE(mesh.bounds(), (Box{{0, 0, 3}, {2, 2, 3}}));
        WB_VERIFY_NEAR(areaOf(mesh), 1.0, 1e-6);
    }
};

WB_TEST_SUITE(MeshFilesTest)

} // namespace
} // namespace warpbench

#include "mesh_files_test.moc"
