#include "core/bin_edges.h"
#include "support/cells.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/tables.h"
#include "window/user.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>
#include <QToolTip>

#include <vtkCommand.h>
#include <vtkRenderWindow.h>

#include <random>

namespace warpbench {
namespace {

using test::shareChanged;

// In shares of the chart, from its top left corner.
QPoint placeIn(const QWidget& chart, const QPointF& shares)
{
    return QPointF(shares.x() * chart.width(), shares.y() * chart.height()).toPoint();
}

void dragOverChart(test::User& user, const QPointF& from, const QPointF& to)
{
    auto& chart = user.find<QWidget>("histogramChart");
    QTest::mousePress(&chart, Qt::LeftButton, {}, placeIn(chart, from));
    for (const double share : {0.3, 0.6, 1.0}) {
        QTest::mouseMove(&chart, placeIn(chart, from + (to - from) * share));
        user.settle();
    }
    QTest::mouseRelease(&chart, Qt::LeftButton, {}, placeIn(chart, to));
    user.settle();
}

QString tooltipAt(test::User& user, const QPointF& shares)
{
    auto& chart = user.find<QWidget>("histogramChart");
    QHelpEvent help(QEvent::ToolTip, placeIn(chart, shares), chart.mapToGlobal(placeIn(chart, shares)));
    QCoreApplication::sendEvent(&chart, &help);
    return (help.isAccepted() ? QToolTip::text() : QString()).replace(QChar::Nbsp, ' ');
}

void openTable(test::User& user, Table table)
{
    Project project;
    project.add(Dataset{.name = "data", .data = share(std::move(table))});
    user.workspace().document.open(project, {});
    user.settle();
}

Table normalTable(size_t rows, size_t columns)
{
    std::vector<float> values(rows * columns);
    std::mt19937 random(4);
    std::normal_distribution<float> normal;
    for (size_t cell = 0; cell < values.size(); ++cell) {
        const size_t row = cell / columns;
        values[cell] = normal(random) + static_cast<float>(cell % columns % 3) +
                       4 * static_cast<float>(row) / static_cast<float>(rows);
    }
    return test::matrix(Array(std::move(values)), columns);
}

double numberOf(const test::User& user, const char* key)
{
    return std::stod(toText(user.project().step("select")->values.at(key)));
}

// What the histogram counts from the selection's lower end to its upper.
int countedWithinSelection(const test::User& user)
{
    const auto& histogram = std::get<Histogram>(*user.result("histogram"));
    const std::vector<double> edges = listEdges(histogram, 0);
    const std::vector<double> counts = test::cellsOf(histogram.counts);
    double sum = 0;
    for (int bin = 0; bin < histogram.bins; ++bin) {
        sum += edges[bin] >= numberOf(user, "min") && edges[bin + 1] <= numberOf(user, "max") ? counts[bin] : 0;
    }
    return static_cast<int>(sum);
}

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void fromATableToAColouredMeshASelectionAndAReport()
    {
        const test::TemporaryFolder scratch;
        test::User user;
        user.trigger("open", QString::fromStdString(test::sourceFolder() / "resources/examples/features.json"));
        QVERIFY(user.workspace().results.frame().errors.empty());
        const QImage example = user.picture();
        user.select("color");
        const QImage colored = user.picture();
        user.select("attach");
        QVERIFY(shareChanged(colored, user.picture()) > 0.05);
        const auto side = static_cast<int>(90 * user.window().devicePixelRatio());
        const QRect corner(colored.width() - side, colored.height() - side, side, side);
        QVERIFY2(shareChanged(colored.copy(corner), user.picture().copy(corner)) > 0.05,
                 "the colour bar comes and goes");

        QTRY_VERIFY(tooltipAt(user, {0.5, 0.5}).contains("≤ curvature"));
        dragOverChart(user, {0.6, 0.5}, {0.3, 0.5});
        const int counted = countedWithinSelection(user);
        QVERIFY(counted > 50 && counted < 1500);
        QTRY_COMPARE(user.find<QLabel>("tableStatus").text(),
                     QString("%L1 of %L2 rows selected").arg(counted).arg(1536));
        QCOMPARE(user.project().view.shown, "select");
        QVERIFY(shareChanged(example, user.picture()) > 0.02);
        auto& table = user.find<QTableView>("dataTable");
        QVERIFY(table.indexAt({5, 5}).data(Qt::BackgroundRole).isValid());
        user.find<QComboBox>("tableContent").setCurrentIndex(1);
        QTRY_COMPARE(table.model()->rowCount(), counted);

        user.press("exportSelectedRows", scratch / "selected.csv");
        QCOMPARE(scratch.read("selected.csv").count('\n'), counted + 1);
        WB_VERIFY_CONTAINS(scratch.read("selected.csv").split('\n').front(), "lobe,area,distance,curvature");
        user.select("selected-rows");
        user.trigger("exportSelection", scratch / "report.csv");
        QCOMPARE(scratch.read("report.csv").count('\n'), counted + 1);

        QCOMPARE(user.workspace().document.history().count(), 1);
        user.workspace().document.history().undo();
        QCOMPARE(numberOf(user, "min"), 0);
    }

    void columnsOverlayAndHeightsTurnLogarithmic()
    {
        test::User user;
        openTable(user, normalTable(5000, 3));
        user.trigger("add-histogram");
        QTRY_VERIFY(tooltipAt(user, {0.5, 0.5}).contains("count: "));
        for (const char* button : {"histogramLog", "histogramOverlay"}) {
            const QImage before = user.picture("histogramChart");
            user.find<QToolButton>(button).click();
            QTRY_VERIFY(shareChanged(before, user.picture("histogramChart")) > 0.05);
        }
        user.find<QComboBox>("histogramColumn").setCurrentText("2");
        QTRY_VERIFY(tooltipAt(user, {0.5, 0.5}).contains("≤ 2 "));
    }

