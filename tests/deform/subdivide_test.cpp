#include "deform/subdivide.h"
#include "generate/knot.h"
#include "measure/measure.h"
#include "project/compare.h"
#include "support/meshes.h"
#include "support/suite.h"

namespace warpbench {
namespace {

// A long, thin tetrahedron whose attributes are linear in the position.
Mesh spike()
{
    const std::vector<Vec3> points = {{0, 0, 0}, {16, 0, 0}, {0, 2, 0}, {0, 0, 1}};
    const std::vector<Triangle> triangles = {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
    Mesh mesh = test::pointCloud(points);
    mesh.triangles = Array(triangles);
    std::vector<Vec2> uvs;
    for (const Triangle& corners : triangles) {
        uvs.insert(uvs.end(), {points[corners.x], points[corners.y], points[corners.z]});
    }
    mesh.cornerUvs = Array(uvs);
    mesh.attributes = {Column::of("length", Array<uint8_t>::of({0, 16, 0, 0})),
                       Column::ofText("name", {"a", "b", "", "d"})};
    mesh.faceAttributes = {Column::of("face", Array<int16_t>::of({0, 1, 2, 3}))};
    return mesh;
}

class SubdivideTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelMakesFourOfOne()
    {
        const Mesh result = subdivide(test::device(), spike(), {.levels = 3});
        QCOMPARE(result.triangles.size(), size_t{4} * 64);
        QCOMPARE(result.positions.size(), result.triangles.size() / 2 + 2);
        QCOMPARE(findColumn(result.attributes, "name").text(1), "b");
        QCOMPARE(findColumn(result.attributes, "name").text(2), "");
    }

    void longEdgesAreHalvedWithNoCrack()
    {
        for (const double length : {9.0, 1.5, 0.3}) {
            const Mesh result = subdivide(test::device(), spike(), {.edgeLength = length});
            const auto points = result.positions.host();
            std::map<std::pair<uint32_t, uint32_t>, int> edges;
            for (size_t corner = 0; corner < 3 * result.triangles.size(); ++corner) {
                const Triangle triangle = result.triangles.host()[corner / 3];
                const uint32_t from = triangle[static_cast<int>(corner % 3)];
                const uint32_t to = triangle[static_cast<int>((corner + 1) % 3)];
                QVERIFY(glm::distance(points[from], points[to]) <= length);
                QCOMPARE((++edges[{from, to}]), 1);
                QCOMPARE(result.cornerUvs.host()[corner], Vec2(points[from]));
                QCOMPARE(result.attributes.front().hostView()[from], points[from].x);
                QVERIFY(result.faceAttributes.front().hostView()[corner / 3] != 2 || points[from].x == 0);
            }
            QVERIFY(std::ranges::all_of(
                edges, [&](const auto& edge) { return edges.contains({edge.first.second, edge.first.first}); }));
            WB_VERIFY_NEAR(surfaceArea(test::device(), result), surfaceArea(test::device(), spike()), 1e-9);
            WB_VERIFY_NEAR(enclosedVolume(test::device(), result), 16.0 / 3, 1e-9);
        }
    }

    void tooManyTrianglesAreRefused()
    {
        WB_VERIFY_CONTAINS(test::errorOf([] { subdivide(test::device(), knot({}), {.levels = 12}); }), "fewer levels");
        WB_VERIFY_CONTAINS(test::errorOf([] { subdivide(test::device(), knot({}), {.edgeLength = 1e-6}); }),
                           "longer edge-length");
    }

    void sameBitsAsOneCpuThread()
    {
        for (const Mesh& mesh : {spike(), knot({96, 12}), test::inDoubles(knot({96, 12}), DVec3(1e7))}) {
            Mesh expected;
            test::onOneCpuThread([&](Device& cpu) { expected = subdivide(cpu, mesh, {.edgeLength = 0.15}); });
            QVERIFY(compareData(expected, subdivide(test::device(), mesh, {.edgeLength = 0.15})).passed());
        }
    }
};

WB_TEST_SUITE(SubdivideTest)

} // namespace
} // namespace warpbench

#include "subdivide_test.moc"
