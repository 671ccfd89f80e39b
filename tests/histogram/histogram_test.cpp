#include "core/tabulate.h"
#include "histogram/histogram.h"
#include "support/cells.h"
#include "support/suite.h"
#include "support/tables.h"

#include <random>

namespace warpbench {
namespace {

using Counts = std::vector<double>;

Counts countsOf(const Histogram& histogram)
{
    return test::cellsOf(histogram.counts);
}

Counts countsOf(const Table& table, const HistogramSettings& settings)
{
    return countsOf(histogram(test::device(), table, settings));
}

// By searching a list of the edges.
Counts searchedCounts(const Table& table, const HistogramSettings& settings, const Histogram& shape)
{
    std::vector<std::vector<double>> edges;
    for (const DVec2& range : shape.ranges) {
        edges.emplace_back();
        for (int bin = 0; bin < settings.bins; ++bin) {
            edges.back().push_back(bin * ((range.y - range.x) / settings.bins) + range.x);
        }
    }
    Counts counts(shape.counts.rows);
    const bool clamp = settings.outliers == Outliers::Clamp;
    for (size_t column = 0; column < table.columns.size(); ++column) {
        const size_t rangeIndex = edges.size() == 1 ? 0 : column;
        const ColumnView cells = table.columns[column].hostView();
        for (size_t row = 0; row < table.rows(); ++row) {
            const double value = cells[row];
            auto slot = std::ranges::upper_bound(edges[rangeIndex], value) - edges[rangeIndex].begin() - 1;
            if (std::isnan(value)) {
                slot = settings.bins + 2;
            } else if (slot < 0) {
                slot = clamp ? 0 : settings.bins;
            } else if (value > shape.ranges[rangeIndex].y && !clamp) {
                slot = settings.bins + 1;
            }
            const size_t series = std::array{column, row, size_t{0}}[static_cast<int>(settings.by)];
            ++counts[series * shape.slotCount() + slot];
        }
    }
    return counts;
}

// Random values, edges and their neighbours, and values that are not finite.
template <class Real>
Array<Real> awkwardValues(size_t count, const BinEdges& edges, std::mt19937& random)
{
    constexpr Real infinity = std::numeric_limits<Real>::infinity();
    std::uniform_real_distribution<double> anywhere(edges.low - edges.width, edges.high + edges.width);
    std::vector<Real> values(count);
    for (Real& value : values) {
        const auto edge = static_cast<Real>(edges[static_cast<int>(random() % (edges.bins + 1))]);
        const std::array choices = {
            edge,      std::nextafter(edge, infinity),        std::nextafter(edge, -infinity), infinity,
            -infinity, std::numeric_limits<Real>::quiet_NaN()};
        const size_t choice = random() % 12;
        value = choice < choices.size() ? choices[choice] : static_cast<Real>(anywhere(random));
    }
    return Array(std::move(values));
}

class HistogramTest : public QObject {
    Q_OBJECT

private slots:
    void specificationExample()
    {
        const Table table = test::matrix(Array<int>::of({5, 1, 4, 4, 4, 2, 4, 3, 5, 1, 1, 5}), 6);
        QCOMPARE(countsOf(table, {.by = HistogramBy::Row, .bins = 10}),
                 (Counts{1, 0, 1, 0, 0, 0, 0, 3, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 1, 0, 2, 0, 0, 0}));
    }

    void countsRecordedFromNumPy()
    {
        std::vector<double> hundredths(101);
        for (size_t index = 0; index < hundredths.size(); ++index) {
            hundredths[index] = static_cast<double>(index) / 100;
        }
        QCOMPARE(countsOf(test::matrix(Array(hundredths), 1), {.bins = 10, .min = 0.1, .max = 0.8}),
                 (Counts{7, 8, 7, 6, 8, 6, 8, 6, 8, 7, 10, 20, 0}));
    }

