#include "io/files.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "widgets/deform_handles.h"
#include "widgets/frame_timeline.h"
#include "widgets/report_table.h"
#include "window/user.h"

#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolTip>

namespace warpbench {
namespace {

using test::User;
using Handle = DeformHandles::Handle;

void openDeformers(User& user)
{
    user.drop(QString::fromStdString(test::sourceFolder() / "resources/examples/deformers.json"));
    user.select("bend");
}

QPoint placeOf(User& user, Handle handle)
{
    return user.find<DeformHandles>().placeOf(handle).value_or(QPointF()).toPoint();
}

void dragIn(User& user, SceneView& view, const QPoint& from, const QPoint& to)
{
    QTest::mousePress(&view, Qt::LeftButton, {}, from);
    QTest::mouseMove(&view, (from + to) / 2);
    QTest::mouseMove(&view, to);
    QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
    user.settle();
}

QString tipsOver(QWidget& chart)
{
    QString tips;
    for (int x = 0; x < chart.width(); x += 10) {
        for (int y = 0; y < chart.height(); y += 10) {
            QHelpEvent help(QEvent::ToolTip, {x, y}, chart.mapToGlobal(QPoint(x, y)));
            QCoreApplication::sendEvent(&chart, &help);
            tips += QToolTip::text().replace(QChar::Nbsp, ' ');
        }
    }
    return tips;
}

class InspectionTest : public QObject {
    Q_OBJECT

private slots:
    void handlesFollowTheMouseAndUndoInOneStep()
    {
        User user;
        openDeformers(user);
        SceneView& view = user.workspace().view;
        const Project before = user.project();
        const Camera camera = view.scene().camera();
        const QPoint target = placeOf(user, Handle::Pivot) + QPoint(40, 10);
        dragIn(user, view, placeOf(user, Handle::Pivot), target);
        QVERIFY((placeOf(user, Handle::Pivot) - target).manhattanLength() <= 3);
        dragIn(user, view, placeOf(user, Handle::HighLimit),
               (placeOf(user, Handle::HighLimit) + placeOf(user, Handle::LowLimit)) / 2);
        WB_VERIFY_NEAR(std::get<std::vector<double>>(user.project().step("bend")->values.at("limits"))[1], 0.65, 0.05);
        QVERIFY(view.scene().camera() == camera);
        user.workspace().document.history().undo();
        user.workspace().document.history().undo();
        QVERIFY(user.project().steps == before.steps);
    }

    void theAngleSliderFollowsItsUnit()
    {
        User user;
        openDeformers(user);
        for (const auto& [unit, end] : {std::pair{"radians-per-unit", "4"}, {"degrees", "720"}}) {
            user.choose("angle-unit", unit);
            user.drag("angle", 0.5);
            user.drag("angle", 1);
            QCOMPARE(toText(user.project().step("bend")->values.at("angle")), end);
        }
    }

    void beforeAndAfterShareTheirCamera()
    {
        User user;
        openDeformers(user);
        user.trigger("beforeAndAfter");
        auto& before = user.find<SceneView>("beforeView");
        SceneView& after = user.workspace().view;
        QTRY_VERIFY(before.isValid());
        QVERIFY(before.scene().bounds() == boundsOf(*user.result("twist")));
        for (SceneView* view : {&before, &after}) {
            const Camera start = view->scene().camera();
            dragIn(user, *view, {20, 100}, {80, 110});
            QTRY_VERIFY(before.scene().camera().position == after.scene().camera().position);
            QVERIFY(after.scene().camera() != start);
        }
        QVERIFY(test::shareDrawn(user.picture("beforeView")) > 0.02);
    }

