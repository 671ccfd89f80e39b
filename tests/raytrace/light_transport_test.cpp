#include "generate/knot.h"
#include "ray_scenes.h"
#include "raytrace/image_difference.h"
#include "raytrace/lighting.h"
#include "rendering.h"

#include <format>
#include <numbers>

using namespace warpbench;
using test::meanLight;
using test::Rendering;
using test::SceneBuilder;
using test::Texts;

namespace {

Mesh painted(Mesh mesh, float level, float emission = 0)
{
    mesh.colors = {};
    mesh.materials = {{.color = Vec3(level), .emission = Vec3(emission)}};
    return mesh;
}

// Its sRGB level reflects half the light.
constexpr float halfGrey = 0.735357F;

// A white floor at y = 0, and at y = 1 a black 2 × 2 lamp of two unequal pairs of triangles.
Mesh lampOverFloor(float emission)
{
    Mesh mesh = test::triangleMesh<Vec3>(
        {{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}, {-1, 1, -1}, {1, 1, -1}, {1, 1, 1}, {-1, 1, 1}, {0.7, 1, 0.4}},
        {{0, 1, 2}, {3, 4, 7}, {4, 5, 7}, {5, 6, 7}, {6, 3, 7}});
    mesh.materials = {{.name = "floor", .color = Vec3(1)},
                      {.name = "lamp", .color = Vec3(0), .emission = Vec3(emission)}};
    mesh.faceMaterials = Array<uint32_t>::of({0, 1, 1, 1, 1});
    return mesh;
}

SceneBuilder whiteGround()
{
    return SceneBuilder().shape({{"shape", "plane"}, {"size", "20,0,20"}, {"material", "clay"}, {"color", "1"}});
}

// The form factor from a point to that lamp, centred above it.
const double lampFormFactor = 4 / std::numbers::pi * std::sqrt(0.5) * std::atan(std::sqrt(0.5));
const Viewpoint underLamp{Camera{.position = {0, 0.5, 0.2}, .fieldOfView = 0.1}};

} // namespace

class LightTransportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWhiteMeshVanishesInAFurnace()
    {
        const Image image = Rendering().finished(painted(knot({96, 8}), 1),
                                                 {{"lighting", "uniform"}, {"bounces", "64"}, {"background", "1,1,1"}});
        WB_VERIFY_NEAR(meanLight(image).r, 1, 1e-4);
    }

    // Radiance inside is emission × (1 + albedo + albedo² + ...), which tests roulette and both ways to find a light.
    void aGlowingRoomSumsItsBounces()
    {
        const Mesh room = painted(test::closedCube(), halfGrey, 1);
        const Viewpoint inside{Camera{.position = {0.2, 0.1, 0.5}, .fieldOfView = 100}};
        for (const int bounces : {0, 1, 2, 30}) {
            // The studio outside takes half the light samples, and must not leak in.
            const Image image =
                Rendering().finished(room, {{"bounces", std::to_string(bounces)}, {"brightness", "1e6"}}, inside);
            WB_VERIFY_NEAR(meanLight(image).g, 2 - std::pow(0.5, bounces), 0.01);
        }
    }

    void aLampGivesItsAnalyticIrradiance()
    {
        const Image image = Rendering().finished(lampOverFloor(3), {{"lighting", "none"}}, underLamp);
        WB_VERIFY_NEAR(meanLight(image).r, 3 * lampFormFactor, 0.004);
        const Image shaded = Rendering().finished(lampOverFloor(0), {{"lighting", "uniform"}}, underLamp);
        WB_VERIFY_NEAR(meanLight(shaded).r, 1 - lampFormFactor, 0.004);
    }

    void glowLightsOneMaterialInItsOwnColour()
    {
        Mesh mesh = lampOverFloor(0);
        mesh.materials[1].color = {1, halfGrey, 0};
        Texts texts{{"lighting", "none"}, {"bounces", "1"}, {"glow", "2"}, {"part", "lamp"}};
        const glm::dvec4 light = meanLight(Rendering().finished(mesh, texts, underLamp));
        WB_VERIFY_NEAR(light.r, 2 * lampFormFactor, 0.004);
        WB_VERIFY_NEAR(light.g, lampFormFactor, 0.004);
        QCOMPARE(light.b, 0.0);
        texts["part"] = "lump";
        WB_VERIFY_CONTAINS(test::errorOf([&] { Rendering().finished(mesh, texts); }), "did you mean 'lamp'");
    }

    void oneSidedLampsLightOnlyWhatTheyFace()
    {
        Mesh mesh = lampOverFloor(1);
        const Texts texts{{"lighting", "none"}, {"glow-side", "front"}};
        WB_VERIFY_NEAR(meanLight(Rendering().finished(mesh, texts, underLamp)).r, lampFormFactor, 0.004);
        mesh = test::transformed(mesh, glm::dmat3(-1, 0, 0, 0, 1, 0, 0, 0, 1), 1, DVec3(0));
        QCOMPARE(meanLight(Rendering().finished(mesh, texts, underLamp)).r, 0.0);
    }

    // Alone in the studio, a white sheet reflects the dome's mean and each softbox's disc by its cosine.
    void softboxesGiveTheirAnalyticIrradiance()
    {
        const Mesh sheet = painted(test::triangleSoup({{-9, -9, 0}, {9, -9, 0}, {0, 9, 0}}), 1);
        const Viewpoint headOn{Camera{}};
        const raytrace::Rig studio = raytrace::rigFor({}, raytrace::stageFor({}, {}, headOn), {}, false);
        double expected = 0.5 * (studio.dome.zenith.g + studio.dome.nadir.g);
        for (const raytrace::Light& softbox : studio.lights) {
            expected += softbox.power.g * softbox.size * (2 - softbox.size) * std::max(0.0F, softbox.place.z);
        }
        WB_VERIFY_NEAR(meanLight(Rendering().finished(sheet, {}, headOn)).g, expected, 0.002);
    }

    void aPointLightFallsOffWithTheSquareOfItsDistance()
    {
        for (const auto& [x, y] : {std::pair{0.0, 1.0}, {0.0, 2.0}, {3.0, 4.0}}) {
            SceneBuilder builder = whiteGround();
            builder.light({{"light", "point"}, {"position", std::format("{},{},0", x, y)}, {"distance", "1"}});
            const double expected = y / std::pow(x * x + y * y, 1.5);
            WB_VERIFY_NEAR(meanLight(Rendering().finished(builder.scene(), {}, underLamp)).r, expected,
                           1e-3 * expected);
        }
    }

    void aDirectionalLightFollowsTheCosine()
    {
        for (const char* angle : {"0", "0.5", "40"}) {
            SceneBuilder builder = whiteGround();
            builder.light({{"from", "3,4,0"}, {"angle", angle}, {"strength", "2"}, {"color", "1,0,0"}});
            const glm::dvec4 light = meanLight(Rendering().finished(builder.scene(), {}, underLamp));
            WB_VERIFY_NEAR(light.r, 2 * 0.8, 0.004);
            QCOMPARE(light.g, 0.0);
        }
    }

    void glowingShapesGiveTheirAnalyticIrradiance()
    {
        SceneBuilder ball = whiteGround();
        ball.shape({{"position", "0,2,0"}, {"radius", "0.5"}, {"material", "lamp"}, {"glow", "8"}});
        WB_VERIFY_NEAR(meanLight(Rendering().finished(ball.scene(), {}, underLamp)).r, 8 * 0.25 / 4, 0.002);
        SceneBuilder panel = whiteGround();
        panel.shape({{"shape", "plane"}, {"position", "0,1,0"}, {"material", "lamp"}, {"glow", "1"}});
        WB_VERIFY_NEAR(meanLight(Rendering().finished(panel.scene(), {}, underLamp)).r, lampFormFactor, 0.004);
    }

    void lightPassesWhatIsSeeThrough()
    {
        for (const char* angle : {"0", "60"}) {
            SceneBuilder builder = whiteGround();
            const Texts veil{{"material", "clay"}, {"color", "0"}, {"opacity", "0.25"}, {"translate", "0,3,0"}};
            builder
                .object(test::transformed(test::closedCube(), glm::dmat3(50, 0, 0, 0, 1, 0, 0, 0, 50), 1, DVec3(0)),
                        veil)
                .shape({{"radius", "1.5"}, {"material", "clay"}, {"color", "0"}, {"opacity", "0.5"}})
                .light({{"from", "0,1,0"}, {"angle", angle}});
            WB_VERIFY_NEAR(meanLight(Rendering().finished(builder.scene(), {}, underLamp)).r, 0.75 * 0.75 * 0.5, 0.003);
        }
    }

    // A small, bright sun is what bouncing rays would miss.
    void anEnvironmentGivesItsIrradiance()
    {
        constexpr int width = 256;
        constexpr int height = 128;
        constexpr int sunRow = 30;
        std::vector light(size_t{width} * height, Vec4(0.25, 0.25, 0.25, 1));
        light[sunRow * width + 3 * width / 4].r += 5000;
        Rendering rendering;
        rendering.environment = share(Image{width, height, Array(std::vector(light.size(), Rgba8{})), Array(light)});
        const double angle = std::numbers::pi * (sunRow + 0.5) / height;
        const double sun = 5000 * 2 * std::numbers::pi / (width * height) * std::sin(angle) * std::cos(angle);
        const glm::dvec4 lit = meanLight(rendering.finished(whiteGround().scene(), {{"brightness", "2"}}, underLamp));
        WB_VERIFY_NEAR(lit.r, 2 * (0.25 + sun), 0.01);
        WB_VERIFY_NEAR(lit.g, 2 * 0.25, 0.005);

        // Three quarters of the way across is +x, and turning by 90° takes that to −z.
        const auto seenTowards = [&](const DVec3& level, const char* turn) {
            const Camera camera{DVec3(0), level * std::sin(angle) + DVec3(0, std::cos(angle), 0), {0, 1, 0}, 10};
            return meanLight(rendering.finished(Mesh{}, {{"background", "environment"}, {"environment-turn", turn}},
                                                {camera}))
                .r;
        };
        QVERIFY(seenTowards({1, 0, 0}, "0") > 20 && seenTowards({0, 0, -1}, "90") > 20);
        WB_VERIFY_NEAR(seenTowards({-1, 0, 0}, "0"), 0.25, 1e-5);
    }

    // A convex mesh cannot shade itself, so any pixel below the furnace's level is acne.
    void noAcneAtAnyScaleOrOffset()
    {
        const glm::dmat3 needle = test::obliqueTurn() * glm::dmat3(1, 0, 0, 0, 0.002, 0, 0, 0, 0.002);
        for (const glm::dmat3& shape : {test::obliqueTurn(), needle}) {
            for (const double scale : {1e-20, 0.01, 1.0, 1e4, 1e20}) {
                for (const double offset : {0.0, 3.0, 1e7}) {
                    const Mesh mesh =
                        test::transformed(painted(test::closedCube(), 1), shape, scale, DVec3(offset * scale));
                    const Image image = Rendering().finished(
                        mesh, {{"lighting", "uniform"}, {"bounces", "1"}, {"background", "1,1,1"}, {"samples", "8"}});
                    WB_VERIFY_NEAR(meanLight(image).r, 1, 1e-6);
                }
            }
        }
    }

    void shapesHaveNoAcneOrLeaksAtAnyScaleOrOffset()
    {
        for (const char* form : {"sphere", "box", "plane"}) {
            for (const double scale : {1e-9, 0.01, 1e4}) {
                for (const double offset : {0.0, 3 * scale, 1e7 * scale}) {
                    SceneBuilder builder;
                    builder.shape({{"shape", form},
                                   {"radius", std::format("{}", scale)},
                                   {"size", std::format("{0},{0},{0}", scale)},
                                   {"position", std::format("{0},{0},{0}", offset)},
                                   {"rotate", "10,20,30"},
                                   {"material", "clay"},
                                   {"color", "1"}});
                    const Texts furnace{
                        {"lighting", "uniform"}, {"bounces", "1"}, {"background", "1"}, {"samples", "8"}};
                    WB_VERIFY_NEAR(meanLight(Rendering().finished(builder.scene(), furnace)).r, 1, 1e-6);
                    const Viewpoint inside{Camera{DVec3(offset) + 0.1 * scale, DVec3(offset), {0, 1, 0}, 120}};
                    QVERIFY(form == std::string("plane") ||
                            meanLight(Rendering().finished(builder.scene(), {}, inside)) == glm::dvec4(0, 0, 0, 1));
                }
            }
        }
    }

    void scaleAndOffsetLeaveThePictureAlone()
    {
        const Mesh mesh = knot({96, 8});
        const Texts texts{{"floor", "shadows"}};
        const Image expected = Rendering().finished(mesh, texts);
        for (const auto& [scale, offset] : {std::pair{1e-15, 0.0}, {0.01, 5e6}, {1e4, 0.0}, {1e15, -1e18}}) {
            const Mesh moved = test::transformed(mesh, glm::dmat3(1), scale, DVec3(offset));
            const ImageDifference gap = compareImages(Rendering().finished(moved, texts), expected);
            QVERIFY(gap.difference <= gap.tolerance);
        }
    }

    void noLightLeaksIntoAClosedRoom()
    {
        for (const double offset : {0.0, 3e4}) {
            Mesh room = test::transformed(painted(test::closedCube(), 1), test::obliqueTurn(), 1, DVec3(offset));
            // As a file of floats gives it: far from zero, with no origin.
            room.setPositions(
                Array(std::vector<Vec3>(room.precisePositions.host().begin(), room.precisePositions.host().end())));
            const Viewpoint inside{Camera{.position = DVec3(offset) + 0.3, .focus = DVec3(offset), .fieldOfView = 120}};
            const glm::dvec4 light = meanLight(Rendering().finished(room, {{"samples", "256"}}, inside));
            WB_VERIFY_NEAR(light.r + light.g + light.b, 0, 0);
            WB_VERIFY_NEAR(light.a, 1, 0);
        }
    }

    void smoothNormalsTurnTheShading()
    {
        Mesh mesh = lampOverFloor(1);
        const Texts texts{{"lighting", "none"}};
        // Tilted by less than would put any of the lamp behind it, the irradiance falls with the cosine.
        const Vec3 tilted(0.6, 0.8, 0);
        mesh.normals = Array(std::vector(mesh.positions.size(), tilted));
        WB_VERIFY_NEAR(meanLight(Rendering().finished(mesh, texts, underLamp)).r, 0.8 * lampFormFactor, 0.005);
        mesh.cornerNormals = Array(std::vector(3 * mesh.triangles.size(), Vec3(0, -1, 0)));
        WB_VERIFY_NEAR(meanLight(Rendering().finished(mesh, texts, underLamp)).r, lampFormFactor, 0.005);
    }
};

WB_TEST_SUITE(LightTransportTest)
#include "light_transport_test.moc"
