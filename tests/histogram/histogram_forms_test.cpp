#include "core/bin_edges.h"
#include "core/tabulate.h"
#include "histogram/columns.h"
#include "histogram/histogram.h"
#include "support/cells.h"
#include "support/suite.h"
#include "support/tables.h"

#include <numeric>
#include <random>

namespace warpbench {
namespace {

using Numbers = std::vector<double>;
using test::cellsOf;

// In NumPy: h = arange(101) / 100; w = (arange(101) % 7 - 2) / 4. The figures below are NumPy's.
Table hundredths()
{
    Numbers values;
    Numbers weights;
    for (int index = 0; index <= 100; ++index) {
        values.push_back(index / 100.0);
        weights.push_back((index % 7 - 2) / 4.0);
    }
    return {{Column::of("h", Array(values)), Column::of("w", Array(weights))}};
}

Histogram of(const Table& table, const HistogramSettings& settings)
{
    return histogram(test::device(), table, settings);
}

bool beginsNear(const Column& column, size_t first, const Numbers& expected)
{
    return std::ranges::equal(cellsOf(column.slice(first, expected.size())), expected,
                              [](double one, double other) { return std::abs(one - other) < 1e-14; });
}

class HistogramFormsTest : public QObject {
    Q_OBJECT

private slots:
    void weightsDensityAndRunningTotals()
    {
        HistogramSettings settings{.bins = 4, .min = 0.1, .max = 0.8, .weights = "w"};
        const Histogram weighted = of(hundredths(), settings);
        QCOMPARE(weighted.seriesNames, std::vector<std::string>{"h"});
        QCOMPARE(cellsOf(weighted.counts), (Numbers{18, 18, 17, 18, 10, 20, 0}));
        QVERIFY(beginsNear(weighted.values, 0, {6, 3, 5.75, 3}));
        settings.form = HistogramForm::Cumulative;
        QVERIFY(beginsNear(of(hundredths(), settings).values, 0, {6, 9, 14.75, 17.75}));
        settings.weights.clear();
        settings.form = HistogramForm::CumulativeShare;
        QVERIFY(beginsNear(of(hundredths(), settings).values, 0, {18 / 71.0, 36 / 71.0, 53 / 71.0, 1}));
        settings.form = HistogramForm::Density;
        const Histogram density = of(hundredths(), settings);
        QVERIFY(beginsNear(density.values, 0,
                           {1.448692152917505, 1.4486921529175047, 1.3682092555331997, 1.4486921529175047}));
        QCOMPARE(reportOf(density).columns.at(5).name, "density");
    }

    void sumsOfWeightsAreExact()
    {
        Numbers weights;
        for (int round = 0; round < 20000; ++round) {
            weights.insert(weights.end(), {1e200, 0.5, -1e200, std::nan("")});
        }
        std::ranges::shuffle(weights, std::mt19937(1));
        const Table table{{Column::of("v", Array(Numbers(weights.size(), 1))), Column::of("w", Array(weights))}};
        QCOMPARE(cellsOf(of(table, {.bins = 1, .weights = "w"}).values), (Numbers{10000, 0, 0, 0}));
    }

    void aRowsWeightScalesItsCounts()
    {
        const Table table = test::matrix(Array<int>::of({1, 1, 9, 3, 1, 9, 9, -2}), 4);
        QCOMPARE(cellsOf(of(table, {.by = HistogramBy::Row, .bins = 2, .weights = "3"}).values),
                 (Numbers{6, 3, 0, 0, 0, -2, -4, 0, 0, 0}));
        QCOMPARE(cellsOf(of(table, {.by = HistogramBy::All, .bins = 2, .weights = "3"}).values),
                 (Numbers{4, -1, 0, 0, 0}));
    }

    void logarithmicBins()
    {
        const Histogram result = of(
            hundredths(), {.columns = "h", .bins = 4, .spacing = Spacing::Logarithmic, .form = HistogramForm::Density});
        QCOMPARE(result.ranges.front(), DVec2(0.01, 1));
        QCOMPARE(cellsOf(result.counts), (Numbers{3, 6, 22, 69, 1, 0, 0}));
        QVERIFY(beginsNear(result.values, 0,
                           {1.3874258867227933, 0.8774851773445586, 1.0174456502633817, 1.0091079539462424}));
        QVERIFY(beginsNear(reportOf(result).column("lower"), 0, {0.01, 0.03162277660168379, 0.1, 0.31622776601683794}));
    }

