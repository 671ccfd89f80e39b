#include "deform/deformer.h"
#include "device/parallel.h"
#include "generate/knot.h"
#include "ray_scenes.h"
#include "raytrace/film.h"
#include "raytrace/image_difference.h"
#include "rendering.h"

#include <thread>

using namespace warpbench;
using test::pixelAt;
using test::Rendering;
using test::SceneBuilder;
using test::Texts;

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
    const Mesh m_cube = test::closedCube();

private Q_SLOTS:
    void aViewIsRefinedFromOneSampleToAll()
    {
        Rendering rendering;
        const DataPointer input = share(m_knot);
        const Texts texts{{"samples", "37"}, {"denoise", "on"}};
        const Viewpoint view{.size = glm::ivec2(48, 32)};
        StepResult result = rendering.run(input, texts, view);
        const Image first = std::get<Image>(result.data);
        QCOMPARE(first.samples, 1);
        QCOMPARE(first.pixels.bytes().isOnDevice(), test::device().isCuda());
        QVERIFY(first.linear.empty());
        while (result.completion < 1) {
            const double earlier = result.completion;
            result = rendering.run(input, texts, view, true);
            QVERIFY(result.completion > earlier);
        }
        QVERIFY(result.completion == 1);
        QCOMPARE(std::get<Image>(result.data).samples, 37);
        // An export takes all its samples at once, and gets the same picture.
        QVERIFY(test::sameBits(std::get<Image>(result.data).linear, Rendering().finished(m_knot, texts).linear));
        QVERIFY(test::sameBits(first.pixels, std::get<Image>(rendering.run(input, texts, view).data).pixels));
    }

    void aSeedRepeatsHoweverPassesAreSplit()
    {
        const auto sumsAfter = [&](const std::vector<uint32_t>& passes, uint32_t seed) {
            raytrace::Scene scene;
            scene.update(test::device(), {{{withMaterial(m_knot, {.glow = 0.2})}}}, nullptr,
                         {.width = 45, .height = 31, .seed = seed, .floor = Floor::Shadows}, {});
            auto film = raytrace::Film::blank(test::device(), {45, 31});
            for (const uint32_t samples : passes) {
                expose(test::device(), scene, samples, film);
            }
            return film.light;
        };
        QVERIFY(test::sameBits(sumsAfter({12}, 5), sumsAfter({1, 7, 1, 3}, 5)));
        QVERIFY(!test::sameBits(sumsAfter({12}, 5), sumsAfter({12}, 6)));
    }

    void aLargePictureReportsItsTilesAndCanBeStoppedAndResumed()
    {
        const DataPointer input = share(m_knot);
        const Texts texts{{"width", "7680"}, {"height", "300"}, {"samples", "1"}, {"bounces", "1"}};
        const Viewpoint view{.size = glm::ivec2(7680, 300)};
        Rendering rendering;
        std::stop_source stop;
        std::vector<double> reports;
        rendering.progress = {[&](double fraction) {
                                  reports.push_back(fraction);
                                  stop.request_stop();
                              },
                              stop.get_token()};
        test::onOneCpuThread([&](Device&) { QVERIFY_THROWS_EXCEPTION(Cancelled, rendering.run(input, texts, view)); });
        QVERIFY(reports.size() == 1 && reports.front() > 0 && reports.front() < 0.5);
        rendering.progress = {};
        QVERIFY(test::sameBits(std::get<Image>(rendering.run(input, texts, view, true).data).linear,
                               Rendering().finished(m_knot, texts).linear));
    }

    void aPictureLeavesLaterArithmeticAsItWas()
    {
        // On a new thread, a scene with no triangles makes Embree the first user of oneTBB.
        const Data scene = SceneBuilder().shape({}).scene();
        volatile float tiny = std::numeric_limits<float>::denorm_min();
        std::jthread([&] {
            Rendering(*openDevice(DeviceChoice::Cpu)).finished(scene);
            parallelFor(1, 1, [&tiny](size_t /*begin*/, size_t /*end*/) { tiny = 2 * tiny; });
        }).join();
        QVERIFY(tiny == 2 * std::numeric_limits<float>::denorm_min());
    }

    void theDenoiserBringsFewSamplesCloseToMany()
    {
        Texts texts{
            {"width", "96"}, {"height", "64"}, {"floor", "shadows"}, {"background", "transparent"}, {"samples", "512"}};
        const Image converged = Rendering().finished(m_knot, texts);
        texts["samples"] = "4";
        const Image noisy = Rendering().finished(m_knot, texts);
        texts["denoise"] = "on";
        const Image cleaned = Rendering().finished(m_knot, texts);
        QVERIFY(compareImages(cleaned, converged).difference < 0.8 * compareImages(noisy, converged).difference);
        QCOMPARE(pixelAt(cleaned, 0, 0), Rgba8{});
        const Image opaque =
            Rendering().finished(test::closedCube(), {{"denoise", "on"}, {"background", "transparent"}});
        QVERIFY(pixelAt(opaque, 24, 16).a == 255 && pixelAt(opaque, 2, 16) == Rgba8{});
    }

    void aSubjectInAWidePictureIsDenoisedWhereItLies()
    {
        Texts texts{{"width", "640"}, {"height", "48"}, {"samples", "256"}};
        const Image converged = Rendering().finished(m_knot, texts);
        texts["samples"] = "2";
        const Image noisy = Rendering().finished(m_knot, texts);
        texts["denoise"] = "on";
        const Image cleaned = Rendering().finished(m_knot, texts);
        QVERIFY(compareImages(cleaned, converged).difference < 0.9 * compareImages(noisy, converged).difference);
        QCOMPARE(pixelAt(cleaned, 0, 0), pixelAt(noisy, 0, 0));
        QVERIFY(test::sameBits(Rendering().finished(Mesh{}, {{"denoise", "on"}}).pixels,
                               Rendering().finished(Mesh{}).pixels));
    }

    void theBackEndsAgreeOnEveryKindOfThing()
    {
        SceneBuilder builder;
        builder.object(m_knot, {{"material", "glass"}, {"index", "1.45,1.5,1.55"}, {"absorption", "0.1,0.2,0.4"}})
            .object(test::closedCube(), {{"material", "soap-bubble"}, {"translate", "0,4,0"}})
            .shape({{"position", "5,0,0"}, {"material", "gold"}})
            .shape({{"shape", "box"}, {"position", "-5,0,0"}, {"rotate", "0,30,0"}, {"material", "plastic"}})
            .shape({{"position", "0,0,4"}, {"radius", "0.3"}, {"material", "lamp"}})
            .light({{"light", "point"}});
        const Texts texts{{"lighting", "studio"}, {"floor", "shadows"}, {"aperture", "0.01"}, {"samples", "256"}};
        const Image image = Rendering().finished(builder.scene(), texts);
        test::onOneCpuThread(
            [&](Device& cpu) { QVERIFY(agree(image, Rendering(cpu).finished(builder.scene(), texts))); });
        // Other seeds take other paths to the same picture.
        const auto distanceAt = [&](const char* samples) {
            Texts other = texts;
            other["samples"] = samples;
            other["seed"] = "1";
            return compareImages(Rendering().finished(builder.scene(), other), image).difference;
        };
        QVERIFY(distanceAt("256") < 0.6 * distanceAt("8"));
    }

    void objectsKeepTheirPlacesAndMaterials()
    {
        Mesh colored = unitSquare();
        colored.colors = Array(std::vector(4, Rgba8{10, 60, 180, 255}));
        SceneBuilder builder;
        builder.object(colored, {{"material", "clay"}, {"translate", "-2,0,0"}})
            .object(colored, {{"material", "clay"}, {"color", "0.8,0,0"}, {"scale", "2"}, {"pivot", "origin"}})
            .shape({{"shape", "plane"},
                    {"size", "1,0,1"},
                    {"rotate", "90,0,0"},
                    {"position", "0,-2,0"},
                    {"material", "clay"},
                    {"color", "0,0.8,0"}});
        const Viewpoint viewpoint{Camera{{0, 0, 4}, DVec3(0), {0, 1, 0}, 90}, glm::ivec2(64, 64)};
        const Image image =
            Rendering().finished(builder.scene(), {{"lighting", "uniform"}, {"background", "transparent"}}, viewpoint);
        QCOMPARE(pixelAt(image, 20, 28), (Rgba8{10, 60, 180, 255}));
        QCOMPARE(pixelAt(image, 47, 16), (Rgba8{204, 0, 0, 255}));
        QCOMPARE(pixelAt(image, 35, 51), (Rgba8{0, 204, 0, 255}));
        QVERIFY(pixelAt(image, 48, 16).a == 0 && pixelAt(image, 36, 51).a == 0 && pixelAt(image, 24, 28).a == 0);
    }

    void depthNormalAndAlbedoComeWithThePicture()
    {
        SceneBuilder builder;
        builder.shape({{"radius", "300"}, {"color", "1,0,0"}});
        const Viewpoint viewpoint{Camera{.position = {0, 0, 1000}, .fieldOfView = 60}, glm::ivec2(101, 101)};
        const Image image = Rendering().finished(builder.scene(), {}, viewpoint);
        const size_t middle = 50 * 101 + 50;
        WB_VERIFY_NEAR(image.normalAndDepth.host()[middle].w, 700, 0.05);
        WB_VERIFY_NEAR(image.normalAndDepth.host()[middle].z, 1, 1e-4);
        QCOMPARE(image.albedo.host()[middle], Vec4(1, 0, 0, 1));
        QVERIFY(image.normalAndDepth.host()[middle + 20].x > 0.5F && std::isinf(image.normalAndDepth.host()[0].w));

        const auto shown = [&](const char* output, int column) {
            return pixelAt(Rendering().finished(builder.scene(), {{"show", output}}, viewpoint), column, 50);
        };
        QCOMPARE(shown("albedo", 50), (Rgba8{255, 0, 0, 255}));
        QVERIFY(shown("normal", 50).b == 255 && shown("normal", 70).r > 192);
        QVERIFY(shown("depth", 50).r == 255 && shown("depth", 75).r < 200 && shown("depth", 0).r == 0);
    }

    // An edge 4 away, through a lens of radius 0.2 that is focused at 2, is blurred by 0.2 to each side: 1.6 pixels.
    void whatIsOutOfFocusIsBlurred()
    {
        const Viewpoint viewpoint{Camera{{0, 0, 4}, DVec3(0), {0, 1, 0}, 90}, glm::ivec2(64, 64)};
        const Mesh wall = test::transformed(unitSquare(), glm::dmat3(1), 3, DVec3(0));
        Texts texts{{"background", "transparent"}, {"aperture", "0.1"}, {"samples", "256"}, {"bounces", "0"}};
        const Image sharp = Rendering().finished(wall, texts, viewpoint);
        QVERIFY(pixelAt(sharp, 31, 20).a == 0 && pixelAt(sharp, 32, 20).a == 255);
        texts["focus-distance"] = "2";
        const Image blurred = Rendering().finished(wall, texts, viewpoint);
        QVERIFY(pixelAt(blurred, 29, 20).a == 0 && pixelAt(blurred, 30, 20).a > 5 && pixelAt(blurred, 34, 20).a == 255);
        WB_VERIFY_NEAR(pixelAt(blurred, 31, 20).a + pixelAt(blurred, 32, 20).a, 255, 8);
    }

    void agreesWithOneCpuThread()
    {
        // The second is more than the GPU traces in one wave.
        for (const Texts& texts : {Texts{{"floor", "shadows"}, {"glow", "0.3"}},
                                   Texts{{"width", "16384"}, {"height", "130"}, {"samples", "1"}, {"bounces", "1"}}}) {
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
        const auto sceneAt = [&](double angle) {
            return SceneBuilder().object(twist(test::device(), m_knot, {.angle = angle})).object(m_cube).scene();
        };
        const auto built = [](const std::vector<KernelTime>& times) {
            return ran(times, "cluster triangles") || ran(times, "build BVH");
        };
        Rendering rendering;
        const Data still = sceneAt(10);
        test::device().finish();
        rendering.finished(still);
        QVERIFY(built(test::device().finish()));
        rendering.finished(still, {{"exposure", "1"}}, {Camera{.position = {9, 2, 9}}});
        std::vector<KernelTime> times = test::device().finish();
        QVERIFY(!ran(times, "fit BVH") && !built(times));
        rendering.finished(sceneAt(20));
        test::device().finish();
        const Image refitted = rendering.finished(sceneAt(30));
        times = test::device().finish();
        QVERIFY(ran(times, "fit BVH") && !built(times));
        QVERIFY(agree(refitted, Rendering().finished(sceneAt(30))));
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
        const Texts texts{{"lighting", "uniform"}, {"view-from", "0,0,1"}};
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
        Texts texts{{"background", "transparent"}, {"lighting", "uniform"}, {"samples", "64"}};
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
        const Texts texts{{"lighting", "uniform"}, {"background", "transparent"}, {"material", "clay"}};
        Rendering rendering;
        const Image image = std::get<Image>(rendering.run(voxels, texts, viewpoint).data);
        QCOMPARE(pixelAt(image, 43, 28), green);
        QCOMPARE(pixelAt(image, 44, 28).a, 0);
        QCOMPARE(pixelAt(image, 43, 27).a, 0);
        test::device().finish();
        rendering.run(voxels, {});
        QVERIFY(!ran(test::device().finish(), "place meshes"));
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
        const auto errorFor = [](const Mesh& mesh, const Texts& texts, const Viewpoint& viewpoint) {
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
