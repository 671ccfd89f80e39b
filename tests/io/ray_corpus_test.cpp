#include "io/files.h"
#include "raytrace/ray_checks.h"

#include <random>

using namespace warpbench;
using namespace warpbench::raytrace;

class RayCorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nearestHitsEqualBruteForceAndEmbree()
    {
        WB_NEEDS_CORPUS();
        std::mt19937 engine(1); // NOLINT(bugprone-random-generator-seed): a test must repeat
        for (const char* file : {"dragon.ply", "bunny70k.ply", "house/regr01.obj", "cornell_box/cornell_box.obj",
                                 "spider/spider.obj", "CesiumMilkTruck.glb", "multibody.stl"}) {
            const Mesh mesh = std::get<Mesh>(readFile(test::corpusFile(std::string("meshes/") + file)).data);
            const Box bounds = mesh.bounds();
            const auto within = [&](double reach) {
                std::uniform_real_distribution share(-reach, reach);
                return bounds.center() - mesh.origin +
                       bounds.size() * DVec3{share(engine), share(engine), share(engine)};
            };
            std::vector<Ray> rays(20000);
            std::ranges::generate(rays, [&] { return test::rayTowards(within(1), within(0.4)); });
            Bvh bvh;
            bvh.update(test::device(), mesh);
            const std::vector<Hit> hits = test::hitsOf(bvh, rays);
            QVERIFY(std::ranges::count_if(hits, &Hit::found) > 2000);

            constexpr int tried = 200;
            QVERIFY(std::ranges::equal(test::bruteForce(mesh, {rays.begin(), rays.begin() + tried}),
                                       std::span(hits).first(tried)));
            // Where triangles lie on each other, either may be named; the distance is what must agree.
            const auto agree = [&](const Hit& ours, const Hit& embrees) {
                return ours.found() == embrees.found() &&
                       std::abs(ours.distance - embrees.distance) <= 1e-4 * glm::length(bounds.size());
            };
            QVERIFY2(std::ranges::equal(hits, test::embreeHitsOf(mesh, rays), agree), file);
            QVERIFY2(std::ranges::equal(hits, test::embreeHitsOf(mesh, rays, 37), agree), file);
        }
    }
};

WB_TEST_SUITE(RayCorpusTest)
#include "ray_corpus_test.moc"
