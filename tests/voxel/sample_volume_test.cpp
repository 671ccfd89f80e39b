#include "generate/color_field.h"
#include "generate/knot.h"
#include "support/suite.h"
#include "voxel/sample_volume.h"
#include "voxel/shapes.h"

namespace warpbench {
namespace {

using namespace test;

// The definition, point by point.
std::vector<std::pair<uint32_t, DVec3>> pointsFilling(const Mesh& mesh, double spacing)
{
    std::vector<std::pair<uint32_t, DVec3>> points;
    uint32_t triangle = 0;
    for (const auto& [a, b, c] : trianglesOf(mesh)) {
        const double rows = std::max(1.0, std::ceil(glm::distance(a, b) / spacing));
        const double columns = std::max(1.0, std::ceil(glm::distance(a, c) / spacing));
        for (int i = 0; i <= rows; ++i) {
            for (int j = 0; i * columns + j * rows <= rows * columns; ++j) {
                points.emplace_back(triangle, a + i / rows * (b - a) + j / columns * (c - a));
            }
        }
        ++triangle;
    }
    return points;
}

// Linear, so that interpolation gives it back.
Rgba8 ramp(const DVec3& at)
{
    return toRgba8(DVec3(12 * at.x, 10 * at.y + at.z, 200 - 11 * at.z));
}

Mesh cloudAt(const std::vector<Vec3>& points)
{
    Mesh cloud;
    cloud.setPositions(Array(points));
    return cloud;
}

// Small, thin, collapsed and far ones about the cube [0, 15]³.
Mesh assortedTriangles()
{
    return meshOfTriangles({{DVec3(1, 2, 3), {14, 2.5, 3}, {2, 13, 9}},
                            {DVec3(40), DVec3(41), {40, 41, 40}},
                            {DVec3(50), DVec3(51), {50, 51, 50}},
                            {DVec3(5), DVec3(5), DVec3(5)},
                            {DVec3(-3.01, 7, 7), {19, 8, 7.5}, {-3.01, 7.03, 7}},
                            {DVec3(7, 7, 7), {7.01, 7, 7}, {8, 21.1, 9}},
                            {DVec3(9, 1, 1), {9.5, 1, 1}, {9, 1.5, 1}}});
}

class SampleVolumeTest : public QObject {
    Q_OBJECT

    const Volume m_ramp = colorVolume({colorBrick(IVec3(0), IVec3(16), ramp)});

private slots:
    void pointsComeInOrderAndThoseOutsideAreCounted()
    {
        for (const double spacing : {3.1, 0.37, 0.0213}) {
            const Samples samples = sampleVolume(device(), assortedTriangles(), m_ramp, {.spacing = spacing});
            const auto positions = samples.points.positions.host();
            size_t next = 0;
            uint64_t outside = 0;
            Box bounds;
            for (const auto& [triangle, point] : pointsFilling(assortedTriangles(), spacing)) {
                if (glm::clamp(point, 0.0, 15.0) != point) {
                    ++outside;
                    continue;
                }
                QVERIFY(next < positions.size() && glm::distance(DVec3(positions[next]), point) < 1e-5);
                QVERIFY(samples.triangles.host()[next] == triangle);
                QVERIFY(largestDifference(samples.points.colors.host()[next], ramp(point)) <= 1);
                bounds.grow(positions[next++]);
            }
            QCOMPARE(positions.size(), next);
            QCOMPARE(samples.outside, outside);
            QCOMPARE(samples.points.bounds(), bounds);
        }
    }

    void aMeshThatJustFitsLosesNoPoint()
    {
        const Mesh box = meshOfTriangles(boxTriangles(DVec3(0), DVec3(15)));
        const Samples samples = sampleVolume(device(), box, m_ramp, {.interpolation = Interpolation::Nearest});
        QCOMPARE(samples.outside, uint64_t{0});
        QCOMPARE(samples.triangles.size(), pointsFilling(box, 1).size());
        const Rgba8* color = samples.points.colors.host().data();
        for (const Vec3& point : samples.points.positions.host()) {
            QVERIFY(*color++ == ramp(glm::floor(point + 0.5F)));
        }
    }

    void bricksReadLikeOneGrid()
    {
        // Of unequal sizes, out of order, and two of them sharing a layer.
        const Volume bricks =
            colorVolume({colorBrick({5, 0, 0}, {11, 7, 16}, ramp), colorBrick({0, 0, 0}, {5, 16, 16}, ramp),
                         colorBrick({5, 7, 0}, {11, 9, 9}, ramp), colorBrick({5, 7, 8}, {11, 9, 8}, ramp)});
        for (const Interpolation interpolation : {Interpolation::Linear, Interpolation::Nearest}) {
            const Samples whole = sampleVolume(device(), assortedTriangles(), m_ramp, {0.11, interpolation});
            const Samples pieced = sampleVolume(device(), assortedTriangles(), bricks, {0.11, interpolation});
            QVERIFY(sameBits(pieced.points.positions, whole.points.positions));
            QVERIFY(
                std::ranges::equal(pieced.points.colors.host(), whole.points.colors.host(),
                                   [](Rgba8 first, Rgba8 second) { return largestDifference(first, second) <= 1; }));
        }
    }

