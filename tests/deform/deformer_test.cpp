#include "deform/deformer.h"
#include "generate/knot.h"
#include "measure/measure.h"
#include "project/compare.h"
#include "support/meshes.h"
#include "support/suite.h"

#include <numbers>

namespace warpbench {
namespace {

using std::numbers::pi;
using Deformation = std::function<Mesh(Device&, const Mesh&, const DeformSettings&)>;

const std::array<Deformation, 4> deformations = {
    [](Device& device, const Mesh& mesh, const DeformSettings& s) { return twist(device, mesh, {s, 100}); },
    [](Device& device, const Mesh& mesh, const DeformSettings& s) {
        return bend(device, mesh, {s, 20, AngleUnit::Degrees, 30});
    },
    [](Device& device, const Mesh& mesh, const DeformSettings& s) { return taper(device, mesh, {s, 0.8}); },
    [](Device& device, const Mesh& mesh, const DeformSettings& s) { return stretch(device, mesh, {s, 1.5}); }};

DVec3 pointAt(const Mesh& mesh, size_t index)
{
    return mesh.precisePositions.empty() ? DVec3(mesh.positions.at(index)) : mesh.precisePositions.at(index);
}

class DeformerTest : public QObject {
    Q_OBJECT

private slots:
    void bendFollowsACircleAndGoesOnStraight()
    {
        // Length 2 between the limits, a quarter turn: the radius is 4 / pi.
        const Mesh rod = test::pointCloud<DVec3>({{0, 0, 0}, {0, 1, 0}, {0.25, 2, 7}, {0, 4, 0}});
        const double radius = 4 / pi;
        const Mesh bent = bend(test::device(), rod, {{.pivot = NamedPivot::Origin, .limits = {0, 0.5}}, 90});
        const DVec3 expected[] = {{0, 0, 0},
                                  {radius * (1 - std::sqrt(0.5)), radius * std::sqrt(0.5), 0},
                                  {radius, radius - 0.25, 7},
                                  {radius + 2, radius, 0}};
        for (size_t index = 0; index < 4; ++index) {
            WB_VERIFY_NEAR(glm::distance(pointAt(bent, index), expected[index]), 0, 1e-14);
        }
        const Mesh sideways =
            bend(test::device(), rod, {{.pivot = NamedPivot::Origin, .limits = {0, 0.5}}, 90, AngleUnit::Degrees, 90});
        WB_VERIFY_NEAR(glm::distance(pointAt(sideways, 3), DVec3(0, radius, radius + 2)), 0, 1e-14);
    }

    void aSlightBendKeepsItsDigits()
    {
        const Mesh rod = test::pointCloud<Vec3>({{0, 0, 0}, {0, 1, 0}});
        const Mesh bent = bend(test::device(), rod, {{.pivot = NamedPivot::Origin}, 1e-12, AngleUnit::RadiansPerUnit});
        WB_VERIFY_NEAR(pointAt(bent, 1).x, 0.5e-12, 1e-18);
        WB_VERIFY_NEAR(pointAt(bent, 1).y, 1, 2e-7);
    }

    void taperScalesTheSection()
    {
        const Mesh mesh = test::pointCloud<Vec3>({{0, 1, 2}, {2, 1, 2}, {4, 1, 2}});
        const Mesh result =
            taper(test::device(), mesh, {{.axis = Axis::X, .pivot = NamedPivot::Origin, .limits = {0, 0.5}}, 0.5});
        QCOMPARE(result.positions.at(0), Vec3(0, 1, 2));
        QCOMPARE(result.positions.at(1), Vec3(2, 1.5, 3));
        QCOMPARE(result.positions.at(2), Vec3(4, 1.5, 3));
    }

    void stretchGivesItsLengthAndKeepsTheVolume()
    {
        const Mesh mesh = knot({1024, 64});
        const double volume = enclosedVolume(test::device(), mesh);
        for (const double factor : {-0.5, 2.0}) {
            const Mesh result = stretch(test::device(), mesh, {{}, factor});
            WB_VERIFY_NEAR(result.bounds().size().y, (1 + factor) * mesh.bounds().size().y, 1e-5);
            WB_VERIFY_NEAR(enclosedVolume(test::device(), result), volume, 2e-3 * volume);
        }
    }

