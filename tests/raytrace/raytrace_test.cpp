#include "deform/twist.h"
#include "generate/knot.h"
#include "ray_scenes.h"
#include "raytrace/film.h"
#include "raytrace/image_difference.h"
#include "rendering.h"

using namespace warpbench;
using test::pixelAt;
using test::Rendering;

namespace {

// From 0 to 1 in x and y.
Mesh unitSquare()
{
    return test::triangleMesh<Vec3>({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}, {{0, 1, 2}, {0, 2, 3}});
}

bool ran(const std::vector<KernelTime>& times, const std::string& kernel)
{
    return std::ranges::find(times, kernel, &KernelTime::kernel) != times.end();
}

bool agree(const Image& first, const Image& second)
{
    const ImageDifference gap = compareImages(first, second);
    return gap.difference <= gap.tolerance;
}

} // namespace

class RaytraceTest : public QObject {
    Q_OBJECT

    const Mesh m_knot = knot({96, 8});

private Q_SLOTS:
    void refinesFromOneSampleToAll()
    {
        Rendering rendering;
        const DataPointer input = share(m_knot);
        const Rendering::Texts texts{{"samples", "37"}};
        StepResult result = rendering.run(input, texts);
        const Image first = std::get<Image>(result.data);
        QCOMPARE(first.samples, 1);
        QCOMPARE(first.pixels.bytes().isOnDevice(), test::device().isCuda());
        QVERIFY(first.linear.empty());
        while (result.completion < 1) {
            const double earlier = result.completion;
            result = rendering.run(input, texts, {}, true);
            QVERIFY(result.completion > earlier);
        }
        QVERIFY(result.completion == 1);
        QCOMPARE(std::get<Image>(result.data).samples, 37);
        QCOMPARE(std::get<Image>(result.data).linear.size(), size_t{48} * 32);
        // Later passes left the first picture alone, and starting over gives it again.
        QVERIFY(test::sameBits(first.pixels, std::get<Image>(rendering.run(input, texts).data).pixels));
    }

    void aSeedRepeatsHoweverPassesAreSplit()
    {
        const auto sumsAfter = [&](const std::vector<uint32_t>& passes, uint32_t seed) {
            raytrace::Scene scene;
            scene.update(test::device(), m_knot,
                         {.width = 45, .height = 31, .seed = seed, .floor = Floor::Shadows, .glow = 0.2}, {});
            raytrace::Film film;
            for (const uint32_t samples : passes) {
                expose(test::device(), scene, samples, film);
            }
            return film.sums;
        };
        QVERIFY(test::sameBits(sumsAfter({12}, 5), sumsAfter({1, 7, 1, 3}, 5)));
        QVERIFY(!test::sameBits(sumsAfter({12}, 5), sumsAfter({12}, 6)));
    }

    void agreesWithOneCpuThread()
    {
        // The second is more than the GPU traces in one wave.
        for (const Rendering::Texts& texts :
             {Rendering::Texts{{"floor", "shadows"}, {"glow", "0.3"}},
              Rendering::Texts{{"width", "16384"}, {"height", "130"}, {"samples", "1"}, {"bounces", "1"}}}) {
            const Image image = Rendering().finished(m_knot, texts);
            test::onOneCpuThread([&](Device& cpu) {
                const Image expected = Rendering(cpu).finished(m_knot, texts);
                QVERIFY(agree(image, expected));
                QVERIFY(test::device().isCuda() || test::sameBits(image.linear, expected.linear));
            });
        }
    }

    void comparisonCatchesADifferentPicture()
    {
        const Image image = Rendering().finished(m_knot);
        QCOMPARE(compareImages(image, image).difference, 0.0);
        QVERIFY(!agree(image, Rendering().finished(twist(test::device(), m_knot, {.angle = 5}))));
        QVERIFY(!agree(image, Rendering().finished(m_knot, {{"exposure", "0.25"}})));
        QVERIFY(!agree(image, Rendering().finished(m_knot, {{"background", "transparent"}})));
        QVERIFY(!agree(image, Rendering().finished(m_knot, {{"width", "32"}, {"height", "48"}})));
    }