    void fortyEightBricksHaveNoSeams()
    {
        const auto colorOfBrick = [](const IVec3& brick) { return toRgba8(64 * brick); };
        Volume volume = colorVolume({});
        std::vector<Vec3> seams;
        for (int index = 0; index < 48; ++index) {
            const IVec3 brick(index % 4, index / 4 % 4, index / 16);
            const Rgba8 color = colorOfBrick(brick);
            const Array values(std::vector(size_t{128} * 128 * 128, glm::u8vec3(color.r, color.g, color.b)));
            volume.bricks.push_back({IVec3(128), 128 * brick, values.bytes()});
            for (const Vec3& offset :
                 {Vec3(0), {-0.25F, 9, 9}, {9, -0.75F, 9}, {9, 9, -0.5F}, {-0.25F, -0.5F, -0.75F}}) {
                seams.push_back(glm::max(Vec3(128 * brick) + offset, 0.0F));
            }
        }
        const Samples linear = sampleVolume(device(), cloudAt(seams), volume, {});
        const Samples nearest =
            sampleVolume(device(), cloudAt(seams), volume, {.interpolation = Interpolation::Nearest});
        QCOMPARE(linear.triangles.size(), seams.size());
        for (size_t index = 0; index < seams.size(); ++index) {
            const Vec3 below = glm::floor(seams[index]);
            const Vec3 blend =
                glm::mix(glm::floor(below / 128.0F), glm::floor((below + 1.0F) / 128.0F), seams[index] - below);
            QVERIFY(linear.points.colors.host()[index] == toRgba8(64.0F * blend));
            QVERIFY(nearest.points.colors.host()[index] == colorOfBrick(IVec3(seams[index] + 0.5F) / 128));
        }
    }

    void aGapBetweenBricksIsOutside()
    {
        const Volume apart = colorVolume({colorBrick(IVec3(0), IVec3(4), ramp), colorBrick({6, 0, 0}, IVec3(4), ramp)});
        const Mesh cloud = cloudAt({{3, 1, 1}, {3.2F, 1, 1}, {4.5F, 1, 1}, {5.9F, 1, 1}, {6, 3, 3}});
        const Samples samples = sampleVolume(device(), cloud, apart, {});
        QVERIFY(sameBits(samples.triangles, Array<uint32_t>::of({0, 4})));
        QCOMPARE(samples.outside, uint64_t{3});
    }

    void scalarsAreBlendedAndThenMapped()
    {
        // Its x runs along y, far from zero.
        const Volume volume{.type = ScalarType::Int16,
                            .spacing = {2, 1, 1},
                            .direction = {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}},
                            .bricks = {{{2, 1, 1}, {7e6, 0, 0}, Array<int16_t>::of({-1000, 3000}).bytes()}},
                            .valueRange = {-1000, 3000}};
        Mesh cloud;
        cloud.setPositions(Array<DVec3>::of({{7e6, 0, 0}, {7e6, 0.5, 0}, {7e6, 2, 0}, {7e6 + 0.1, 1, 0}}));
        const Samples samples = sampleVolume(device(), cloud, volume, {});
        QVERIFY(sameBits(samples.points.colors, Array<Rgba8>::of({colorMap(0), colorMap(0.25F), colorMap(1)})));
    }

    void theStepCanColorTheMeshItself()
    {
        const Mesh mesh = assortedTriangles();
        std::any memory;
        const Viewpoint viewpoint;
        StepContext context{device(), {share(mesh), share(m_ramp)}, viewpoint, memory};
        const Mesh colored = std::get<Mesh>(sampleVolumeStep().run(context, {{"result", "mesh"}}).data);
        QVERIFY(colored.triangles == mesh.triangles);
        QVERIFY(colored.colors.host()[1] == ramp({14, 2.5, 3}));
        QVERIFY(colored.colors.host()[3] == toRgba8(255.0F * plainSurfaceColor()));
    }

    void everyBackEndGivesTheSameBits()
    {
        const Mesh mesh = knot({200, 16});
        for (const double size : {5.0, 8.0}) {
            const Volume volume = colorField({.resolution = 24, .size = size});
            const Samples samples = sampleVolume(device(), mesh, volume, {.spacing = 0.03});
            onOneCpuThread([&](Device& cpu) {
                const Samples expected = sampleVolume(cpu, mesh, volume, {.spacing = 0.03});
                QVERIFY(sameBits(samples.points.positions, expected.points.positions));
                QVERIFY(sameBits(samples.points.colors, expected.points.colors));
                QVERIFY(sameBits(samples.triangles, expected.triangles));
                QVERIFY(sameBits(samples.points.boundsCell, expected.points.boundsCell));
            });
        }
    }

    void aSpacingThatIsTooFineIsRefused()
    {
        const auto sample = [&] { sampleVolume(device(), assortedTriangles(), m_ramp, {.spacing = 1e-7}); };
        WB_VERIFY_CONTAINS(errorOf(sample), "spacing: 1e-07 gives more than");
    }
};

WB_TEST_SUITE(SampleVolumeTest)

} // namespace
} // namespace warpbench

#include "sample_volume_test.moc"