    // A tiny triangle about each point shows what the surface does there.
    void normalsAreThoseOfTheDeformedSurface()
    {
        const DVec3 normal = glm::normalize(DVec3(1, -2, 2));
        const DVec3 across = 1e-7 * glm::normalize(glm::cross(normal, DVec3(0, 0, 1)));
        std::vector<DVec3> points;
        for (const DVec3& point : {DVec3(-1), DVec3(0.3, -0.2, 0.1), DVec3(-0.1, 0.4, -0.3), DVec3(1)}) {
            points.insert(points.end(), {point, point + across, point + glm::cross(normal, across)});
        }
        Mesh mesh = test::pointCloud(points);
        mesh.normals = Array(std::vector<Vec3>(points.size(), normal));
        for (const Deformation& deform : deformations) {
            for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
                const Mesh result =
                    deform(test::device(), mesh, {.axis = axis, .pivot = DVec3(0.1, 0, -0.1), .limits = {0.2, 0.9}});
                for (size_t first = 0; first < points.size(); first += 3) {
                    const DVec3 flat = glm::cross(pointAt(result, first + 1) - pointAt(result, first),
                                                  pointAt(result, first + 2) - pointAt(result, first));
                    WB_VERIFY_NEAR(glm::distance(glm::normalize(flat), DVec3(result.normals.at(first))), 0, 1e-5);
                }
            }
        }
    }

    void nothingMovesWithoutEnvelopeOrWeight()
    {
        Mesh mesh = knot({64, 8});
        mesh.attributes.push_back(Column::of("still", Array(std::vector<float>(mesh.positions.size()))));
        for (const Deformation& deform : deformations) {
            QVERIFY(test::sameBits(deform(test::device(), mesh, {.envelope = 0}).positions, mesh.positions));
            QVERIFY(test::sameBits(deform(test::device(), mesh, {.weights = "still"}).positions, mesh.positions));
        }
    }

    void doublesFarFromZeroKeepTheirDigits()
    {
        const DVec3 offset(4e6, -5e6, 1e3);
        const Mesh mesh = knot({64, 8});
        for (const Deformation& deform : deformations) {
            const Mesh near = deform(test::device(), test::inDoubles(mesh, DVec3(0)), {});
            const Mesh far = deform(test::device(), test::inDoubles(mesh, offset), {});
            const Mesh single = deform(test::device(), mesh, {});
            for (size_t index = 0; index < mesh.positions.size(); index += 7) {
                WB_VERIFY_NEAR(glm::distance(pointAt(far, index) - offset, pointAt(near, index)), 0, 1e-8);
                WB_VERIFY_NEAR(glm::distance(pointAt(single, index), pointAt(near, index)), 0, 1e-5);
            }
        }
    }

    void displacementAndAreaChangeAreRecorded()
    {
        // The far side doubles its distance from the axis, and the unused vertex has no area.
        Mesh mesh = test::pointCloud<Vec3>({{0, 0, 0}, {3, 1, 0}, {0, 1, 0}, {0, 0, 0}});
        mesh.triangles = Array<Triangle>::of({{0, 1, 2}});
        const TaperSettings settings{{.pivot = NamedPivot::Origin, .record = Recorded::Both}, 1};
        const Mesh result = taper(test::device(), mesh, settings);
        QCOMPARE(findColumn(result.attributes, "displacement").hostView()[1], 3);
        QCOMPARE(findColumn(result.attributes, "area_change").hostView()[2], 1);
        QVERIFY(std::isnan(findColumn(result.attributes, "area_change").hostView()[3]));
        QCOMPARE(findColumn(result.faceAttributes, "face_area_change").hostView()[0], 1);
        QCOMPARE(taper(test::device(), result, settings).attributes.size(), size_t{2});
    }

    void aStackHasTheSameBitsForAnyLaunch()
    {
        const auto stack = [](Device& device, Mesh mesh) {
            for (size_t index = 0; index < 8; ++index) {
                mesh = deformations[index % 4](device, mesh,
                                               {.axis = static_cast<Axis>(index % 3),
                                                .limits = {0.1, 0.8},
                                                .weights = index < 4 ? "" : "radius",
                                                .record = Recorded::Both});
            }
            return mesh;
        };
        for (const Mesh& mesh : {knot({701, 33}), test::inDoubles(knot({301, 17}), DVec3(1e6))}) {
            Mesh expected;
            test::onOneCpuThread([&](Device& cpu) { expected = stack(cpu, mesh); });
            for (const std::optional<unsigned> size :
                 {std::optional(32U), std::optional(1024U), std::optional<unsigned>()}) {
                test::device().setBlockSize(size);
                QCOMPARE(compareData(expected, stack(test::device(), mesh)).differing, uint64_t{0});
            }
        }
    }
};

WB_TEST_SUITE(DeformerTest)

} // namespace
} // namespace warpbench

#include "deformer_test.moc"
