#include "deform/deformer.h"
#include "deform/sincos.h"
#include "generate/knot.h"
#include "measure/measure.h"
#include "support/meshes.h"
#include "support/suite.h"

namespace warpbench {
namespace {

using std::numbers::pi;

// The specification's formula, spelled out for each axis.
DVec3 byFormula(const DVec3& point, const DVec3& pivot, Axis axis, double angle)
{
    const DVec3 p = point - pivot;
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    if (axis == Axis::X) {
        return pivot + DVec3(p.x, p.z * s + p.y * c, p.z * c - p.y * s);
    }
    if (axis == Axis::Y) {
        return pivot + DVec3(p.x * c - p.z * s, p.y, p.x * s + p.z * c);
    }
    return pivot + DVec3(p.y * s + p.x * c, p.y * c - p.x * s, p.z);
}

// The mean cosine between the normal of a triangle and the one stored for its first corner.
double meanNormalAgreement(const Mesh& mesh)
{
    const auto points = mesh.positions.host();
    double sum = 0;
    for (size_t index = 0; index < mesh.triangles.size(); ++index) {
        const Triangle corners = mesh.triangles.host()[index];
        const Vec3 flat = glm::cross(points[corners.y] - points[corners.x], points[corners.z] - points[corners.x]);
        const Vec3 normal =
            mesh.normals.empty() ? mesh.cornerNormals.host()[3 * index] : mesh.normals.host()[corners.x];
        sum += glm::dot(glm::normalize(flat), normal);
    }
    return sum / static_cast<double>(mesh.triangles.size());
}

class TwistTest : public QObject {
    Q_OBJECT

private slots:
    void sinCosIsWithinAFewUlps()
    {
        for (int step = -30000; step <= 30000; ++step) {
            const float turns = static_cast<float>(step) / 9973;
            const long double angle = 2 * std::numbers::pi_v<long double> * turns;
            WB_VERIFY_NEAR(sinCosOfTurns(turns).sin, std::sin(angle), 1.5e-7);
            WB_VERIFY_NEAR(sinCosOfTurns(turns).cos, std::cos(angle), 1.5e-7);
            WB_VERIFY_NEAR(sinCosOfTurns<double>(turns).sin, std::sin(angle), 3e-16);
            WB_VERIFY_NEAR(sinCosOfTurns<double>(turns).cos, std::cos(angle), 3e-16);
        }
    }

    void specificationExample()
    {
        const Mesh mesh = twist(test::device(), test::pointCloud<Vec3>({{1, 1, 0}}),
                                {{.pivot = NamedPivot::Origin}, pi / 2, AngleUnit::RadiansPerUnit});
        QCOMPARE(mesh.positions.at(0), Vec3(0, 1, 1));
    }

    void everyAxisFollowsTheFormula()
    {
        const Mesh mesh = knot({128, 16});
        const DVec3 pivot(0.5, -0.25, 0.125);
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            const Mesh result = twist(test::device(), mesh,
                                      {{.envelope = 0.5, .axis = axis, .pivot = pivot, .limits = {0.25, 0.5}}, 400});
            const auto along = static_cast<int>(axis);
            const double span = mesh.bounds().size()[along] / 4;
            const double low = mesh.bounds().low[along] + span;
            Box bounds;
            for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
                const DVec3 point = mesh.positions.host()[vertex];
                const double height = std::clamp(point[along], low, low + span) - pivot[along];
                const DVec3 moved = result.positions.host()[vertex];
                WB_VERIFY_NEAR(glm::distance(moved, byFormula(point, pivot, axis, height / span * 200 * pi / 180)), 0,
                               1e-5);
                bounds.grow(moved);
            }
            QCOMPARE(result.bounds(), bounds);
        }
    }

    void zeroEnvelopeOrWeightKeepsTheBits()
    {
        Mesh mesh = knot({64, 8});
        QVERIFY(test::sameBits(twist(test::device(), mesh, {{.envelope = 0}}).positions, mesh.positions));
        mesh.attributes = {Column::of("still", Array(std::vector<float>(mesh.positions.size())))};
        QVERIFY(test::sameBits(twist(test::device(), mesh, {{.weights = "still"}}).positions, mesh.positions));
    }

