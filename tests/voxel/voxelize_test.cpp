#include "generate/knot.h"
#include "support/suite.h"
#include "voxel/shapes.h"
#include "voxel/voxel_faces.h"
#include "voxel/voxelize.h"

#include <random>

namespace warpbench {
namespace {

using namespace test;

const Box knotBounds{DVec3(-4), DVec3(4)};

// Tiny, huge, thin, collapsed and axis-aligned ones, some of them partly outside [0, 1]³.
std::vector<DTriangle> awkwardTriangles(size_t count)
{
    std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat
    const auto number = [&] { return std::uniform_real_distribution(-1.0, 1.0)(random); };
    const auto direction = [&] { return DVec3{number(), number(), number()}; };
    std::vector<DTriangle> triangles;
    for (size_t index = 0; index < count; ++index) {
        const DVec3 first = 0.5 + 0.55 * direction();
        const double size = std::pow(10, 1.3 * number() - 1.2);
        DTriangle triangle{first, first + size * direction(), first + size * direction()};
        const auto axis = static_cast<int>(index / 8 % 3);
        if (index % 8 == 1) {
            triangle[2] = triangle[1];
        } else if (index % 8 == 2) {
            triangle[2] = glm::mix(triangle[0], triangle[1], 0.4) + 1e-6 * direction();
        } else if (index % 8 == 3) {
            triangle[1][axis] = triangle[2][axis] = first[axis];
        } else if (index % 8 == 4) {
            triangle[1] = first;
            triangle[1][axis] += size;
        } else if (index % 40 == 5) {
            triangle = {first, first, first};
        }
        triangles.push_back(triangle);
    }
    return triangles;
}

class VoxelizeTest : public QObject {
    Q_OBJECT

private slots:
    void knotsHaveTheRecordedCounts()
    {
        const auto count = [](const KnotSettings& shape, int resolution) {
            const VoxelizeSettings settings{.resolution = resolution, .bounds = knotBounds};
            return static_cast<double>(voxelize(device(), knot(shape), settings).cells.size());
        };
        WB_VERIFY_NEAR(count({1024, 32}, 256), 147'114, 14);
        WB_VERIFY_NEAR(count({1024, 32}, 1024), 2'362'568, 236);
        WB_VERIFY_NEAR(count({4096, 128}, 256), 148'844, 14);
    }

    void eachTriangleAgreesWithClippingInDoublePrecision()
    {
        const VoxelizeSettings settings{.resolution = 45, .bounds = Box{DVec3(0), {1, 0.8, 0.6}}};
        size_t set = 0;
        for (const DTriangle& given : awkwardTriangles(400)) {
            const Mesh mesh = meshOfTriangles({given});
            const DTriangle triangle = trianglesOf(mesh).front();
            const Voxels voxels = voxelize(device(), mesh, settings);
            QCOMPARE(voxels.dimensions, IVec3(45, 36, 27));
            const auto found = colorsByCell(voxels);
            set += found.size();
            for (const auto& [cell, color] : found) {
                QVERIFY(overlapsCube(triangle, centerOf(voxels, cell), 0.5002 * voxels.voxelSize));
            }
            const IVec3 low = glm::max(IVec3(mesh.bounds().low * 45.0), 0);
            const IVec3 high = glm::min(IVec3(mesh.bounds().high * 45.0), voxels.dimensions - 1);
            for (Cell cell{low.x, 0, 0}; cell[0] <= high.x; ++cell[0]) {
                for (cell[1] = low.y; cell[1] <= high.y; ++cell[1]) {
                    for (cell[2] = low.z; cell[2] <= high.z; ++cell[2]) {
                        QVERIFY(!overlapsCube(triangle, centerOf(voxels, cell), 0.49999 * voxels.voxelSize) ||
                                found.contains(cell));
                    }
                }
            }
        }
        QVERIFY(set > 5000);
    }

    void voxelsAreHalfOpenAndTheTopIsClosed()
    {
        const VoxelizeSettings settings{.resolution = 4, .bounds = Box{DVec3(0), DVec3(4)}};
        for (const auto& [height, layer] : {std::pair{0.0, 0}, {2.0, 2}, {4.0, 3}}) {
            const Mesh sheet = meshOfTriangles({{DVec3(-9, -9, height), {20, -9, height}, {-9, 20, height}}});
            const Voxels voxels = voxelize(device(), sheet, settings);
            QCOMPARE(voxels.cells.size(), size_t{16});
            QVERIFY(std::ranges::all_of(voxels.cells.host(), [&](VoxelCell cell) { return cell.z == layer; }));
        }
        QVERIFY(voxelize(device(), meshOfTriangles(boxTriangles(DVec3(4.01), DVec3(5))), settings).cells.empty());
    }

    void aCubeHasAWholeShellAtAnySizeAndPlace()
    {
        for (const int side : {3, 7, 16, 33, 100}) {
            for (const DVec2 span : {DVec2(0, 1), {-0.3, 0.7}, {1000.1, 1000.4}}) {
                const Mesh cube = meshOfTriangles(boxTriangles(DVec3(span.x), DVec3(span.y)));
                const Voxels voxels = voxelize(device(), cube, {.resolution = side});
                QCOMPARE(voxels.dimensions, IVec3(side));
                QCOMPARE(voxels.cells.size(), static_cast<size_t>(std::pow(side, 3) - std::pow(side - 2, 3)));
            }
        }
    }

    void voxelSizeShapesTheGrid()
    {
        const Mesh box = meshOfTriangles(boxTriangles(DVec3(0), {0.3, 0.75, 0}));
        const Voxels voxels = voxelize(device(), box, {.voxelSize = 0.1});
        QCOMPARE(voxels.dimensions, IVec3(3, 8, 1));
        QCOMPARE(voxels.cells.size(), size_t{24});
    }

    void farCoordinatesGiveTheSameVoxels()
    {
        const Mesh near = knot({64, 8});
        std::vector<DVec3> moved(near.positions.host().begin(), near.positions.host().end());
        for (DVec3& point : moved) {
            point += DVec3(5e6, -3e6, 1e6);
        }
        Mesh far = near;
        far.setPositions(Array(std::move(moved)));
        const Voxels voxels = voxelize(device(), far, {.resolution = 50});
        QCOMPARE(voxels.origin, far.bounds().low);
        QVERIFY(sameBits(voxels.cells, voxelize(device(), near, {.resolution = 50}).cells));
    }

    void theLargestGridStaysSparse()
    {
        const Mesh wire = meshOfTriangles({{DVec3(0), {1, 0.5, 0.25}, {1, 0.5, 0.25}}, {DVec3(1), DVec3(1), DVec3(1)}});
        const Voxels voxels = voxelize(device(), wire, {.resolution = 8192, .memoryLimit = 0.2});
        QCOMPARE(voxels.dimensions, IVec3(8192));
        QVERIFY(voxels.cells.size() > 8192 && voxels.cells.size() < 8 * 8192);
        QCOMPARE(voxels.cells.host().back(), (VoxelCell{8191, 8191, 8191, 0}));
    }

    void aSurfaceBeyondTheFirstRoomIsComplete()
    {
        // Each line has bricks of its own, 67,600 in all.
        std::vector<DTriangle> lines;
        for (int line = 0; line < 260; ++line) {
            const DVec3 start(0, 16 * line + 0.5, 0.5);
            lines.push_back({start, start, start + DVec3(4160, 0, 0)});
        }
        const VoxelizeSettings settings{.voxelSize = 1, .bounds = Box{DVec3(0), {4160, 4160, 1}}};
        QCOMPARE(voxelize(device(), meshOfTriangles(lines), settings).cells.size(), size_t{260} * 4160);
    }

    void pointsInNoOrderAreAllFound()
    {
        // Too scattered to merge, and more than the first list of patches holds.
        constexpr int side = 256;
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed): the test must repeat
        std::vector<Vec3> points(2'500'000);
        std::vector<bool> expected(size_t{side} * side * side);
        const auto indexOf = [](const IVec3& cell) { return (cell.z * side + cell.y) * side + cell.x; };
        for (Vec3& point : points) {
            const IVec3 cell{random() % side, random() % side, random() % side};
            point = Vec3(cell) + 0.5F;
            expected[indexOf(cell)] = true;
        }
        Mesh cloud;
        cloud.setPositions(Array(std::move(points)));
        const Voxels voxels = voxelize(device(), cloud, {.resolution = side, .bounds = Box{DVec3(0), DVec3(side)}});
        std::vector<bool> found(expected.size());
        for (const VoxelCell& cell : voxels.cells.host()) {
            found[indexOf({cell.x, cell.y, cell.z})] = true;
        }
        QVERIFY(found == expected);
    }

    void everyBackEndGivesTheSameBits()
    {
        Mesh scattered = meshOfTriangles(awkwardTriangles(2000));
        std::vector<Rgba8> colors;
        for (const Vec3& point : scattered.positions.host()) {
            colors.push_back(toRgba8(255.0F * glm::fract(7.0F * point)));
        }
        scattered.colors = Array(std::move(colors));
        for (const Mesh& mesh : {scattered, knot({256, 24})}) {
            const Voxels voxels = voxelize(device(), mesh, {.resolution = 150});
            const Mesh faces = voxelFaces(device(), voxels);
            onOneCpuThread([&](Device& cpu) {
                const Voxels expected = voxelize(cpu, mesh, {.resolution = 150});
                QVERIFY(sameBits(voxels.cells, expected.cells) && sameBits(voxels.colors, expected.colors));
                const Mesh expectedFaces = voxelFaces(cpu, expected);
                QVERIFY(sameBits(faces.positions, expectedFaces.positions));
                QVERIFY(sameBits(faces.triangles, expectedFaces.triangles));
            });
        }
    }

    void facesEncloseTheVoxelsAndKeepTheirColors()
    {
        const Voxels voxels = voxelize(device(), knot({128, 12}), {.resolution = 48});
        const auto colors = colorsByCell(voxels);
        const Mesh faces = voxelFaces(device(), voxels);
        const auto cellAt = [&](const DVec3& point) {
            const IVec3 cell = glm::floor((point - voxels.origin) / voxels.voxelSize);
            return Cell{cell.x, cell.y, cell.z};
        };
        double volume = 0;
        const Rgba8* color = faces.faceColors.host().data();
        for (const auto& [a, b, c] : trianglesOf(faces)) {
            const DVec3 outward = 0.5 * voxels.voxelSize * glm::normalize(glm::cross(b - a, c - a));
            QVERIFY(!colors.contains(cellAt((a + b + c) / 3.0 + outward)));
            QVERIFY(colors.at(cellAt((a + b + c) / 3.0 - outward)) == *color++);
            volume += glm::dot(a, glm::cross(b, c)) / 6;
        }
        WB_VERIFY_NEAR(volume / std::pow(voxels.voxelSize, 3), static_cast<double>(colors.size()), 0.1);
        QVERIFY(faces.positions.size() < faces.triangles.size());
        WB_VERIFY_NEAR(glm::distance(faces.bounds().high, voxels.bounds().high), 0, 1e-5);
        QVERIFY(voxelFaces(device(), {}).triangles.empty());
    }

    void wrongSettingsAreNamed()
    {
        const auto errorFor = [](const VoxelizeSettings& settings) {
            return errorOf([&] { voxelize(device(), knot({16, 4}), settings); });
        };
        WB_VERIFY_CONTAINS(errorFor({.voxelSize = 1e-4}), "the most is 8192");
        WB_VERIFY_CONTAINS(errorFor({.bounds = Box{DVec3(1), DVec3(0)}}), "bounds: give the low corner");
        WB_VERIFY_CONTAINS(errorFor({.color = ColorSource::Faces}), "no face colours");
        WB_VERIFY_CONTAINS(errorFor({.color = ColorSource::Volume}), "no volume");
        WB_VERIFY_CONTAINS(errorFor({.attribute = "radios"}), "radius");
        WB_VERIFY_CONTAINS(errorOf([] { voxelize(device(), {}, {}); }), "no points");
    }
};

WB_TEST_SUITE(VoxelizeTest)

} // namespace
} // namespace warpbench

#include "voxelize_test.moc"
