#include "project/compare.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "widgets/read_options_dialog.h"
#include "window/user.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QTreeWidget>

namespace warpbench {
namespace {

using test::shareChanged;
using test::shareDrawn;

std::string angleOf(const test::User& user)
{
    return toText(user.project().step("twist")->values.at("angle"));
}

// With few samples, so that a CPU settles soon.
void openQuickTour(test::User& user)
{
    user.trigger("tour");
    Project project = user.project();
    project.assign("raytrace.samples=2");
    user.workspace().document.open(project, {});
    user.settle();
}

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void openDragExportSaveAndReopen()
    {
        const test::TemporaryFolder scratch;
        scratch.write("cube.obj", test::cubeObj);
        QImage twisted;
        std::string angle;
        {
            test::User user;
            QCOMPARE(shareDrawn(user.picture()), 0);
            user.trigger("open", scratch / "cube.obj");
            QVERIFY(shareDrawn(user.picture()) > 0.05);
            for (const char* action : {"add-twist", "add-voxelize", "add-histogram"}) {
                user.trigger(action);
            }
            user.select("twist");
            QTRY_VERIFY(shareDrawn(user.picture("histogramChart")) > 0.05);
            const QImage view = user.picture();
            const QImage chart = user.picture("histogramChart");
            const DataPointer voxels = user.result("voxelize");

            user.drag("angle", 0.4);
            angle = angleOf(user);
            WB_VERIFY_NEAR(std::stod(angle), -144, 20);
            twisted = user.picture();
            QVERIFY(shareChanged(view, twisted) > 0.02);
            QVERIFY(!compareData(*voxels, *user.result("voxelize")).passed());
            QTRY_VERIFY(shareChanged(chart, user.picture("histogramChart")) > 0);

            for (const auto& [action, file] : {std::pair("exportView", "view"),
                                               {"exportHistogramChart", "histogram.png"},
                                               {"exportTimingChart", "timings.png"}}) {
                user.trigger(action);
                user.press("acceptExport", scratch / file);
            }
            user.trigger("exportTimings", scratch / "timings.csv");
            QVERIFY(shareChanged(QImage(scratch / "view.png"), twisted) < 0.02);
            QVERIFY(shareDrawn(QImage(scratch / "histogram.png")) > 0.05);
            QVERIFY(shareDrawn(QImage(scratch / "timings.png")) > 0.01);
            WB_VERIFY_CONTAINS(scratch.read("timings.csv"), QString("twist,twist,") + nameOf(test::device().backend()));
            user.select("voxelize");
            user.trigger("exportSelection", scratch / "voxels.csv");
            QCOMPARE(size_t(scratch.read("voxels.csv").count('\n')),
                     std::get<Voxels>(*user.result("voxelize")).cells.size() + 1);

            user.select("twist");
            QVERIFY(user.window().isWindowModified());
            user.trigger("save", scratch / "work");
            QVERIFY(!user.window().isWindowModified());
        }
        test::User user;
        user.drop(scratch / "work.json");
        QCOMPARE(angleOf(user), angle);
        QVERIFY(shareChanged(user.picture(), twisted) < 1e-3);
    }

    void everyDisplayPathShowsTheSamePictures()
    {
        const bool cuda = test::device().isCuda();
        test::User user;
        openQuickTour(user);
        const auto& path = user.find<QLabel>("displayPath");
        QCOMPARE(path.text(), cuda ? "Display: CUDA-GL interop" : "Display: CPU");
        WB_VERIFY_CONTAINS(user.find<QLabel>("device").text(), test::device().name().c_str());
        qInfo().noquote() << path.text();

        std::map<QString, QImage> pictures;
        for (const QString item : {"twist", "voxelize", "sample-volume", "raytrace"}) {
            user.select(item);
            pictures[item] = user.picture();
            QVERIFY2(shareDrawn(pictures[item]) > 0.05, qPrintable(item));
        }
        // With interop nothing that was drawn, or listed in the table, has been copied to the host.
        QCOMPARE(std::get<Mesh>(*user.result("twist")).positions.bytes().isOnHost(), !cuda);
        QCOMPARE(std::get<Voxels>(*user.result("voxelize")).cells.bytes().isOnHost(), !cuda);
        QCOMPARE(std::get<Image>(*user.result("raytrace")).pixels.bytes().isOnHost(), !cuda);
        if (!cuda) {
            return;
        }
        for (const auto& [action, name] :
             {std::pair{"useInterop", "Display: CUDA with host copy"}, {"useCpu", "Display: CPU"}}) {
            user.trigger(action);
            for (const auto& [item, picture] : pictures) {
                user.select(item);
                QCOMPARE(path.text(), name);
                QVERIFY2(shareChanged(user.picture(), picture) <= (item == "raytrace" ? 0.01 : 0), qPrintable(item));
            }
        }
    }