    void everyShapeEqualsASearchOverTheEdges()
    {
        struct Shape {
            size_t rows;
            size_t columns;
            int bins;
            DVec2 range;
        };
        std::mt19937 random(3);
        for (const Shape& shape : std::initializer_list<Shape>{{1, 1, 1, {0, 1}},
                                                               {70001, 1, 256, {-4, 4}},
                                                               {1, 30011, 10, {0.1, 0.7}},
                                                               {5003, 17, 33, {1e6, 1e6 + 1}},
                                                               {67, 1031, 100, {-1e-35, 1e-35}},
                                                               {41, 3, 20000, {-3e20, 7e20}},
                                                               {23, 9, 70000, {-4, 4}},
                                                               {2, 3, 700000, {0.3, 9}},
                                                               {1500, 600, 7, {-1, 2}},
                                                               {3, 9001, 300, {5, 6}},
                                                               {999, 5, 64, {1, 1 + 1e-15}}}) {
            const BinEdges edges(shape.range, shape.bins);
            const size_t cells = shape.rows * shape.columns;
            for (const Table& table : {test::matrix(awkwardValues<float>(cells, edges, random), shape.columns),
                                       test::matrix(awkwardValues<double>(cells, edges, random), shape.columns)}) {
                for (const HistogramBy by : {HistogramBy::Column, HistogramBy::Row, HistogramBy::All}) {
                    for (const HistogramSettings& settings : std::initializer_list<HistogramSettings>{
                             {.by = by, .bins = shape.bins},
                             {by, "", shape.bins, edges.low, edges.high, Outliers::Apart},
                             {by, "", shape.bins, edges.low, edges.high, Outliers::Clamp}}) {
                        const Histogram result = histogram(test::device(), table, settings);
                        QVERIFY(countsOf(result) == searchedCounts(table, settings, result));
                    }
                }
            }
        }
    }

    void edgesAndNeighboursRecordedFromNumPy()
    {
        const auto counts = []<class Real>(Real /*zero*/, double low, double high) {
            const BinEdges edges({low, high}, 7);
            std::vector<Real> values;
            for (int index = 0; index <= 7; ++index) {
                const auto edge = static_cast<Real>(edges[index]);
                values.insert(values.end(),
                              {edge, std::nextafter(edge, Real{1e30F}), std::nextafter(edge, Real{-1e30F})});
            }
            Counts found = countsOf(test::matrix(Array(values), 1), {.bins = 7, .min = low, .max = high});
            found.resize(7);
            return found;
        };
        QCOMPARE(counts(0.0F, 1e6, 1e6 + 1), (Counts{4, 2, 3, 4, 3, 2, 4}));
        QCOMPARE(counts(0.0F, -1e-35, 1e-35), (Counts{3, 3, 3, 2, 3, 3, 3}));
        QCOMPARE(counts(0.0F, 0.1, 0.7), (Counts{3, 3, 3, 3, 4, 3, 3}));
        QCOMPARE(counts(0.0, 1e6, 1e6 + 1), (Counts{3, 3, 3, 3, 3, 3, 4}));
        QCOMPARE(counts(0.0, 0.1, 0.7), (Counts{3, 3, 3, 3, 3, 3, 4}));
    }

    void everyLayoutAndTypeEqualsASearchOverTheEdges()
    {
        std::mt19937 random(5);
        constexpr size_t rows = 4099;
        constexpr size_t width = 130;
        const Table matrix = test::matrix(awkwardValues<float>(rows * width, BinEdges({-3, 3}, 12), random), width);
        Table byColumns = matrix;
        for (Column& column : byColumns.columns) {
            column.offset *= rows;
            column.stride = sizeof(float);
        }
        const Table some{{matrix.columns.begin() + 1, matrix.columns.begin() + 8}};
        // The odd column lies between those that a first look at a wide table samples.
        Table almost = matrix;
        almost.columns[1].shift = 1;
        Table mixed;
        for (int type = 0; type <= static_cast<int>(ScalarType::Float64); ++type) {
            visitScalar(static_cast<ScalarType>(type), [&](auto zero) {
                std::vector<decltype(zero)> values(rows);
                std::ranges::generate(values, [&] { return static_cast<int>(random() % 9) - 4; });
                mixed.columns.push_back(Column::of(std::to_string(type), Array(values)));
            });
        }
        std::vector<uint8_t> missing(rows);
        missing[7] = 1;
        mixed.columns[4].missing = Array(missing);
        for (const Table& table : {byColumns, some, almost, mixed}) {
            for (const HistogramBy by : {HistogramBy::Column, HistogramBy::Row, HistogramBy::All}) {
                for (const HistogramSettings& settings :
                     {HistogramSettings{.by = by, .bins = 12}, HistogramSettings{by, "", 12, -3, 3}}) {
                    const Histogram result = histogram(test::device(), table, settings);
                    QVERIFY(countsOf(result) == searchedCounts(table, settings, result));
                }
            }
        }
    }