    void theTreeIsKeptOrRefitted()
    {
        Rendering rendering;
        test::device().finish();
        rendering.run(share(m_knot), {});
        QVERIFY(ran(test::device().finish(), "cluster triangles"));
        rendering.run(share(m_knot), {{"exposure", "1"}}, {Camera{.position = {9, 2, 9}}});
        QVERIFY(!ran(test::device().finish(), "fit BVH"));
        const Mesh twisted = twist(test::device(), m_knot, {.angle = 30});
        const Image refitted = rendering.finished(twisted);
        const std::vector<KernelTime> times = test::device().finish();
        QVERIFY(ran(times, "fit BVH") && !ran(times, "cluster triangles"));
        QVERIFY(test::sameBits(refitted.linear, Rendering().finished(twisted).linear));
    }

    // With 90° from top to bottom at a distance of 4, a unit is an eighth of the height.
    void theCameraIsInTrueCoordinates()
    {
        const DVec3 offset(4e6, -7e6, 2e5);
        const Viewpoint viewpoint{Camera{offset + DVec3(0, 0, 4), offset, {0, 1, 0}, 90}, glm::ivec2(64, 40)};
        const Image image = Rendering().finished(test::transformed(unitSquare(), glm::dmat3(1), 1, offset),
                                                 {{"background", "transparent"}}, viewpoint);
        QCOMPARE(glm::ivec2(image.width, image.height), glm::ivec2(64, 40));
        for (int row = 0; row < 40; ++row) {
            for (int column = 0; column < 64; ++column) {
                const bool covered = column >= 32 && column < 37 && row >= 15 && row < 20;
                QCOMPARE(pixelAt(image, column, row).a, covered ? 255 : 0);
            }
        }
    }

    void aBareMeshIsFramedAndLit()
    {
        for (const char* up : {"x", "y", "z"}) {
            const Image image = Rendering().finished(test::closedCube(), {{"background", "transparent"}, {"up", up}});
            QCOMPARE(pixelAt(image, 24, 16).a, 255);
            QVERIFY(pixelAt(image, 24, 16).g > 120 && pixelAt(image, 24, 16).g < 245);
            QCOMPARE(pixelAt(image, 2, 16).a, 0);
        }
        const Image fromAbove = Rendering().finished(test::closedCube(), {{"view-from", "0,1,0"}});
        QVERIFY(pixelAt(fromAbove, 24, 16).g > 120);
    }

    void coloursAndTexturesComeThrough()
    {
        Mesh mesh = unitSquare();
        const Rgba8 orange{200, 90, 20, 255};
        const Rgba8 blue{10, 60, 180, 255};
        mesh.materials = {{.color = Vec3(1), .texture = {1, 4, Array<Rgba8>::of({orange, orange, blue, blue})}}};
        mesh.cornerUvs = Array<Vec2>::of({{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}});
        const Rendering::Texts texts{{"lighting", "uniform"}, {"view-from", "0,0,1"}};
        const Image textured = Rendering().finished(mesh, texts);
        QCOMPARE(pixelAt(textured, 24, 8), orange);
        QCOMPARE(pixelAt(textured, 24, 24), blue);
        mesh.colors = Array(std::vector(4, blue));
        QCOMPARE(pixelAt(Rendering().finished(mesh, texts), 24, 8), blue);
    }

    void exposureAndToneMapping()
    {
        Mesh mesh = unitSquare();
        mesh.materials = {{.color = Vec3(0), .emission = {0.5, 0.125, 0}}};
        const Image clipped = Rendering().finished(mesh, {{"exposure", "2"}, {"tone-mapping", "none"}});
        QCOMPARE(clipped.linear.host()[16 * 48 + 24], Vec4(2, 0.5, 0, 1));
        QCOMPARE(pixelAt(clipped, 24, 16), (Rgba8{255, 188, 0, 255}));
        const Rgba8 soft = pixelAt(Rendering().finished(mesh, {{"exposure", "2"}}), 24, 16);
        QVERIFY(soft.r < 255 && soft.r > soft.g && soft.g > soft.b && soft.b > 0);
    }

