#include "generate/knot.h"
#include "ray_scenes.h"
#include "raytrace/optics.h"
#include "raytrace/ray.h"
#include "rendering.h"

#include <complex>
#include <format>
#include <numbers>

using namespace warpbench;
using test::meanLight;
using test::Rendering;
using test::SceneBuilder;
using test::Texts;

namespace {

using Complex = std::complex<double>;

// The amplitudes that a boundary reflects, for both polarisations, straight from Fresnel's equations.
std::array<Complex, 2> amplitudesOf(double cosine, Complex index)
{
    const Complex inside = std::sqrt(1.0 - (1 - cosine * cosine) / (index * index));
    return {(cosine - index * inside) / (cosine + index * inside),
            (index * cosine - inside) / (index * cosine + inside)};
}

double fresnel(double cosine, Complex index)
{
    const auto [across, along] = amplitudesOf(cosine, index);
    return (std::norm(across) + std::norm(along)) / 2;
}

double airy(double cosine, double index, double nanometres, double wavelength)
{
    const double path = 2 * nanometres * std::sqrt(index * index - 1 + cosine * cosine);
    const Complex delay = std::polar(1.0, 2 * std::numbers::pi * path / wavelength);
    double sum = 0;
    for (const Complex amplitude : amplitudesOf(cosine, index)) {
        sum += std::norm(amplitude * (1.0 - delay) / (1.0 - amplitude * amplitude * delay));
    }
    return sum / 2;
}

// A narrow view of the origin, at this cosine from the y axis.
Viewpoint lookingDownAt(double cosine)
{
    return {Camera{{30 * std::sqrt(1 - cosine * cosine), 30 * cosine, 0}, DVec3(0), {0, 0, 1}, 0.01}};
}

Texts with(Texts texts, const Texts& more)
{
    texts.insert(more.begin(), more.end());
    return texts;
}

const Texts furnace{{"lighting", "uniform"}, {"background", "1"}, {"bounces", "64"}, {"samples", "64"}};
// Its top is at y = 0, and it is 2 thick.
const Texts slab{{"shape", "box"}, {"size", "200,2,200"}, {"position", "0,-1,0"}};

glm::dvec4 lightFrom(const SceneBuilder& builder, const Texts& texts, double cosine)
{
    return meanLight(Rendering().finished(builder.scene(), with(texts, furnace), lookingDownAt(cosine)));
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWhiteMaterialVanishesInAFurnace()
    {
        const std::vector<Texts> materials = {{{"material", "clay"}},
                                              {{"material", "clay"}, {"opacity", "0.5"}},
                                              {{"material", "plastic"}, {"roughness", "0"}},
                                              {{"material", "plastic"}, {"roughness", "0.6"}},
                                              {{"material", "plastic"}, {"metallic", "0.5"}},
                                              {{"material", "metal"}, {"roughness", "0"}},
                                              {{"material", "metal"}, {"roughness", "0.5"}},
                                              {{"material", "metal"}, {"roughness", "1"}},
                                              {{"material", "glass"}},
                                              {{"material", "glass"}, {"roughness", "0.4"}},
                                              {{"material", "glass"}, {"index", "1.4,1.5,1.6"}},
                                              {{"material", "soap-bubble"}},
                                              {{"material", "lamp"}, {"glow", "1"}}};
        const Viewpoint close{Camera{.position = {1, 2, 6}, .fieldOfView = 12}};
        for (const Texts& material : materials) {
            const Texts white = with(material, {{"color", "1"}});
            for (const SceneBuilder& builder :
                 {SceneBuilder().shape(white),
                  SceneBuilder().object(knot({96, 12}), with(white, {{"scale", "0.3"}}))}) {
                for (const char* background : {"1", "transparent"}) {
                    const Image image =
                        Rendering().finished(builder.scene(), with({{"background", background}}, furnace), close);
                    DVec3 sum(0);
                    for (const Vec4& light : image.linear.host()) {
                        sum += Vec3(light) * light.a + (1 - light.a);
                    }
                    const DVec3 mean = sum / static_cast<double>(image.linear.size());
                    // Alpha has no colour, so it can only keep the sum of the channels.
                    const double gap = background == std::string("1") ? raytrace::largestOf(glm::abs(mean - 1.0))
                                                                      : raytrace::meanOf(mean) - 1;
                    QVERIFY2(std::abs(gap) < 0.01, std::format("material {} is off by {} on {}",
                                                               &material - materials.data(), gap, background)
                                                       .c_str());
                }
            }
        }
    }

    void reflectanceFollowsFresnelsEquations()
    {
        for (const Complex index :
             {Complex(1.5), Complex(1 / 1.5), Complex(2.42), Complex(0.18, 3.42), Complex(1.37, 1.77)}) {
            for (int step = 1; step <= 50; ++step) {
                const float cosine = static_cast<float>(step) / 50;
                WB_VERIFY_NEAR(
                    raytrace::reflectanceOf(cosine, static_cast<float>(index.real()), static_cast<float>(index.imag())),
                    fresnel(cosine, index), 2e-5);
            }
        }
    }

    void glassAndGoldMirrorTheirFresnelShare()
    {
        for (const double cosine : {1.0, 0.5, 0.2}) {
            const SceneBuilder glass = SceneBuilder().shape(with({{"material", "glass"}, {"index", "1.7"}}, slab));
            WB_VERIFY_NEAR(lightFrom(glass, {{"transmission-bounces", "0"}}, cosine).g, fresnel(cosine, 1.7), 0.002);
            const SceneBuilder gold = SceneBuilder().shape(with({{"material", "gold"}, {"roughness", "0"}}, slab));
            const glm::dvec4 mirrored = lightFrom(gold, {}, cosine);
            WB_VERIFY_NEAR(mirrored.r, fresnel(cosine, {0.18, 3.42}), 0.002);
            WB_VERIFY_NEAR(mirrored.b, fresnel(cosine, {1.37, 1.77}), 0.002);
        }
    }

    void glassAbsorbsAlongItsRefractedPath()
    {
        const double cosine = 0.6;
        const double length = 2 / std::sqrt(1 - (1 - cosine * cosine) / (1.5 * 1.5));
        const double passed = std::pow(1 - fresnel(cosine, 1.5), 2);
        const SceneBuilder tinted =
            SceneBuilder().shape(with({{"material", "glass"}, {"absorption", "0,0.2,0.7"}}, slab));
        const glm::dvec4 light = lightFrom(tinted, {{"reflection-bounces", "0"}}, cosine);
        WB_VERIFY_NEAR(light.r, passed, 0.003);
        WB_VERIFY_NEAR(light.g, passed * std::exp(-0.2 * length), 0.003);
        WB_VERIFY_NEAR(light.b, passed * std::exp(-0.7 * length), 0.003);
        const SceneBuilder dim = SceneBuilder().shape(with({{"material", "glass"}, {"extinction", "2e-8"}}, slab));
        WB_VERIFY_NEAR(lightFrom(dim, {{"reflection-bounces", "0"}}, cosine).g,
                       passed * std::exp(-4 * std::numbers::pi * 2e-8 / 545e-9 * length), 0.003);
    }

    // Water reaches from y = -1 to -4, overlapping the glass above it by 1.
    void theBodyOfHigherPriorityFillsAnOverlap()
    {
        const double passed = (1 - fresnel(1, 1.5)) * (1 - fresnel(1, 1.33 / 1.5)) * (1 - fresnel(1, 1.33));
        for (const auto& [priority, inWater] : {std::pair{"0", 2}, {"2", 3}}) {
            SceneBuilder builder;
            builder.shape(with({{"material", "glass"}, {"priority", "1"}}, slab))
                .shape({{"shape", "box"},
                        {"size", "100,3,100"},
                        {"position", "0,-2.5,0"},
                        {"material", "glass"},
                        {"index", "1.33"},
                        {"absorption", "0.2"},
                        {"priority", priority}});
            WB_VERIFY_NEAR(lightFrom(builder, {{"reflection-bounces", "0"}}, 1).r, passed * std::exp(-0.2 * inWater),
                           0.003);
        }
    }

    void aThinFilmFollowsAirysFormula()
    {
        for (const float nanometres : {0.0F, 100.0F, 380.0F, 900.0F}) {
            for (const float cosine : {1.0F, 0.6F, 0.1F}) {
                WB_VERIFY_NEAR(raytrace::ThinFilm(cosine, 1.33F, nanometres).reflectanceAt(545),
                               airy(cosine, 1.33, nanometres, 545), 2e-5);
                SceneBuilder film;
                film.shape({{"shape", "plane"},
                            {"material", "soap-bubble"},
                            {"film-variation", "0"},
                            {"film-thickness", std::format("{}", nanometres)}});
                double expected = 0;
                for (const double wavelength : {593, 615, 637}) {
                    expected += airy(cosine, 1.33, nanometres, wavelength) / 3;
                }
                WB_VERIFY_NEAR(lightFrom(film, {{"transmission-bounces", "0"}}, cosine).r, expected, 0.002);
            }
        }
    }

    // Aiming at a light and bouncing into it must add up to what bouncing alone finds under an even dome.
    void glossyHighlightsAgreeWithTheFurnace()
    {
        for (const char* roughness : {"0.1", "0.4", "0.9"}) {
            SceneBuilder builder;
            builder.shape({{"shape", "plane"},
                           {"material", "plastic"},
                           {"color", "0.7"},
                           {"metallic", "0.5"},
                           {"roughness", roughness}});
            Rendering underPanorama;
            underPanorama.environment = share(Image{8, 4, Array(std::vector(32, Rgba8{255, 255, 255, 255}))});
            WB_VERIFY_NEAR(meanLight(underPanorama.finished(builder.scene(), furnace, lookingDownAt(0.5))).r,
                           lightFrom(builder, {}, 0.5).r, 0.004);
        }
    }

    void eachKindOfBounceHasItsOwnLimit()
    {
        const SceneBuilder plastic =
            SceneBuilder().shape(with({{"material", "plastic"}, {"color", "1"}, {"roughness", "0"}}, slab));
        WB_VERIFY_NEAR(lightFrom(plastic, {{"diffuse-bounces", "0"}}, 1).r, 0.04, 0.001);
        WB_VERIFY_NEAR(lightFrom(plastic, {{"reflection-bounces", "0"}}, 1).r, 0.96, 0.001);
        QCOMPARE(lightFrom(plastic, {{"bounces", "0"}}, 1).r, 0.0);
        const SceneBuilder glass = SceneBuilder().shape(with({{"material", "glass"}}, slab));
        QCOMPARE(lightFrom(glass, {{"reflection-bounces", "0"}, {"transmission-bounces", "1"}}, 1).r, 0.0);
        WB_VERIFY_NEAR(lightFrom(glass, {{"reflection-bounces", "0"}, {"transmission-bounces", "2"}}, 1).r, 0.96 * 0.96,
                       0.002);
    }

    void aFilmBeforeABlackBackgroundShowsOnlyItsReflection()
    {
        const SceneBuilder film =
            SceneBuilder().shape({{"shape", "plane"}, {"material", "soap-bubble"}, {"film-variation", "0"}});
        const DVec3 reflected = raytrace::filmReflectanceOf(1, Vec3(1.33F), 400);
        QVERIFY(glm::distance(DVec3(lightFrom(film, {{"background", "0"}}, 1)), reflected) < 0.002);
    }

    void glassLetsATransparentBackgroundThrough()
    {
        const SceneBuilder glass = SceneBuilder().shape(with({{"material", "glass"}}, slab));
        WB_VERIFY_NEAR(lightFrom(glass, {{"background", "transparent"}, {"lighting", "none"}}, 1).a, 1 - 0.96 * 0.96,
                       0.003);
    }

    void mapsTurnTheNormalAndScaleTheMetal()
    {
        Mesh mesh = test::triangleMesh<Vec3>({{-9, 0, 9}, {9, 0, 9}, {0, 0, -9}}, {{0, 1, 2}});
        mesh.cornerUvs = Array<Vec2>::of({{0, 0}, {1, 0}, {0.5, 1}});
        const auto oneColor = [](Rgba8 color) { return Image{1, 1, Array<Rgba8>::of({color})}; };
        mesh.materials = {{.color = Vec3(1), .normalMap = oneColor({128 + 36, 128 + 54, 128 + 108, 255})}};
        const Vec3 normal = Rendering().finished(mesh, {}, lookingDownAt(1)).normalAndDepth.host().front();
        QVERIFY(glm::distance(normal, Vec3(2, 6, -3) / 7.0F) < 1e-5F);

        mesh.materials = {
            {.color = Vec3(1), .roughness = 1, .metallic = 1, .finish = Finish::Glossy, .roughnessMap = oneColor({})}};
        const Texts mirrorOnly = with({{"diffuse-bounces", "0"}}, furnace);
        WB_VERIFY_NEAR(meanLight(Rendering().finished(mesh, mirrorOnly, lookingDownAt(1))).r, 0.04, 0.001);
    }

    void aTexturesAlphaCutsHoles()
    {
        // A black sheet two units above a white one, and a sun that shines straight down through it.
        const auto sheetAt = [](float height) {
            return test::triangleMesh<Vec3>({{-9, height, 9}, {9, height, 9}, {0, height, -9}}, {{0, 1, 2}});
        };
        Mesh ground = sheetAt(-2);
        ground.materials = {{.color = Vec3(1)}};
        const auto seenThrough = [&](uint8_t alpha) {
            Mesh leaf = sheetAt(0);
            leaf.cornerUvs = Array<Vec2>::of({{0, 0}, {1, 0}, {0.5, 1}});
            leaf.materials = {{.color = Vec3(0), .opacityMap = {1, 1, Array<Rgba8>::of({{0, 0, 0, alpha}})}}};
            SceneBuilder builder;
            builder.object(ground).object(leaf).light({{"from", "0,1,0"}, {"angle", "0"}});
            return Rendering().finished(builder.scene(), {{"samples", "64"}}, lookingDownAt(1));
        };
        // Light passes the sheet twice.
        for (const uint8_t alpha : {0, 102, 255}) {
            WB_VERIFY_NEAR(meanLight(seenThrough(alpha)).r, std::pow(1 - alpha / 255.0, 2), 0.01);
        }
        const Image hole = seenThrough(0);
        const Image solid = seenThrough(255);
        QVERIFY(hole.albedo.at(0) == Vec4(1) && solid.albedo.at(0) == Vec4(0, 0, 0, 1));
        WB_VERIFY_NEAR(hole.normalAndDepth.at(0).w - solid.normalAndDepth.at(0).w, 2, 1e-4);
    }

    void presetsKeepAMeshsColoursWhereTheyCan()
    {
        const Mesh mesh = knot({16, 4});
        QVERIFY(withMaterial(mesh, {.preset = MaterialPreset::Glass}).colors == mesh.colors);
        QVERIFY(withMaterial(mesh, {.preset = MaterialPreset::Gold}).colors.empty());
        QVERIFY(withMaterial(mesh, {.color = DVec3(1, 0, 0)}).colors.empty());
        Mesh parts = mesh;
        parts.materials = {{.name = "frame", .roughness = 0.9F}, {.name = "pane", .color = {0, 0, 1}}};
        const Mesh glazed = withMaterial(parts, {.preset = MaterialPreset::Glass, .part = "pane"});
        QVERIFY(glazed.materials[0].finish == Finish::Diffuse && glazed.materials[0].roughness == 0.9F);
        QVERIFY(glazed.materials[1].finish == Finish::Refractive && glazed.materials[1].color == Vec3(0, 0, 1));
    }
};

WB_TEST_SUITE(MaterialsTest)
#include "materials_test.moc"
