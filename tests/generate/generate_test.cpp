#include "generate/color_field.h"
#include "generate/knot.h"
#include "support/suite.h"

namespace warpbench {
namespace {

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void knotHasTheRecordedAreaAndOutwardNormals()
    {
        const Mesh mesh = knot({1024, 32});
        QCOMPARE(mesh.triangles.size(), size_t{65536});
        const auto points = mesh.positions.host();
        double area = 0;
        for (const Triangle& corners : mesh.triangles.host()) {
            const DVec3 normal =
                glm::cross(DVec3(points[corners.y] - points[corners.x]), DVec3(points[corners.z] - points[corners.x]));
            area += glm::length(normal) / 2;
            QVERIFY(glm::dot(normal, DVec3(mesh.normals.host()[corners.x])) > 0);
        }
        WB_VERIFY_NEAR(area, 96.2193, 1e-4);
    }

    void colorFieldFillsItsCube()
    {
        const Volume volume = colorField({.resolution = 5, .size = 8});
        QCOMPARE(volume.bounds(), (Box{DVec3(-4), DVec3(4)}));
        QCOMPARE(volume.bricks.front().values.size(), size_t{5 * 5 * 5 * 3});
        QVERIFY(volume.valueRange.y - volume.valueRange.x > 100);
    }
};

WB_TEST_SUITE(GenerateTest)

} // namespace
} // namespace warpbench

#include "generate_test.moc"