    void theFloorCatchesShadows()
    {
        const Viewpoint above{Camera{.position = {0, 12, 0}, .up = {0, 0, -1}, .fieldOfView = 40}};
        Rendering::Texts texts{{"background", "transparent"}, {"lighting", "uniform"}, {"samples", "64"}};
        QCOMPARE(pixelAt(Rendering().finished(test::closedCube(), texts, above), 29, 16).a, 0);
        texts["floor"] = "shadows";
        const Image image = Rendering().finished(test::closedCube(), texts, above);
        const Rgba8 beside = pixelAt(image, 29, 16);
        QVERIFY(beside.a > 20 && beside.a < 128 && beside.r == 0);
        QCOMPARE(pixelAt(image, 0, 0).a, 0);
        texts["floor"] = "matte";
        const Image matte = Rendering().finished(test::closedCube(), texts, above);
        QVERIFY(pixelAt(matte, 29, 16).a > 64 && pixelAt(matte, 29, 16).r > 40);
        QCOMPARE(pixelAt(matte, 0, 0).a, 0);
    }

    void voxelsAreTracedAsCubes()
    {
        const Rgba8 green{30, 160, 70, 255};
        const DataPointer voxels = share(
            Voxels{IVec3(4), DVec3(100, 0, 0), 0.5, Array<VoxelCell>::of({{2, 0, 1}}), Array<Rgba8>::of({green})});
        // The cube's front is 4 away, so a unit is 8 pixels.
        const Viewpoint viewpoint{Camera{{100, 0, 5}, {100, 0, 0}, {0, 1, 0}, 90}, glm::ivec2(64, 64)};
        const Rendering::Texts texts{{"lighting", "uniform"}, {"background", "transparent"}};
        Rendering rendering;
        const Image image = std::get<Image>(rendering.run(voxels, texts, viewpoint).data);
        QCOMPARE(pixelAt(image, 43, 28), green);
        QCOMPARE(pixelAt(image, 44, 28).a, 0);
        QCOMPARE(pixelAt(image, 43, 27).a, 0);
        test::device().finish();
        rendering.run(voxels, {});
        QVERIFY(!ran(test::device().finish(), "fit BVH"));
        QCOMPARE(pixelAt(rendering.finished(Voxels{}, texts), 24, 16).a, 0);
    }

    void anEmptyMeshShowsTheBackdrop()
    {
        const Image image = Rendering().finished(Mesh{}, {{"height", "400"}, {"samples", "1"}, {"glow", "1"}});
        QCOMPARE(pixelAt(image, 0, 0), toRgba8(255.0F * backdropTop()));
        QCOMPARE(pixelAt(image, 47, 399), toRgba8(255.0F * backdropBottom()));
    }

    void badInputIsExplained()
    {
        const auto errorFor = [](const Mesh& mesh, const Rendering::Texts& texts, const Viewpoint& viewpoint) {
            return test::errorOf([&] { Rendering().finished(mesh, texts, viewpoint); });
        };
        WB_VERIFY_CONTAINS(errorFor(test::triangleMesh<Vec3>({{0, 0, 0}, {1, 2, 3}}, {}), {}, {}), "point cloud");
        WB_VERIFY_CONTAINS(errorFor(m_knot, {{"view-from", "0,0,0"}}, {}), "view-from");
        WB_VERIFY_CONTAINS(errorFor(m_knot, {}, {Camera{.position = DVec3(0)}}), "camera");
        WB_VERIFY_CONTAINS(errorFor(m_knot, {}, {.size = glm::ivec2(0, 10)}), "0 × 10");
    }
};

WB_TEST_SUITE(RaytraceTest)
#include "raytrace_test.moc"