    void theRayTracerFollowsTheCameraAndTheTwist()
    {
        test::User user;
        openQuickTour(user);
        user.select("raytrace");
        const QImage first = user.picture();
        QWidget* view = &user.workspace().view;
        QTest::mousePress(view, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(view, {180, 120});
        QTest::mouseRelease(view, Qt::LeftButton, {}, {180, 120});
        user.settle();
        const QImage orbited = user.picture();
        QVERIFY(shareChanged(first, orbited) > 0.05);

        // The raster view, with the same camera, puts the knot in the same pixels.
        user.select("twist");
        const QImage raster = user.picture();
        user.select("raytrace");
        QVERIFY(shareChanged(raster, orbited) < shareChanged(raster, first));

        user.select("twist");
        user.type("angle", "-200");
        user.select("raytrace");
        QVERIFY(shareChanged(orbited, user.picture()) > 0.05);
    }

    void faultsLeaveTheProjectUntouched()
    {
        const test::TemporaryFolder scratch;
        scratch.write("cut.stl", "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0");
        scratch.write("notes.docx", "text");
        scratch.write("broken.json", "{");
        test::User user;
        openQuickTour(user);
        const Project before = user.project();
        for (const QString name : {"absent.ply", "cut.stl", "notes.docx", "broken.json"}) {
            user.drop(scratch / name);
            WB_VERIFY_CONTAINS(user.lastMessage(), name);
            QVERIFY(user.workspace().messages.isVisible());
        }
        user.type("angle", "lots");
        WB_VERIFY_CONTAINS(user.lastMessage(), "twist: angle takes a number, not 'lots'");
        QVERIFY(user.project() == before);

        user.type("weights", "radios");
        WB_VERIFY_CONTAINS(user.lastMessage(), "did you mean 'radius'");
        user.workspace().document.history().undo();
        user.settle();
        QVERIFY(user.project() == before);
        QVERIFY(shareDrawn(user.picture()) > 0.05);
    }

    void aDragIsOneUndo()
    {
        test::User user;
        openQuickTour(user);
        const QImage before = user.picture();
        user.drag("angle", 0.8);
        user.drag("angle", 0.2);
        QUndoStack& history = user.workspace().document.history();
        QCOMPARE(history.count(), 2);
        user.trigger("remove");
        QVERIFY(!user.project().contains("twist"));
        history.setIndex(0);
        user.settle();
        QCOMPARE(angleOf(user), "60");
        QVERIFY(shareChanged(user.picture(), before) < 1e-3);
    }

    void unsavedChangesAreNotLostOnClosing()
    {
        test::User user;
        user.trigger("add-knot");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QVERIFY(!user.window().close());
            user.find<QMessageBox>().button(answer)->click();
            QTRY_VERIFY(user.window().findChild<QMessageBox*>() == nullptr);
            QCOMPARE(user.window().isVisible(), answer == QMessageBox::Cancel);
        }
    }

