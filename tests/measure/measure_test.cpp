#include "generate/knot.h"
#include "measure/measure.h"
#include "support/meshes.h"
#include "support/suite.h"

#include <random>

namespace warpbench {
namespace {

template <class Real>
double sumOf(std::vector<Real> values)
{
    return totalsOf(test::device(), std::array{Column::of("v", Array(std::move(values)))}).front().sum;
}

ShapeMeasurements shapeOf(const Data& data)
{
    return measure(test::device(), data).shape.value_or(ShapeMeasurements{});
}

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void specificationExample()
    {
        std::vector<Vec3> points;
        for (int step = 0; step < 40; ++step) {
            const double t = step / 40.0;
            for (const DVec2& unit : {DVec2(t, 0), DVec2(1, t), DVec2(1 - t, 1), DVec2(0, 1 - t)}) {
                points.emplace_back(DVec2(0.25, 0.65) + 0.0625 * unit, 0);
            }
        }
        const ShapeMeasurements shape = shapeOf(test::pointCloud(points));
        QCOMPARE(shape.points, uint64_t{160});
        WB_VERIFY_NEAR(glm::distance(shape.centroid, DVec3(0.28125, 0.68125, 0)), 0, 1e-7);
        QVERIFY(glm::length(shape.residualSum) < 1e-6);
    }

    // 128-bit integers hold these sums exactly. Narrow ranges are added in batches, and wide ones value by value.
    void floatSumsEqualIntegerArithmeticForAnyLaunch()
    {
        std::mt19937_64 random(5);
        for (const int exponents : {1, 26, 27, 28, 80}) {
            std::vector<float> values;
            __int128_t exact = 0;
            for (int index = 0; index < 300'007; ++index) {
                const int64_t digits =
                    index % 97 == 0 ? 0 : (random() % 9 == 0 ? -1 : 1) * static_cast<int64_t>(0xFFFFFF - random() % 8);
                const int exponent = random() % 8 == 0 ? 0 : exponents - 1;
                values.push_back(std::ldexp(static_cast<float>(digits), exponent));
                exact += digits * (__int128_t{1} << exponent);
            }
            // Taking the leading part away again leaves the last bits to be seen.
            while (exact > 1 << 20 || exact < -(1 << 20)) {
                values.push_back(-static_cast<float>(exact));
                exact += static_cast<__int128_t>(values.back());
            }
            for (const std::optional<unsigned> size :
                 {std::optional(32U), std::optional(1024U), std::optional<unsigned>()}) {
                test::device().setBlockSize(size);
                QVERIFY(sumOf(values) == static_cast<double>(exact));
            }
        }
    }

    void aSpreadOfOneLastBitHasItsVarianceAndResidual()
    {
        const Array values = Array<double>::of({1e16, 1e16 + 2});
        const Measurements result = measure(test::device(), Table{{Column::of("x", values), Column::of("y", values)}});
        QCOMPARE(result.columns.front().variance, 1);
        QCOMPARE(result.shape.value_or(ShapeMeasurements{}).residualSum.x, 2);
        const Table huge{{Column::of("v", Array<double>::of({1e308, 1.5e308}))}};
        QCOMPARE(measure(test::device(), huge).columns.front().mean, 1.25e308);
    }

    void aVarianceThatOverflowsIsInfinite()
    {
        std::vector<double> values(100);
        values.front() = std::numeric_limits<double>::lowest(); // as rasters mark a gap
        const Table table{{Column::of("v", Array(std::move(values)))}};
        QVERIFY(measure(test::device(), table).columns.front().variance == HUGE_VAL);
    }

