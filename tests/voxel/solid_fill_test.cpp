#include "generate/knot.h"
#include "support/suite.h"
#include "voxel/shapes.h"
#include "voxel/voxelize.h"
#include "voxel/winding_number.h"

#include <QRegularExpression>

namespace warpbench {
namespace {

using namespace test;

Voxels solidOf(const std::vector<DTriangle>& triangles, int resolution)
{
    return voxelize(device(), meshOfTriangles(triangles), {.resolution = resolution, .fill = Fill::Solid});
}

std::vector<DTriangle> together(std::vector<DTriangle> first, const std::vector<DTriangle>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<DTriangle> withEveryNthReversed(std::vector<DTriangle> triangles, size_t stride)
{
    for (size_t index = 0; index < triangles.size(); index += stride) {
        std::swap(triangles[index][0], triangles[index][1]);
    }
    return triangles;
}

// A knot with a long gash and a short one, through a box with no lid.
std::vector<DTriangle> leakyScene()
{
    std::vector tube = trianglesOf(knot({48, 6}));
    tube.erase(tube.begin() + 300, tube.begin() + 340);
    tube.erase(tube.begin() + 100, tube.begin() + 105);
    std::vector box = boxTriangles({-1, -3, -1}, {3.3, 1, 0.7});
    box.resize(10);
    return together(tube, box);
}

class SolidFillTest : public QObject {
    Q_OBJECT

private slots:
    void aCubeFillsItsGrid()
    {
        for (const size_t side : {1, 2, 7, 16, 65, 200}) {
            QCOMPARE(solidOf(boxTriangles(DVec3(-0.3), DVec3(0.8)), static_cast<int>(side)).cells.size(),
                     side * side * side);
        }
    }

    void theVolumeConvergesToTheMeshs()
    {
        const Mesh mesh = knot({256, 24});
        double volume = 0;
        for (const auto& [a, b, c] : trianglesOf(mesh)) {
            volume += glm::dot(a, glm::cross(b, c)) / 6;
        }
        for (const int resolution : {64, 128, 256}) {
            const Voxels solid = voxelize(device(), mesh, {.resolution = resolution, .fill = Fill::Solid});
            const size_t surface = voxelize(device(), mesh, {.resolution = resolution}).cells.size();
            // About half of the surface's voxels lie outside.
            const double counted = static_cast<double>(solid.cells.size()) - 0.5 * static_cast<double>(surface);
            WB_VERIFY_NEAR(counted * std::pow(solid.voxelSize, 3) / volume, 1, 150.0 / resolution / resolution);
        }
    }

    void holesAndOverlapsFollowTheWindingNumber()
    {
        const Mesh mesh = meshOfTriangles(leakyScene());
        const Voxels solid = voxelize(device(), mesh, {.resolution = 200, .fill = Fill::Solid});
        const Agreement agreement =
            compareWithWindingNumber(trianglesOf(mesh), solid, voxelize(device(), mesh, {.resolution = 200}), 20'000);
        QVERIFY(agreement.inside > 2000);
        QCOMPARE(agreement.wrong, 0);
    }

    void theWayThatTrianglesFaceDoesNotMatter()
    {
        const Voxels expected = solidOf(leakyScene(), 60);
        QVERIFY(sameBits(solidOf(withEveryNthReversed(leakyScene(), 3), 60).cells, expected.cells));
        QVERIFY(sameBits(solidOf(withEveryNthReversed(leakyScene(), 1), 60).cells, expected.cells));
    }

    void anInwardShellIsACavityAndAnOutwardOneIsNot()
    {
        const std::vector outer = boxTriangles(DVec3(0), DVec3(20));
        const std::vector inner = boxTriangles(DVec3(4.5), DVec3(15.5));
        QCOMPARE(solidOf(together(outer, inner), 20).cells.size(), size_t{8000});
        QCOMPARE(solidOf(together(outer, withEveryNthReversed(inner, 1)), 20).cells.size(), size_t{7000});
    }

    void boundsMayLieInsideTheMesh()
    {
        Mesh cube = meshOfTriangles(boxTriangles(DVec3(-9), DVec3(9)));
        cube.materials = {{.color = {1, 0, 0}}};
        const Voxels voxels =
            voxelize(device(), cube, {.resolution = 70, .bounds = Box{DVec3(0), {7, 1, 2}}, .fill = Fill::Solid});
        QVERIFY(sameBits(voxels.colors, Array(std::vector(70 * 10 * 20, Rgba8{255, 0, 0, 255}))));
    }

    void innerVoxelsTakeTheColorOfANearSurfaceVoxel()
    {
        // A colour tells the place that it came from.
        Mesh box = meshOfTriangles(boxTriangles(DVec3(0), {90, 50, 70}));
        std::vector<Rgba8> places;
        for (const Vec3& corner : box.positions.host()) {
            places.push_back(toRgba8(2.0F * corner));
        }
        box.colors = Array(std::move(places));
        const Voxels voxels = voxelize(device(), box, {.voxelSize = 1, .fill = Fill::Solid});
        const Rgba8* color = voxels.colors.host().data();
        for (const VoxelCell& cell : voxels.cells.host()) {
            const Vec3 center = Vec3(cell.x, cell.y, cell.z) + 0.5F;
            const Vec3 depths = glm::min(center, Vec3(90, 50, 70) - center);
            const float depth = std::min({depths.x, depths.y, depths.z});
            QVERIFY(glm::distance(levelsOf(*color++) / 2.0F, center) <= (depth < 1 ? depth : depth + 3));
        }
    }

    void innerVoxelsTakeTheVolumesColor()
    {
        const Volume volume =
            colorVolume({colorBrick(IVec3(0), IVec3(11), [](const IVec3& at) { return toRgba8(20 * at); })});
        const Mesh cube = meshOfTriangles(boxTriangles(DVec3(0), DVec3(10)));
        const auto colors = colorsByCell(voxelize(device(), cube, {.resolution = 10, .fill = Fill::Solid}, &volume));
        QVERIFY(colors.at({4, 2, 7}) == toRgba8({90, 50, 150}));
        QVERIFY(colors.at({4, 0, 7}) == toRgba8({90, 0, 150}));
    }

    void everyBackEndGivesTheSameBits()
    {
        for (const Mesh& mesh : {meshOfTriangles(withEveryNthReversed(leakyScene(), 5)), knot({256, 24})}) {
            const VoxelizeSettings settings{.resolution = 101, .fill = Fill::Solid};
            const Voxels voxels = voxelize(device(), mesh, settings);
            onOneCpuThread([&](Device& cpu) {
                const Voxels expected = voxelize(cpu, mesh, settings);
                QVERIFY(sameBits(voxels.cells, expected.cells) && sameBits(voxels.colors, expected.colors));
            });
        }
    }

    void aGridThatCannotFitIsRefusedWithOneThatDoes()
    {
        const Mesh mesh = knot({128, 12});
        for (const Fill fill : {Fill::Surface, Fill::Solid}) {
            VoxelizeSettings settings{.resolution = 8192, .fill = fill, .memoryLimit = 0.02};
            const QString message = errorOf([&] { voxelize(device(), mesh, settings); });
            WB_VERIFY_CONTAINS(message, "the limit is 20.0 MB");
            settings.resolution = QRegularExpression("fits is (\\d+)").match(message).captured(1).toInt();
            const Voxels voxels = voxelize(device(), mesh, settings);
            const auto kept = static_cast<double>(voxels.cells.bytes().size() + voxels.colors.bytes().size());
            QVERIFY(kept > 8e6 && kept < expectedVoxelBytes(device(), mesh, settings));
            ++settings.resolution;
            WB_VERIFY_CONTAINS(errorOf([&] { voxelize(device(), mesh, settings); }), "needs about");
        }
    }

    void aCloudHasNoInside()
    {
        Mesh cloud = knot({16, 4});
        cloud.triangles = {};
        WB_VERIFY_CONTAINS(errorOf([&] { voxelize(device(), cloud, {.fill = Fill::Solid}); }), "no inside");
    }
};

WB_TEST_SUITE(SolidFillTest)

} // namespace
} // namespace warpbench

#include "solid_fill_test.moc"
