#include "generate/knot.h"
#include "project/compare.h"
#include "support/suite.h"
#include "support/tables.h"
#include "voxel/voxelize.h"

namespace warpbench {
namespace {

using Verdict = Comparison::Verdict;

template <class T, class Change>
Array<T> changed(const Array<T>& array, const Change& change)
{
    std::vector<T> elements(array.host().begin(), array.host().end());
    change(elements);
    return Array(std::move(elements));
}

template <class T>
DataPointer listOf(std::initializer_list<T> values)
{
    return share(Table{{Column::of("v", Array<T>::of(values))}});
}

WorstElement worstOf(const Comparison& comparison)
{
    return comparison.worst.value_or(WorstElement{});
}

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void onePlantedErrorIsFoundAndShown()
    {
        const Mesh mesh = knot({64, 8});
        Mesh wrong = mesh;
        wrong.positions = changed(mesh.positions, [](auto& points) {
            points[77].y = std::bit_cast<float>(std::bit_cast<uint32_t>(points[77].y) + 3);
        });
        const Comparison result = compareData(mesh, wrong);
        QCOMPARE(result.verdict, Verdict::Different);
        QCOMPARE(result.differing, uint64_t{1});
        QCOMPARE(result.ulps, 3);
        QCOMPARE(result.absolute, std::abs(double{wrong.positions.at(77).y} - mesh.positions.at(77).y));
        QCOMPARE(result.relative, result.absolute / std::abs(mesh.positions.at(77).y));
        QCOMPARE(worstOf(result).column, "y");
        QCOMPARE(worstOf(result).row, uint64_t{77});
        QVERIFY(worstOf(result).position == DVec3(mesh.positions.at(77)));
        const auto colors = std::get<Mesh>(*result.difference).colors.host();
        QCOMPARE(std::ranges::count(colors, colors[77]), 1);

        QCOMPARE(compareData(mesh, wrong, {.ulps = 2}).verdict, Verdict::Different);
        for (const Tolerance& tolerance : {Tolerance{.absolute = 1e-6}, {.relative = 1e-6}, {.ulps = 3}}) {
            QCOMPARE(compareData(mesh, wrong, tolerance).verdict, Verdict::WithinTolerance);
        }
    }

    void ofEqualErrorsFarApartTheFirstIsTheWorst()
    {
        const Array<float> zeros(std::vector<float>(300'000));
        const auto wrongAt = [&](const char* name, size_t row) {
            return Column::of(name, changed(zeros, [row](auto& values) { values[row] = values[row + 90'000] = 2; }));
        };
        const Comparison result = compareData(Table{{Column::of("a", zeros), Column::of("b", zeros)}},
                                              Table{{wrongAt("a", 200'000), wrongAt("b", 5)}});
        QCOMPARE(result.elements, uint64_t{600'000});
        QCOMPARE(result.differing, uint64_t{4});
        QCOMPARE(result.absolute, 2);
        QCOMPARE(worstOf(result).column, "a");
        QCOMPARE(worstOf(result).row, uint64_t{200'000});
    }

    void noToleranceExcusesNanOrAMissingRow()
    {
        const Tolerance loose{1e300, 1e300, 1e300};
        QCOMPARE(compareWithFile(listOf({1.0, 2.0}), listOf({1.0, std::nan("")}), loose).verdict, Verdict::Different);
        QCOMPARE(compareWithFile(listOf({1.0, 2.0}), listOf({1.0}), loose).verdict, Verdict::Different);
        QCOMPARE(compareWithFile(listOf({std::nan("")}), listOf({-std::nan("")})).verdict, Verdict::Identical);
    }

    void bitsThatDoublesHideAreSeen()
    {
        QCOMPARE(compareData(*listOf({0.0F}), *listOf({-0.0F})).verdict, Verdict::Different);
        QCOMPARE(compareData(*listOf({int64_t{1} << 60}), *listOf({(int64_t{1} << 60) + 1})).ulps, 1);
    }

    void aPlainArrayStandsForTheFirstColumns()
    {
        const Mesh mesh = knot({16, 4});
        const Array<float> flat(mesh.positions.bytes());
        for (const size_t width : {1, 3}) {
            const Comparison result = compareWithFile(share(mesh), share(test::matrix(flat, width)));
            QCOMPARE(result.verdict, Verdict::Identical);
            QCOMPARE(result.elements, flat.size());
            WB_VERIFY_CONTAINS(result.notes.at(0).c_str(), "only the result has r, g, b");
        }
        QCOMPARE(compareWithFile(listOf({0.1F}), listOf({0.1})).verdict, Verdict::Identical);
    }

    void aMissingVoxelIsOneDifference()
    {
        const Voxels voxels = voxelize(test::device(), knot({64, 8}), {.resolution = 24});
        Voxels other = voxels;
        const auto dropAndReverse = [](auto& elements) {
            elements.erase(elements.begin() + 5);
            std::ranges::reverse(elements);
        };
        other.cells = changed(voxels.cells, dropAndReverse);
        other.colors = changed(voxels.colors, dropAndReverse);
        const Comparison result = compareData(voxels, other, {.absolute = 1000});
        QCOMPARE(result.verdict, Verdict::Different);
        QCOMPARE(result.differing, uint64_t{1});
        QCOMPARE(worstOf(result).row, uint64_t{5});
        QCOMPARE(kindOf(*result.difference), DataKind::Voxels);
    }

    void aWrongPixelIsLocated()
    {
        const Image image{4, 3, Array(std::vector<Rgba8>(12, {9, 9, 9, 255}))};
        const Image wrong{4, 3, changed(image.pixels, [](auto& pixels) { pixels[6].g = 11; })};
        const Comparison result = compareData(image, wrong);
        QCOMPARE(result.absolute, 2);
        QVERIFY(!result.passed() && worstOf(result).pixel == glm::ivec2(2, 1));
        QVERIFY(!compareData(image, Image{3, 4, image.pixels}).passed());
    }

    void nothingComparedHasNotPassed()
    {
        QVERIFY(!ProjectComparison().passed());
        QVERIFY(!(ProjectComparison{{{"step", Comparison()}}}.passed()));
    }

    void aTracedPicturesDepthNormalAndAlbedoCount()
    {
        const auto filled = [](const Vec4& value) { return Array(std::vector(12, value)); };
        const Image image{4,
                          3,
                          Array(std::vector<Rgba8>(12, {9, 9, 9, 255})),
                          {},
                          16,
                          filled({0.5, 0.5, 0.5, 1}),
                          filled({0, 1, 0, 8})};
        const auto verdictWith = [&](Array<Vec4> Image::* guide, int channel, float value) {
            Image other = image;
            other.*guide = changed(image.*guide, [=](auto& values) { values[6][channel] = value; });
            return compareData(image, other);
        };
        const Comparison deeper = verdictWith(&Image::normalAndDepth, 3, 9);
        QCOMPARE(deeper.verdict, Comparison::Verdict::Different);
        QVERIFY(worstOf(deeper).column == "depth" && worstOf(deeper).pixel == glm::ivec2(2, 1));
        QCOMPARE(verdictWith(&Image::normalAndDepth, 3, 8.00001F).verdict, Comparison::Verdict::WithinTolerance);
        QVERIFY(!verdictWith(&Image::normalAndDepth, 1, -1).passed());
        QVERIFY(!verdictWith(&Image::albedo, 0, 0.9F).passed());
        QVERIFY(!verdictWith(&Image::albedo, 3, 0).passed());
    }
};

WB_TEST_SUITE(CompareTest)

} // namespace
} // namespace warpbench

#include "compare_test.moc"
