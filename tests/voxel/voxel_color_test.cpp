#include "generate/knot.h"
#include "support/suite.h"
#include "voxel/shapes.h"
#include "voxel/voxelize.h"

namespace warpbench {
namespace {

using namespace test;

constexpr Rgba8 red{255, 0, 0, 255};
constexpr Rgba8 green{0, 255, 0, 255};
constexpr Rgba8 blue{0, 0, 255, 255};
constexpr Rgba8 white{255, 255, 255, 255};

// From (0, 0) to (8, 8), at z = 0.
Mesh square()
{
    return meshOfTriangles({{DVec3(0), {8, 0, 0}, {8, 8, 0}}, {DVec3(0), {8, 8, 0}, {0, 8, 0}}});
}

std::map<Cell, Rgba8> colorsOf(const Mesh& mesh, VoxelizeSettings settings = {}, const Volume* volume = nullptr)
{
    settings.voxelSize = 1;
    return colorsByCell(voxelize(device(), mesh, settings, volume));
}

class VoxelColorTest : public QObject {
    Q_OBJECT

private slots:
    void aVoxelTakesTheNearestPointOfTheNearestTriangle()
    {
        const Mesh mesh = knot({40, 6});
        const std::vector triangles = trianglesOf(mesh);
        const Voxels voxels = voxelize(device(), mesh, {.resolution = 40});
        for (const auto& [cell, color] : colorsByCell(voxels)) {
            const DVec3 center = centerOf(voxels, cell);
            std::multimap<double, Rgba8> candidates;
            for (size_t index = 0; index < triangles.size(); ++index) {
                const auto& [a, b, c] = triangles[index];
                if (glm::distance(a, center) < 2 &&
                    overlapsCube(triangles[index], center, 0.50001 * voxels.voxelSize)) {
                    const DVec3 weights = nearestPointOn(triangles[index], center);
                    const auto at = [&](int corner) {
                        return levelsOf(mesh.colors.host()[mesh.triangles.host()[index][corner]]);
                    };
                    candidates.emplace(glm::distance(center, glm::dmat3(a, b, c) * weights),
                                       toRgba8(glm::dmat3(at(0), at(1), at(2)) * weights));
                }
            }
            QVERIFY(!candidates.empty());
            const auto tied = candidates.upper_bound(candidates.begin()->first + 2e-4 * voxels.voxelSize);
            QVERIFY(std::any_of(candidates.begin(), tied,
                                [&](const auto& nearest) { return largestDifference(nearest.second, color) <= 1; }));
        }
    }

    void tiesGoToTheLowestIndex()
    {
        Mesh cube = meshOfTriangles(boxTriangles(DVec3(0), DVec3(37)));
        cube.faceColors = Array<Rgba8>::of({red, red, red, red, green, green, green, green, blue, blue, blue, blue});
        for (const auto& [cell, color] : colorsOf(cube)) {
            QVERIFY(color == (cell[0] % 36 == 0 ? red : (cell[1] % 36 == 0 ? green : blue)));
        }
    }

    void texturesAreUprightTintedAndRepeated()
    {
        Mesh mesh = square();
        mesh.materials = {{.color = {1, 0.5F, 1}, .texture = {2, 2, Array<Rgba8>::of({red, green, blue, white})}}};
        mesh.cornerUvs = Array<Vec2>::of({{-2, 0}, {2, 0}, {2, 4}, {-2, 0}, {2, 4}, {-2, 4}});
        const std::array<Rgba8, 4> fromTheBottom = {blue, {255, 128, 255, 255}, red, {0, 128, 0, 255}};
        const auto colors = colorsOf(mesh);
        QCOMPARE(colors.size(), size_t{64});
        for (const auto& [cell, color] : colors) {
            QVERIFY(largestDifference(color, fromTheBottom[cell[0] % 2 + 2 * (cell[1] % 2)]) <= 1);
        }
    }

    void eachSourceCanBeChosen()
    {
        Mesh mesh = square();
        const Cell upper{1, 6, 0};
        QVERIFY(colorsOf(mesh).at(upper) == toRgba8(255.0F * plainSurfaceColor()));
        mesh.materials = {{.color = Vec3(1)}, {.color = {0, 0, 1}}};
        mesh.faceMaterials = Array<uint32_t>::of({0, 1});
        QVERIFY(colorsOf(mesh).at(upper) == blue);
        mesh.colors = Array(std::vector(6, green));
        QVERIFY(colorsOf(mesh).at(upper) == green);
        mesh.faceColors = Array<Rgba8>::of({white, red});
        QVERIFY(colorsOf(mesh).at(upper) == red);
        QVERIFY(colorsOf(mesh, {.color = ColorSource::Vertices}).at(upper) == green);
        QVERIFY(colorsOf(mesh, {.color = ColorSource::Material}).at(upper) == blue);
    }

    void attributesGoThroughTheColorMap()
    {
        Mesh mesh = square();
        mesh.attributes = {Column::of("east", Array<int16_t>::of({-4, 4, 4, -4, 4, -4}))};
        mesh.faceAttributes = {Column::of("part", Array<double>::of({3, 9}))};
        for (const auto& [cell, color] : colorsOf(mesh, {.attribute = "east"})) {
            QVERIFY(largestDifference(color, colorMap((static_cast<float>(cell[0]) + 0.5F) / 8)) <= 1);
        }
        QVERIFY(colorsOf(mesh, {.attribute = "part"}).at({6, 1, 0}) == colorMap(0));
        QVERIFY(colorsOf(mesh, {.attribute = "part"}).at({1, 6, 0}) == colorMap(1));
    }

    void aVolumeColorsWhatItHolds()
    {
        Mesh mesh = square();
        mesh.faceColors = Array<Rgba8>::of({red, red});
        const Volume volume = colorVolume(
            {colorBrick({0, 0, -1}, {5, 9, 3}, [](const IVec3& at) { return toRgba8(20 * (at + IVec3(0, 0, 1))); })});
        for (const auto& [cell, color] : colorsOf(mesh, {}, &volume)) {
            QVERIFY(color == (cell[0] < 4 ? toRgba8({20 * cell[0] + 10, 20 * cell[1] + 10, 20}) : red));
        }
    }

    void aCloudGivesEachVoxelItsNearestPoint()
    {
        Mesh cloud{.colors = Array<Rgba8>::of({red, green, blue, white})};
        cloud.setPositions(Array<Vec3>::of({{0, 0, 0}, {0.4F, 0.6F, 0.5F}, {3, 2, 1}, {1, 0, 0}}));
        const std::map<Cell, Rgba8> expected = {{{0, 0, 0}, green}, {{2, 1, 0}, blue}, {{1, 0, 0}, white}};
        QVERIFY(colorsOf(cloud) == expected);
    }
};

WB_TEST_SUITE(VoxelColorTest)

} // namespace
} // namespace warpbench

#include "voxel_color_test.moc"