    void comparingLeadsToAPlantedError()
    {
        User user;
        const test::TemporaryFolder scratch;
        openDeformers(user);
        user.find<QDockWidget>("compareDock").raise();
        auto& status = user.find<QLabel>("compareStatus");
        user.trigger("compareBackEnds");
        if (test::device().isCuda() || !status.text().contains("CUDA is not available")) {
            WB_VERIFY_CONTAINS(status.text(), "Passed");
        } else {
            WB_VERIFY_CONTAINS(status.text(), "Not run");
        }

        Mesh mesh = std::get<Mesh>(*user.result("bend"));
        std::vector points(mesh.positions.host().begin(), mesh.positions.host().end());
        const DVec3 place = points[1234];
        points[1234].z += 0.01F;
        mesh.setPositions(Array(std::move(points)));
        writeFile(mesh, (scratch / "mine.ply").toStdString());
        user.trigger("compareWithFile", scratch / "mine.ply");
        WB_VERIFY_CONTAINS(status.text(), "Different: against mine.ply. The worst is z in row 1234");
        QCOMPARE(user.find<ReportTable>("compareTable").item(0, 3)->text(), "1");
        const QImage plain = user.picture();
        user.trigger("showDifference");
        QVERIFY(test::shareChanged(user.picture(), plain) > 0.02);
        user.find<QTableView>("dataTable").horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        user.trigger("goToWorst");
        QVERIFY(user.workspace().view.scene().camera().focus == place);
        QTRY_COMPARE(user.find<QTableView>("dataTable").currentIndex().row(), 1234);
        QCOMPARE(user.find<QTableView>("dataTable").currentIndex().siblingAtColumn(0).data().toFloat(),
                 static_cast<float>(place.x));

        user.find<QLineEdit>("tolerance").setText("0.02");
        user.trigger("compareWithFile", scratch / "mine.ply");
        WB_VERIFY_CONTAINS(status.text(), "Passed");
        user.type("angle", "10");
        QCOMPARE(status.text(), "Not run since the project changed.");
    }

    void timingsShowAFrameAndExportATrace()
    {
        User user;
        const test::TemporaryFolder scratch;
        openDeformers(user);
        user.drag("angle", 0.7);
        for (const Activity activity : {Activity::Compute, Activity::Transfer, Activity::Draw}) {
            QTRY_VERIFY(std::ranges::count(user.find<FrameTimeline>().times(), activity, &StepTime::activity) > 0);
        }
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QLabel>("deviceFacts").text().contains("GB/s"), 30'000);
        auto& table = user.find<ReportTable>("timingTable");
        QVERIFY(table.item(0, 4)->text().endsWith('%'));
        user.trigger("exportTrace", scratch / "trace.json");
        WB_VERIFY_CONTAINS(scratch.read("trace.json"), R"("name":"bend normals","cat":"compute")");
    }

    void aSweepIsPlottedAndExported()
    {
        User user;
        const test::TemporaryFolder scratch;
        openDeformers(user);
        user.find<QDockWidget>("sweepDock").raise();
        user.find<QComboBox>("sweepTarget").setCurrentText("bend.angle");
        user.find<QLineEdit>("sweepValues").setText("0:90:x");
        user.trigger("runSweep");
        WB_VERIFY_CONTAINS(user.find<QLabel>("sweepStatus").text(), "a range's step takes a number");
        user.find<QLineEdit>("sweepValues").setText("0:90:45");
        user.trigger("runSweep");
        user.find<QComboBox>("sweepPlotted").setCurrentText("measure.volume");
        QTRY_VERIFY(test::shareDrawn(user.picture("sweepChart")) > 0.01);
        for (const QString angle : {"0", "45", "90"}) {
            QTRY_VERIFY(tipsOver(user.find<QWidget>("sweepChart"))
                            .contains("bend.angle: " + angle + "<br>\nmeasure.volume: 20."));
        }
        user.trigger("exportSweep", scratch / "sweep.csv");
        WB_VERIFY_CONTAINS(scratch.read("sweep.csv"), ",measure.volume\n");
        WB_VERIFY_CONTAINS(scratch.read("sweep.csv"), "\n90,total,total,");
    }
};

WB_TEST_SUITE(InspectionTest)

} // namespace
} // namespace warpbench

#include "inspection_test.moc"
