#include "deform/deformer.h"
#include "generate/knot.h"
#include "ray_checks.h"
#include "ray_scenes.h"

#include <random>
#include <ranges>

using namespace warpbench;
using namespace warpbench::raytrace;
using test::bruteForce;
using test::hitsOf;
using test::rayTowards;

namespace {

class Dice {
public:
    float between(float low, float high) { return std::uniform_real_distribution(low, high)(m_engine); }
    size_t below(size_t count) { return m_engine() % count; }
    Vec3 inCube(float half) { return {between(-half, half), between(-half, half), between(-half, half)}; }

private:
    std::mt19937 m_engine{1}; // NOLINT(bugprone-random-generator-seed): a test must repeat
};

// From near and far: at random, at vertices, along and almost along the axes, and with a limited reach.
std::vector<Ray> awkwardRays(const Mesh& mesh, size_t count)
{
    Dice dice;
    std::vector<Ray> rays;
    for (size_t index = 0; index < count; ++index) {
        const Vec3 vertex = mesh.positions.host()[dice.below(mesh.positions.size())];
        Ray ray = rayTowards(dice.inCube(index % 7 == 0 ? 1e4F : 4), index % 2 == 0 ? vertex : dice.inCube(3));
        if (index % 5 == 0) {
            Vec3 step = dice.inCube(index % 3 == 0 ? 0 : 3e-4F);
            step[static_cast<int>(dice.below(3))] = index % 2 == 0 ? 5 : -5;
            ray = rayTowards(vertex - step, vertex);
        }
        ray.reach = index % 11 == 0 ? 2 : endless;
        rays.push_back(ray);
    }
    return rays;
}

Bvh treeOf(const Mesh& mesh, Device& device = test::device())
{
    Bvh bvh;
    bvh.update(device, mesh);
    return bvh;
}

void verifyAgainstBruteForce(const Bvh& bvh, const Mesh& mesh, size_t count = 1000)
{
    const std::vector<Ray> rays = awkwardRays(mesh, count);
    const std::vector<Hit> expected = bruteForce(mesh, rays);
    QVERIFY(std::ranges::any_of(expected, &Hit::found));
    QVERIFY(hitsOf(bvh, rays) == expected);
    QVERIFY(hitsOf(bvh, rays, Search::Nearest, 37) == expected);
    QVERIFY(std::ranges::equal(hitsOf(bvh, rays, Search::Any), expected, {}, &Hit::found, &Hit::found));
}

Mesh scatteredTriangles(size_t count)
{
    Dice dice;
    std::vector<Vec3> points;
    for (size_t triangle = 0; triangle < count; ++triangle) {
        const Vec3 center = dice.inCube(3);
        const float size = std::exp2(dice.between(-10, 1));
        points.insert(points.end(),
                      {center + dice.inCube(size), center + dice.inCube(size), center + dice.inCube(size)});
    }
    return test::triangleSoup(std::move(points));
}

} // namespace

class BvhTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void distancesMatchPlaneGeometry()
    {
        const Mesh cube = test::closedCube();
        Dice dice;
        std::vector<Ray> rays(2000);
        std::ranges::generate(rays, [&] { return rayTowards(dice.inCube(0.99F), dice.inCube(5)); });
        const std::vector<Hit> hits = hitsOf(treeOf(cube), rays);
        for (size_t index = 0; index < rays.size(); ++index) {
            const DVec3 direction = rays[index].direction;
            const DVec3 toWalls = (glm::sign(direction) - DVec3(rays[index].origin)) / direction;
            WB_VERIFY_NEAR(hits[index].distance, std::min({toWalls.x, toWalls.y, toWalls.z}), 2e-5);
        }
    }

    void nearestHitsEqualBruteForce()
    {
        const Mesh tube = knot({160, 12});
        verifyAgainstBruteForce(treeOf(tube), tube);
        for (const size_t count : {1, 2, 3, 4, 9, 25, 512, 513, 2100}) {
            const Mesh mesh = scatteredTriangles(count);
            verifyAgainstBruteForce(treeOf(mesh), mesh, 600);
        }
    }

    void refitsWhenOnlyPositionsChange()
    {
        const Mesh mesh = knot({160, 12});
        Bvh bvh;
        QCOMPARE(bvh.update(test::device(), mesh), Bvh::Update::Built);
        QCOMPARE(bvh.update(test::device(), mesh), Bvh::Update::Unchanged);
        const Mesh twisted = twist(test::device(), mesh, {.angle = 60});
        QCOMPARE(bvh.update(test::device(), twisted), Bvh::Update::Refitted);
        verifyAgainstBruteForce(bvh, twisted);
        QCOMPARE(bvh.update(test::device(), knot({160, 12})), Bvh::Update::Built);
    }

    void rebuildsWhenRefittingMakesItSlow()
    {
        Mesh mesh = scatteredTriangles(2000);
        Bvh bvh = treeOf(mesh);
        std::vector points(mesh.positions.host().begin(), mesh.positions.host().end());
        std::ranges::reverse(points);
        mesh.setPositions(Array(std::move(points)));
        QCOMPARE(bvh.update(test::device(), mesh), Bvh::Update::Built);
        verifyAgainstBruteForce(bvh, mesh, 300);
    }

    void embreesTreeIsRefittedUntilThatMakesItSlow()
    {
        const std::unique_ptr<Device> cpu = openDevice(DeviceChoice::Cpu);
        const Mesh mesh = knot({160, 12});
        Tree tree;
        QCOMPARE(tree.update(*cpu, mesh), Bvh::Update::Built);
        QCOMPARE(tree.update(*cpu, mesh), Bvh::Update::Unchanged);
        tree.update(*cpu, twist(*cpu, mesh, {.angle = 1}));
        const Mesh twisted = twist(*cpu, mesh, {.angle = 40});
        QCOMPARE(tree.update(*cpu, twisted), Bvh::Update::Refitted);
        Dice dice;
        std::vector<Ray> rays(500);
        std::ranges::generate(rays, [&] { return rayTowards(dice.inCube(4), dice.inCube(2)); });
        const auto hits =
            test::hitsBy(*cpu, rays, 0, [&](const RayBatch& batch) { tree.trace(*cpu, batch, Search::Nearest); });
        QVERIFY(std::ranges::equal(hits, bruteForce(twisted, rays), {}, &Hit::triangle, &Hit::triangle));
        QCOMPARE(tree.update(*cpu, twist(*cpu, mesh, {.angle = 3000})), Bvh::Update::Built);
    }

    void noRayEscapesAClosedMesh()
    {
        const Mesh mesh = knot({300, 40});
        const std::span<const Vec3> points = mesh.positions.host();
        const Vec3 inside = 0.5F * (points[0] + points[20]);
        // Through every vertex and the middle of every edge, where a gap would be.
        std::vector<Ray> rays;
        for (const Triangle& triangle : mesh.triangles.host()) {
            for (int corner = 0; corner < 3; ++corner) {
                const Vec3 vertex = points[triangle[corner]];
                rays.push_back(rayTowards(inside, vertex));
                rays.push_back(rayTowards(inside, 0.5F * (vertex + points[triangle[(corner + 1) % 3]])));
            }
        }
        const std::vector<Hit> hits = hitsOf(treeOf(mesh), rays);
        QVERIFY(std::ranges::all_of(hits, &Hit::found));
        // Embree's test is watertight along edges, but not within rounding of a vertex.
        for (const uint32_t rowLength : {0, 16}) {
            const std::vector<Hit> embrees = test::embreeHitsOf(mesh, rays, rowLength);
            for (size_t atEdge = 1; atEdge < rays.size(); atEdge += 2) {
                QVERIFY(embrees[atEdge].found());
            }
        }
        test::onOneCpuThread(
            [&](Device& cpu) { QVERIFY(hitsOf(treeOf(mesh, cpu), rays, Search::Nearest, 0, cpu) == hits); });

        rays.clear();
        for (int target = 0; target < 27; ++target) {
            if (const IVec3 step = IVec3(target % 3, target / 3 % 3, target / 9) - 1; step != IVec3(0)) {
                rays.push_back(rayTowards(Vec3(0), step));
            }
        }
        QVERIFY(std::ranges::all_of(hitsOf(treeOf(test::closedCube()), rays), &Hit::found));
    }

    void degenerateTrianglesAreNeverHit()
    {
        std::vector<Vec3> points;
        Dice dice;
        for (int repeat = 0; repeat < 300; ++repeat) {
            const Vec3 a = dice.inCube(3);
            const Vec3 b = dice.inCube(3);
            points.insert(points.end(), {a, a, a, a, b, a, a, b, dice.inCube(3)});
        }
        Mesh mesh = test::triangleSoup(points);
        const std::vector<Ray> rays = awkwardRays(mesh, 500);
        points[0].x = std::numeric_limits<float>::quiet_NaN();
        points[4].y = std::numeric_limits<float>::infinity();
        mesh.positions = Array(std::move(points));
        const std::vector<Hit> hits = hitsOf(treeOf(mesh), rays);
        QVERIFY(hits == bruteForce(mesh, rays));
        QVERIFY(std::ranges::all_of(hits, [](const Hit& hit) { return !hit.found() || hit.triangle % 3 == 2; }));

        QVERIFY(std::ranges::all_of(test::embreeHitsOf(mesh, rays),
                                    [](const Hit& hit) { return !hit.found() || hit.triangle % 3 == 2; }));

        const Bvh ofOnePoint = treeOf(test::triangleSoup(std::vector(9000, Vec3(1))));
        QVERIFY(std::ranges::none_of(hitsOf(ofOnePoint, {rayTowards(Vec3(0), Vec3(1))}), &Hit::found));
    }

    void nestedAndRepeatedTrianglesStayShallow()
    {
        for (const float growth : {1.0F, 1.002F, 1.02F}) {
            std::vector<Vec3> points;
            float size = 4;
            for (int triangle = 0; triangle < 1500; ++triangle, size /= growth) {
                points.insert(points.end(), {{-size, -size, size}, {size, -size, -size}, {0, size, 0}});
            }
            const Mesh mesh = test::triangleSoup(std::move(points));
            const Bvh bvh = treeOf(mesh);
            QVERIFY(bvh.levels() <= mostLevels);
            verifyAgainstBruteForce(bvh, mesh, 200);
        }
    }

    void theBalancedFallbackIsShallow()
    {
        Device& device = test::device();
        const Mesh mesh = scatteredTriangles(4096);
        const Geometry geometry = geometryOf(device, mesh);
        const Topology topology =
            collapse(device, geometry, cluster(device, geometry, Clustering::Balanced)).value_or(Topology{});
        QVERIFY(topology.levelStarts.size() <= 13);
        std::vector<uint32_t> listed;
        for (const ListedTriangle& triangle : topology.triangles.host()) {
            listed.push_back(triangle.index);
        }
        std::ranges::sort(listed);
        QVERIFY(std::ranges::equal(listed, std::views::iota(0U, 4096U)));
    }

    void anEmptyMeshIsMissed()
    {
        const Bvh bvh = treeOf(Mesh{});
        QVERIFY(!hitsOf(bvh, {rayTowards(Vec3(-1), Vec3(0))}).front().found());
        QVERIFY(hitsOf(bvh, {}).empty());
    }
};

WB_TEST_SUITE(BvhTest)
#include "bvh_test.moc"
