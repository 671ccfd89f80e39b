#include "deform/transform.h"
#include "generate/color_field.h"
#include "generate/knot.h"
#include "support/suite.h"
#include "voxel/sample_volume.h"

namespace warpbench {
namespace {

using namespace test;

const TransformSettings askew{{3, -2, 0.5}, {20, -75, 130}, 2.5, DVec3(1, 0, -1)};

class TransformTest : public QObject {
    Q_OBJECT

private slots:
    void itScalesAndTurnsAboutThePivotAndThenMoves()
    {
        Mesh mesh{.normals = Array<Vec3>::of({{0, 1, 0}, {1, 0, 0}})};
        mesh.setPositions(Array<Vec3>::of({{1, 2, 0}, {3, 0, 0}}));
        // The turn about x takes y to z, and then the one about y takes z to x.
        const Mesh moved = transform(device(), mesh, {{0, 0, 10}, {90, 90, 0}, 2});
        QCOMPARE(moved.positions.at(0), Vec3(4, 1, 12));
        QCOMPARE(moved.normals.at(0), Vec3(1, 0, 0));
        QCOMPARE(moved.normals.at(1), Vec3(0, 0, -1));
        QCOMPARE(moved.bounds(), (Box{{0, 1, 8}, {4, 1, 12}}));
        QVERIFY(transform(device(), mesh, {}).positions == mesh.positions);
    }

    void aLongWayLosesNoDetail()
    {
        const TransformSettings away{.translation = {4e6, 0, 0}};
        Mesh mesh;
        mesh.setPositions(Array<Vec3>::of({{0, 0, 0}, {0.001F, 0, 0}}));
        WB_VERIFY_NEAR(transform(device(), mesh, away).bounds().size().x, 0.001, 1e-8);
        mesh.setPositions(Array<DVec3>::of({{0, 0, 0}, {0.123456789, 0, 0}}));
        QCOMPARE(transform(device(), mesh, away).precisePositions.at(1), DVec3(4e6 + 0.123456789, 0, 0));
        WB_VERIFY_CONTAINS(errorOf([&] { transform(device(), mesh, {.translation = DVec3(1e300)}); }), "beyond");
    }

    void aMeshAndAVolumeMovedAlikeStayInLine()
    {
        const Mesh mesh = knot({64, 8});
        const Volume volume = colorField({.resolution = 16});
        const Mesh before = colorVertices(device(), mesh, volume, Interpolation::Linear);
        const Mesh after =
            colorVertices(device(), transform(device(), mesh, askew), transform(volume, askew), Interpolation::Linear);
        QVERIFY(!sameBits(before.colors, mesh.colors));
        QVERIFY(std::ranges::equal(before.colors.host(), after.colors.host(), [](Rgba8 first, Rgba8 second) {
            return glm::distance(levelsOf(first), levelsOf(second)) < 2;
        }));
    }

    void everyBackEndGivesTheSameBits()
    {
        const Mesh mesh = knot({256, 24});
        const Mesh moved = transform(device(), mesh, askew);
        onOneCpuThread([&](Device& cpu) {
            const Mesh expected = transform(cpu, mesh, askew);
            QVERIFY(sameBits(moved.positions, expected.positions) && sameBits(moved.normals, expected.normals));
            QVERIFY(sameBits(moved.boundsCell, expected.boundsCell));
        });
    }
};

WB_TEST_SUITE(TransformTest)

} // namespace
} // namespace warpbench

#include "transform_test.moc"