    void tetrahedronHasItsAreaAndVolumeAnywhere()
    {
        Mesh mesh = test::pointCloud<Vec3>({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
        mesh.triangles = Array<Triangle>::of({{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}});
        for (const Mesh& placed : {mesh, test::inDoubles(mesh, DVec3(1e9))}) {
            const ShapeMeasurements shape = shapeOf(placed);
            WB_VERIFY_NEAR(shape.surfaceArea, 1.5 + std::sqrt(3.0) / 2, 1e-15);
            WB_VERIFY_NEAR(shape.volume, 1.0 / 6, 1e-15);
            QCOMPARE(shape.bounds, placed.bounds());
        }
    }

    void voxelsAreMeasuredAsCubes()
    {
        const Voxels pair{.dimensions = {4, 4, 4},
                          .origin = DVec3(10),
                          .voxelSize = 0.5,
                          .cells = Array<VoxelCell>::of({{1, 0, 0}, {2, 0, 0}}),
                          .colors = Array<Rgba8>::of({{}, {}})};
        const ShapeMeasurements shape = shapeOf(pair);
        QCOMPARE(shape.bounds, (Box{{10.5, 10, 10}, {11.5, 10.5, 10.5}}));
        QCOMPARE(shape.surfaceArea, 10 * 0.25);
        QCOMPARE(shape.volume, 2 * 0.125);
    }

    void sumsAreExact()
    {
        QVERIFY(sumOf<double>({1e308, 1e308, 1e150, 1, 1e-150, -1e308, -1e150, -1, -1e308}) == 1e-150);
        QVERIFY(sumOf<double>({-1, -0x1p-53, -0x1p-1074}) == -1 - 0x1p-52);
        QVERIFY(sumOf<double>({1, 0x1p-53}) == 1);
        QVERIFY(sumOf<double>({0x1p-1074, 0x1p-1074}) == 0x1p-1073);

        // Pairs that cancel, of every size, hide a million thirds.
        std::mt19937 random(7);
        std::vector<float> values(1 << 20, 1.0F / 3);
        for (int pair = 0; pair < 100000; ++pair) {
            const float value = std::ldexp(static_cast<float>(random()), static_cast<int>(random() % 200) - 120);
            values.insert(values.end(), {value, -value});
        }
        std::ranges::shuffle(values, random);
        QVERIFY(sumOf(values) == 0x1p20 * (1.0F / 3));
    }

    void columnsSkipWhatIsNotFinite()
    {
        const double nan = std::nan("");
        const Table table{{Column::of("far", Array<double>::of({1e9 + 1, nan, 1e9 + 3, HUGE_VAL, 1e9 + 5})),
                           Column::ofText("label", {"a", "b", "c", "d", "e"}),
                           Column::of("tenth", Array<double>::of({0.1, 0.1, 0.1, nan, nan})),
                           Column::of("none", Array(std::vector(5, nan)))}};
        const Measurements result = measure(test::device(), table);
        QVERIFY(!result.shape);
        QCOMPARE(result.columns.size(), size_t{3});
        const ColumnSummary& far = result.columns[0];
        QVERIFY(far.count == 3 && far.minimum == 1e9 + 1 && far.maximum == 1e9 + 5 && far.mean == 1e9 + 3);
        QVERIFY(far.variance == 8.0 / 3);
        QVERIFY(result.columns[1].mean == 0.1 && result.columns[1].variance == 0);
        QVERIFY(result.columns[2].count == 0 && std::isnan(result.columns[2].mean));
    }

    void tableOfCoordinatesIsPoints()
    {
        const Table table{{Column::of("x", Array<int>::of({0, 2})), Column::of("y", Array<int>::of({1, 5}))}};
        QCOMPARE(shapeOf(table).centroid, DVec3(1, 3, 0));
    }

    void bitsDoNotDependOnTheBackEnd()
    {
        const Mesh mesh = knot({1024, 32});
        Measurements expected;
        test::onOneCpuThread([&](Device& cpu) { expected = measure(cpu, mesh); });
        const Measurements result = measure(test::device(), mesh);
        const ShapeMeasurements shape = shapeOf(mesh);
        const ShapeMeasurements expectedShape = expected.shape.value_or(ShapeMeasurements{});
        WB_VERIFY_NEAR(shape.surfaceArea, 96.2193, 1e-4);
        QVERIFY(shape.surfaceArea == expectedShape.surfaceArea && shape.volume == expectedShape.volume);
        QVERIFY(shape.centroid == expectedShape.centroid && shape.residualSum == expectedShape.residualSum);
        for (size_t column = 0; column < result.columns.size(); ++column) {
            QVERIFY(result.columns[column].variance == expected.columns[column].variance);
        }
    }
};

WB_TEST_SUITE(MeasureTest)

} // namespace
} // namespace warpbench

#include "measure_test.moc"
