#include "support/pictures.h"
#include "support/suite.h"
#include "widgets/chart_view.h"
#include "window/user.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>

namespace warpbench {
namespace {

constexpr const char* glassProject = R"({"format": "warpbench-project", "version": 1,
    "datasets": [{"name": "prop", "file": "cube.obj"}],
    "steps": [{"name": "fine", "type": "subdivide", "input": "prop"},
        {"name": "twist", "type": "twist", "input": "fine", "parameters": {"angle": 70}},
        {"name": "bins", "type": "histogram", "input": "twist"},
        {"name": "picture", "type": "raytrace", "input": "twist", "parameters": {"material": "glass", "samples": 2}}],
    "view": {"shown": "twist"}})";

void setSize(test::User& user, int width, int height)
{
    user.find<QSpinBox>("exportWidth").setValue(width);
    user.find<QSpinBox>("exportHeight").setValue(height);
}

class ExportWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TemporaryFolder> m_scratch;

    QString file(const QString& name) const { return *m_scratch / name; }

private slots:
    void init()
    {
        m_scratch = std::make_unique<test::TemporaryFolder>();
        m_scratch->write("work/cube.obj", test::cubeObj);
        m_scratch->write("work/glass.json", glassProject);
    }

    void aMovedProjectReproducesItsSweepByteForByte()
    {
        test::User user;
        user.drop(file("work/glass.json"));
        user.select("picture");
        user.select("twist");
        user.trigger("exportAnimation");
        QCOMPARE(user.find<QComboBox>("exportMotion").currentData(), "twist.angle");
        user.find<QLineEdit>("exportTo").setText("lots");
        QVERIFY(!user.find<QPushButton>("acceptExport").isEnabled());
        user.find<QLineEdit>("exportTo").setText("180");
        user.find<QComboBox>("exportBackground").setCurrentText("Transparent");
        setSize(user, 48, 32);
        user.press("acceptExport", file("glass.png"));
        WB_VERIFY_CONTAINS(user.lastMessage(), "glass-0120.png");
        const MessagesPanel& messages = user.workspace().messages;
        const QString command = messages.item(messages.count() - 2)->text().section("run: ", 1);
        user.trigger("save");

        QVERIFY(QDir().rename(file("work"), file("moved 玻璃")));
        QProcess shell;
        shell.setWorkingDirectory(file("moved 玻璃"));
        shell.start("sh", {"-c", "\"$0\"/" + command, QCoreApplication::applicationDirPath()});
        QVERIFY(shell.waitForFinished(600'000));
        QCOMPARE(shell.readAllStandardError(), "");
        std::set<QByteArray> frames;
        for (int number = 1; number <= 120; ++number) {
            const QString name = QString("glass-%1.png").arg(number, 4, 10, QChar('0'));
            QCOMPARE(m_scratch->read("moved 玻璃/" + name), m_scratch->read(name));
            frames.insert(m_scratch->read(name));
        }
        QCOMPARE(frames.size(), 120U);
        QCOMPARE(qAlpha(QImage(file("glass-0060.png")).pixel(0, 0)), 0);
    }

    void viewsAndChartsAreExportedLargeAndTransparent()
    {
        test::User user;
        user.drop(file("work/glass.json"));
        const QImage before = user.picture();
        for (const QString action : {"exportView", "exportHistogramChart", "exportTimingChart"}) {
            user.trigger(action);
            setSize(user, 2501, 1203);
            user.find<QComboBox>("exportBackground").setCurrentText("Transparent");
            user.press("acceptExport", file(action + ".png"));
            const QImage picture(file(action + ".png"));
            QCOMPARE(picture.size(), QSize(2501, 1203));
            QCOMPARE(qAlpha(picture.pixel(0, 0)), 0);
            QVERIFY2(test::shareDrawn(picture) > 0.01, qPrintable(action));
        }
        QVERIFY(test::shareChanged(before, user.picture()) == 0);
    }

    void anotherViewIsExportedWithItsOwnItem()
    {
        test::User user;
        user.drop(file("work/glass.json"));
        user.trigger("newView");
        user.select("prop");
        user.trigger("exportView");
        user.find<QComboBox>("exportedView").setCurrentText("Other view: twist");
        user.press("acceptExport", file("other.png"));
        user.trigger("exportView");
        user.press("acceptExport", file("main.png"));
        QVERIFY(test::shareDrawn(QImage(file("other.png"))) > 0.05);
        QVERIFY(test::shareChanged(QImage(file("main.png")), user.picture()) < 0.02);
        QVERIFY(test::shareChanged(QImage(file("other.png")), user.picture()) > 0.02);
    }

    void anExportIsDrawnWhileTheInterfaceIsBusyWithItsOwnCharts()
    {
        test::User user;
        user.drop(file("work/glass.json"));
        user.trigger("exportHistogramChart");
        user.press("acceptExport", file("quiet.png"));
        user.trigger("exportHistogramChart");
        user.find<QPushButton>("acceptExport").click();
        auto& name = user.find<QLineEdit>("fileNameEdit");
        name.setText(file("busy.png"));
        QTest::keyClick(&name, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(&user.window(), QEvent::MetaCall);
        // No event is handled meanwhile.
        for (const QDeadlineTimer patience(120'000); !QFile::exists(file("busy.png")) && !patience.hasExpired();) {
            user.find<ChartView>("timingChart").replotNow();
        }
        QCOMPARE(m_scratch->read("busy.png"), m_scratch->read("quiet.png"));
        user.settle();
    }

    void aCancelledMovieLeavesNothing()
    {
        test::User user;
        user.drop(file("work/glass.json"));
        user.trigger("exportAnimation");
        user.find<QComboBox>("exportMotion").setCurrentIndex(0);
        user.find<QSpinBox>("exportFrames").setValue(50'000);
        user.find<QComboBox>("exportFormat").setCurrentText("MP4 movie");
        setSize(user, 64, 64);
        // It fires only if the interface goes on handling events.
        QTimer canceller;
        canceller.callOnTimeout(&user.workspace().jobs, &BackgroundJobs::cancel);
        canceller.start(2000);
        user.press("acceptExport", file("turn.mp4"));
        WB_VERIFY_CONTAINS(user.lastMessage(), "ancelled");
        QVERIFY(QDir(m_scratch->folder()).entryList(QDir::Files | QDir::Hidden).empty());
    }

    void earlierFramesAreReplacedOnlyWhenTheUserAgrees()
    {
        test::User user;
        user.drop(file("work/glass.json"));
        m_scratch->write("f-0002.png", "mine");
        user.trigger("exportAnimation");
        user.find<QComboBox>("exportMotion").setCurrentIndex(0);
        user.find<QSpinBox>("exportFrames").setValue(3);
        setSize(user, 64, 64);
        user.press("acceptExport", file("f.png"));
        QCOMPARE(m_scratch->read("f-0002.png"), "mine");
        user.find<QMessageBox>().button(QMessageBox::Yes)->click();
        user.settle();
        QCOMPARE(QImage(file("f-0002.png")).size(), QSize(64, 64));
    }

    void aReportGetsAFolderOfItsOwn()
    {
        test::User user;
        m_scratch->write("glass-report/index.html", "mine");
        m_scratch->write("work/glass.json",
                         QByteArray(glassProject).replace("\"samples\"", "\"width\": 32, \"height\": 32, \"samples\""));
        user.drop(file("work/glass.json"));
        user.trigger("exportReport", m_scratch->folder());
        QCOMPARE(m_scratch->read("glass-report/index.html"), "mine");
        WB_VERIFY_CONTAINS(m_scratch->read("glass-report-2/index.html"), "href=\"bins.csv\"");
        QVERIFY(test::shareDrawn(QImage(file("glass-report-2/twist.png"))) > 0.05);
    }
};

WB_TEST_SUITE(ExportWindowTest)

} // namespace
} // namespace warpbench

#include "export_window_test.moc"