    void countsPassTwoToThe32()
    {
        Column repeated = Column::of("one", Array<float>::of({0.25F}));
        repeated.rows = (size_t{1} << 32) + 5;
        repeated.stride = 0;
        QCOMPARE(countsOf({{repeated}}, {.bins = 2, .min = 0, .max = 1}), (Counts{4294967301, 0, 0, 0, 0}));
    }

    void automaticRanges()
    {
        const double nan = std::nan("");
        const Table table = test::matrix(Array<double>::of({1, 7, nan, -HUGE_VAL, 7, nan, 3, 7, nan}), 3);
        const auto ranges = [&table](const HistogramSettings& settings) {
            return histogram(test::device(), table, settings).ranges;
        };
        QCOMPARE(ranges({}), (std::vector<DVec2>{{1, 3}, {6.5, 7.5}, {0, 1}}));
        QCOMPARE(ranges({.by = HistogramBy::Row}), (std::vector<DVec2>{{1, 7}}));
        QCOMPARE(ranges({.min = 5}), (std::vector<DVec2>{{5, 6}, {5, 7}, {5, 6}}));
    }

    void reportHasARowForEachBinAndTally()
    {
        Column ages = Column::of("age, years", Array<int64_t>::of({1, 2, 9, 4}));
        ages.missing = Array<uint8_t>::of({0, 0, 0, 1});
        const Table table{{Column::ofText("name", {"a", "b", "c", "d"}), ages}};
        const Table report = reportOf(histogram(test::device(), table, {.columns = "age, years", .bins = 2, .max = 3}));
        QStringList lines;
        for (size_t row = 0; row < report.rows(); ++row) {
            lines.emplace_back();
            for (const Column& column : report.columns) {
                lines.back() += QString::fromStdString(column.text(row) + "|");
            }
        }
        QCOMPARE(lines, (QStringList{"age, years|0|1|2|1|", "age, years|1|2|3|1|", "age, years|below||1|0|",
                                     "age, years|above|3||1|", "age, years|missing|||1|"}));
    }

    void emptyTablesCountNothing()
    {
        const Table table = test::matrix(Array<float>(), 2);
        QCOMPARE(countsOf(table, {.bins = 1}), Counts(8));
        QCOMPARE(countsOf(table, {.by = HistogramBy::Row}), Counts());
    }

    void wrongSettingsAreNamed()
    {
        const Table table{{Column::ofText("name", {"a"}), Column::of("mass", Array<float>::of({1}))}};
        const auto fault = [&table](const HistogramSettings& settings) {
            return test::errorOf([&] { histogram(test::device(), table, settings); });
        };
        WB_VERIFY_CONTAINS(fault({.columns = "mas"}), "did you mean 'mass'");
        WB_VERIFY_CONTAINS(fault({.columns = "mass,name"}), "'name' holds text");
        QCOMPARE(fault({.min = 2, .max = 1}), "min (2) is above max (1)");
        WB_VERIFY_CONTAINS(fault({.min = -1e308, .max = 1e308}), "too wide");
    }
};

WB_TEST_SUITE(HistogramTest)

} // namespace
} // namespace warpbench

#include "histogram_test.moc"