    void aTableIsListedChartedAndReadAgainWithOptions()
    {
        const test::TemporaryFolder scratch;
        scratch.write("marks.csv", "a,b\n1.5,2\n3,4\n");
        test::User user;
        user.drop(scratch / "marks.csv");
        const QAbstractItemModel& table = *user.find<QTableView>("dataTable").model();
        QTRY_COMPARE(table.rowCount(), 2);

        user.find<QPushButton>({}, &user.find<QWidget>("parameters")).click();
        auto& dialog = user.find<ReadOptionsDialog>();
        const QAbstractItemModel& preview = *user.find<QTableView>({}, &dialog).model();
        QTRY_COMPARE(preview.rowCount(), 2);
        user.choose("header", "no", &dialog);
        QTRY_COMPARE(preview.rowCount(), 3);
        dialog.accept();
        QTRY_COMPARE(table.rowCount(), 3);
        QCOMPARE(table.index(0, 1).data(), "b");
        user.workspace().document.history().undo();
        QTRY_COMPARE(table.headerData(1, Qt::Horizontal), "b");
        QCOMPARE(table.index(0, 0).data(), "1.5");

        user.trigger("add-histogram");
        user.type("bins", "3");
        QTRY_VERIFY(shareDrawn(user.picture("histogramChart")) > 0.02);
    }

    void aFloatedPanelKeepsItsPicture()
    {
        test::User user;
        openQuickTour(user);
        for (const bool floating : {true, false}) {
            user.find<QDockWidget>("histogramDock").setFloating(floating);
            QTRY_VERIFY(shareDrawn(user.picture("histogramChart")) > 0.05);
            user.type("angle", floating ? "10" : "20");
            QVERIFY(shareDrawn(user.picture()) > 0.05);
        }
    }

    void aPinnedItemStaysInView()
    {
        test::User user;
        openQuickTour(user);
        const QImage alone = user.picture();
        user.find<QTreeWidget>("projectTree")
            .findItems("marble", Qt::MatchRecursive)
            .front()
            ->setCheckState(2, Qt::Checked);
        user.settle();
        QVERIFY(shareDrawn(user.picture()) > 2 * shareDrawn(alone));
    }

    void aClickedVoxelIsTheOneThatWasDrawn()
    {
        test::User user;
        openQuickTour(user);
        user.select("voxelize");
        user.trigger("lighting");
        const QImage whole = user.picture();
        user.find<QComboBox>("cutAxis").setCurrentIndex(3);
        const QImage cut = user.picture();
        QVERIFY(shareChanged(whole, cut) > 0.01);

        // Flat colour puts a voxel's own colour on the screen, wherever a pixel lies wholly within one.
        int clicks = 0;
        for (int y = 1; y + 1 < cut.height(); y += 7) {
            for (int x = 1; x + 1 < cut.width() && clicks < 20; x += 7) {
                const QColor color = cut.pixelColor(x, y);
                const QImage around = cut.copy(x - 1, y - 1, 3, 3);
                QImage plain = around;
                plain.fill(color);
                if (color.value() > 100 && around == plain && whole.pixelColor(x, y) != color) {
                    QSignalSpy picks(&user.workspace().view, &SceneView::picked);
                    QTest::mouseClick(&user.workspace().view, Qt::LeftButton, {},
                                      QPoint(x, y) / user.window().devicePixelRatio());
                    QVERIFY(picks.wait());
                    WB_VERIFY_CONTAINS(
                        user.lastMessage(),
                        QString("colour (%1, %2, %3)").arg(color.red()).arg(color.green()).arg(color.blue()));
                    ++clicks;
                }
            }
        }
        QVERIFY(clicks > 0);
    }

    void realFilesOpenAndShow()
    {
        WB_NEEDS_CORPUS();
        test::User user;
        for (const char* file : {"meshes/bunny70k.ply", "meshes/spider/spider.obj", "meshes/angle_block.STL",
                                 "meshes/pond.0.ply", "volumes/example_rgb.nii.gz", "volumes/hydrogen.vti"}) {
            const QImage before = user.picture();
            user.drop(QString::fromStdString(test::corpusFile(file)));
            QVERIFY2(shareChanged(user.picture(), before) > 0.02, file);
            WB_VERIFY_CONTAINS(user.lastMessage(), "Opened");
        }
    }
};

WB_TEST_SUITE(WindowTest)

} // namespace
} // namespace warpbench

#include "window_test.moc"