    void weightsScaleTheAngle()
    {
        Mesh mesh = test::pointCloud<Vec3>({{1, 0, 0}, {1, 1, 0}, {1, 1, 0}});
        mesh.attributes = {Column::of("pull", Array<uint8_t>::of({1, 1, 2}))};
        const Mesh result = twist(test::device(), mesh, {{.pivot = NamedPivot::Origin, .weights = "pull"}});
        QCOMPARE(result.positions.at(1), Vec3(0, 1, 1));
        QCOMPARE(result.positions.at(2), Vec3(-1, 1, 0));
    }

    void doublesKeepTheirPrecisionFarFromZero()
    {
        const Mesh mesh = test::inDoubles(knot({64, 8}), {4.5e6, 5.2e6, 310.123456789});
        const Mesh result = twist(test::device(), mesh, {.angle = 0.3, .angleUnit = AngleUnit::RadiansPerUnit});
        const DVec3 pivot = mesh.bounds().center();
        for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const DVec3 point = mesh.precisePositions.host()[vertex];
            const DVec3 expected = byFormula(point, pivot, Axis::Y, 0.3 * (point.y - pivot.y));
            WB_VERIFY_NEAR(glm::distance(result.precisePositions.host()[vertex], expected), 0, 3e-9);
            WB_VERIFY_NEAR(glm::distance(result.origin + DVec3(result.positions.host()[vertex]), expected), 0, 1e-6);
        }
    }

    void normalsFollowTheSurface()
    {
        Mesh mesh = knot({2048, 128});
        QVERIFY(meanNormalAgreement(twist(test::device(), mesh, {.angle = 360})) > 0.99);
        QVERIFY(meanNormalAgreement(twist(test::device(), mesh, {{.weights = "radius"}, 360})) > 0.98);
        std::vector<Vec3> corners;
        for (const Triangle& triangle : mesh.triangles.host()) {
            corners.insert(corners.end(),
                           {mesh.normals.at(triangle.x), mesh.normals.at(triangle.y), mesh.normals.at(triangle.z)});
        }
        mesh.cornerNormals = Array(std::move(corners));
        mesh.normals = {};
        QVERIFY(meanNormalAgreement(twist(test::device(), mesh, {{.axis = Axis::X}, 360})) > 0.99);
    }

    void volumeIsConserved()
    {
        const Mesh mesh = knot({2048, 128});
        const double before = enclosedVolume(test::device(), mesh);
        WB_VERIFY_NEAR(enclosedVolume(test::device(), twist(test::device(), mesh, {.angle = 200})), before,
                       1e-3 * before);
    }

    void bitsDoNotDependOnTheBackEnd()
    {
        for (const Mesh& mesh : {knot({1001, 97}), test::inDoubles(knot({301, 31}), DVec3(1e6 / 3))}) {
            for (const char* weights : {"", "along"}) {
                const TwistSettings settings{{.limits = {0.1, 0.9}, .weights = weights}, -1234.5};
                Mesh expected;
                test::onOneCpuThread([&](Device& cpu) { expected = twist(cpu, mesh, settings); });
                const Mesh result = twist(test::device(), mesh, settings);
                QVERIFY(test::sameBits(result.positions, expected.positions));
                QVERIFY(test::sameBits(result.precisePositions, expected.precisePositions));
                QVERIFY(test::sameBits(result.normals, expected.normals));
                QVERIFY(test::sameBits(result.boundsCell, expected.boundsCell));
            }
        }
    }

    void flatAndEmptyMeshesAreUnchanged()
    {
        const Mesh flat = test::pointCloud<Vec3>({{1, 2, 0}, {0, 2, 1}});
        QVERIFY(test::sameBits(twist(test::device(), flat, {}).positions, flat.positions));
        QVERIFY(twist(test::device(), Mesh{}, {}).positions.empty());
    }

    void wrongSettingsAreNamed()
    {
        const auto fault = [](const TwistSettings& settings) {
            return test::errorOf([&] { twist(test::device(), knot({16, 4}), settings); });
        };
        QCOMPARE(fault({{.weights = "radios"}}), "weights: there is no column 'radios'; did you mean 'radius'?");
        WB_VERIFY_CONTAINS(fault({{.limits = {1, 0}}}), "limits");
        WB_VERIFY_CONTAINS(fault({.angle = 1e300}), "angle");
    }
};

WB_TEST_SUITE(TwistTest)

} // namespace
} // namespace warpbench

#include "twist_test.moc"