    void eachLogarithmicEdgeBeginsItsBin()
    {
        constexpr int bins = 37;
        Numbers values;
        for (const double edge : listEdges({3e-7, 5e9}, bins, true)) {
            values.insert(values.end(), {std::nextafter(edge, 0.0), edge, edge});
        }
        Numbers expected(bins, 3);
        expected.back() = 5;
        expected.insert(expected.end(), {1, 0, 0});
        const HistogramSettings settings{.bins = bins, .min = 3e-7, .max = 5e9, .spacing = Spacing::Logarithmic};
        QCOMPARE(cellsOf(of(test::matrix(Array(values), 1), settings).counts), expected);
    }

    void jointHistogram()
    {
        HistogramSettings settings{.by = HistogramBy::Joint, .bins = 3, .min = 0.1, .max = 0.8, .secondMin = -0.25};
        const Histogram result = of(hundredths(), settings);
        QCOMPARE(result.joint.value_or(JointAxis()).range, DVec2(-0.25, 1));
        QVERIFY(beginsNear(result.counts, 0, {6, 6, 8}) && beginsNear(result.counts, 6, {8, 6, 7}) &&
                beginsNear(result.counts, 12, {7, 7, 6}));
        const Numbers counts = cellsOf(result.counts);
        QCOMPARE(std::accumulate(counts.begin(), counts.end(), 0.0), 101);
        QCOMPARE(test::rowOf(reportOf(result), 21), "below,below,,0.1,2,,-0.25");
        settings.form = HistogramForm::Density;
        QVERIFY(beginsNear(of(hundredths(), settings).values, 6,
                           {1.3489461358313815, 1.0117096018735359, 1.1803278688524592}));
    }

    void overviewAveragesRowsAndBins()
    {
        const Table table = test::matrix(Array<int>::of({0, 0, 0, 3, 3, 3, 2, 3, 1, 1}), 2);
        const Histogram rows = of(table, {.by = HistogramBy::Row, .bins = 4});
        const Array<double> means = overviewOf(test::device(), rows, 1, 4, {2, 2});
        QCOMPARE(cellsOf(Column::of("", means)), (Numbers{0.25, 0.75, 0.5, 0.5}));
    }

    void namesMayHoldCommas()
    {
        const Array<int> cell = Array<int>::of({1});
        const Table table{{Column::of("a", cell), Column::of("mass, kg", cell), Column::of("b", cell)}};
        const std::vector<Column> found = numericColumns(table, "b,mass, kg, a");
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[1].name, "mass, kg");
    }

    void wrongSettingsAreNamed()
    {
        Table table = hundredths();
        table.columns.push_back(Column::of("huge", Array(Numbers(101, HUGE_VAL))));
        const auto fault = [&table](const HistogramSettings& settings) {
            return test::errorOf([&] { of(table, settings); });
        };
        QCOMPARE(fault({.weights = "huge"}), "the weight 'huge' is infinite in row 0");
        QCOMPARE(fault({.min = 0, .spacing = Spacing::Logarithmic}), "min must be above 0 for log spacing, not 0");
        WB_VERIFY_CONTAINS(fault({.by = HistogramBy::Joint, .columns = "h"}), "two columns, not 1");
        WB_VERIFY_CONTAINS(fault({.by = HistogramBy::Joint, .bins = 5000}), "up to 2048 bins");
        WB_VERIFY_CONTAINS(fault({.by = HistogramBy::Joint, .secondMin = 2, .secondMax = 1}), "second-min (2)");
        WB_VERIFY_CONTAINS(fault({.by = HistogramBy::Joint, .form = HistogramForm::Cumulative}), "no cumulative");
    }
};

WB_TEST_SUITE(HistogramFormsTest)

} // namespace
} // namespace warpbench

#include "histogram_forms_test.moc"