    void aJointHistogramSelectsInACloud()
    {
        test::User user;
        openTable(user, normalTable(20000, 3));
        for (const char* action : {"add-points", "add-color"}) {
            user.trigger(action);
        }
        user.select("data");
        user.trigger("add-histogram");
        user.choose("by", "joint");
        const QImage whole = user.picture();
        QTRY_VERIFY(tooltipAt(user, {0.5, 0.5}).contains("≤ 1 "));
        dragOverChart(user, {0.3, 0.7}, {0.55, 0.45});
        QCOMPARE(user.project().step("select")->inputs.at("input"), "color");
        const auto& data = std::get<Table>(*user.result("data"));
        const std::vector<double> marks = test::cellsOf(std::get<Mesh>(*user.result("select")).attributes.back());
        QVERIFY(std::ranges::count(marks, 1) > 1000);
        for (size_t row = 0; row < marks.size(); ++row) {
            const DVec2 point(data.columns[0].hostView()[row], data.columns[1].hostView()[row]);
            QCOMPARE(marks[row] == 1, point.x >= numberOf(user, "min") && point.x < numberOf(user, "max") &&
                                          point.y >= numberOf(user, "second-min") &&
                                          point.y < numberOf(user, "second-max"));
        }
        QVERIFY(shareChanged(whole, user.picture()) > 0.005);
        user.find<QToolButton>("clearSelection").click();
        user.settle();
        QVERIFY(!user.project().contains("select"));
        QCOMPARE(user.project().view.shown, "color");
    }

    void clickingAHeatMapShowsThatRow()
    {
        test::User user;
        openTable(user, normalTable(1'000'000, 8));
        user.trigger("add-histogram");
        user.choose("by", "row");
        QTRY_VERIFY(tooltipAt(user, {0.5, 0.25}).contains("Row"));
        const QImage first = user.picture("histogramChart");
        dragOverChart(user, {0.5, 0.25}, {0.5, 0.25});
        const int row = user.find<QSpinBox>("histogramRow").value();
        QVERIFY(row > 300'000 && row < 700'000);
        QVERIFY(!user.project().contains("select"));
        QTRY_VERIFY(shareChanged(first, user.picture("histogramChart")) > 0.005);
        QTRY_VERIFY(tooltipAt(user, {0.5, 0.8}).contains(QString("Row %1").arg(row)));

        auto& chart = user.find<QWidget>("histogramChart");
        QWheelEvent wheel(placeIn(chart, {0.5, 0.25}), {}, {}, {0, 14 * 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&chart, &wheel);
        QTRY_VERIFY(tooltipAt(user, {0.5, 0.1}).contains(QString("Row %1").arg(row / 10'000)));
    }

    void aWiderWindowWidensTheTable()
    {
        test::User user;
        openTable(user, normalTable(100, 3));
        const QWidget& table = user.find<QWidget>("tableDock");
        QTRY_VERIFY(table.height() > user.window().height() * 3 / 4);
        const QSize before = table.size();
        user.window().resize(user.window().size() + QSize(400, 200));
        QTRY_VERIFY(table.height() >= before.height() + 190);
        QVERIFY2(table.width() >= before.width() + 390, qPrintable(QString::number(table.width() - before.width())));
    }

    void aDragLeavesAChartAloneThatItDoesNotChange()
    {
        test::User user;
        for (const char* action : {"add-knot", "add-histogram"}) {
            user.trigger(action);
        }
        user.select("knot");
        user.trigger("add-twist");
        QTRY_VERIFY(tooltipAt(user, {0.5, 0.5}).contains("count: "));
        vtkRenderWindow& chart = *user.find<QVTKOpenGLNativeWidget>("histogramChart").renderWindow();
        struct Counter {
            int frames = 0;
            void count() { ++frames; }
        } counter;
        const unsigned long observer = chart.AddObserver(vtkCommand::EndEvent, &counter, &Counter::count);
        user.drag("angle", 0.9);
        chart.RemoveObserver(observer);
        QCOMPARE(counter.frames, 0);
    }

    void tenMillionRowsScrollSortAndSum()
    {
        constexpr int rows = 10'000'000;
        std::vector<int> values(rows);
        for (int row = 0; row < rows; ++row) {
            values[row] = (row + 7) % rows;
        }
        test::User user;
        openTable(user, {{Column::of("n", Array(std::move(values)))}});
        auto& table = user.find<QTableView>("dataTable");
        const QAbstractItemModel& cells = *table.model();
        QTRY_COMPARE(cells.rowCount(), rows);
        table.scrollToBottom();
        QVERIFY(table.viewport()->rect().intersects(table.visualRect(cells.index(rows - 1, 0))));
        QCOMPARE(cells.index(rows - 1, 0).data(), "6");

        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {}, {10, 8});
        QTRY_COMPARE_WITH_TIMEOUT(cells.index(0, 0).data(), "0", 120'000);
        QCOMPARE(cells.headerData(0, Qt::Vertical), "9999993");
        user.find<QComboBox>("tableContent").setCurrentIndex(2);
        QTRY_COMPARE_WITH_TIMEOUT(cells.rowCount(), 1, 120'000);
        QCOMPARE(cells.headerData(6, Qt::Horizontal), "mean");
        QCOMPARE(cells.index(0, 6).data(), "4999999.5");
    }
};

WB_TEST_SUITE(TablesTest)

} // namespace
} // namespace warpbench

#include "tables_test.moc"
