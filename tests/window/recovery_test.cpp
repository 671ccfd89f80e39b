#include "io/project_file.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "window/user.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

namespace warpbench {
namespace {

namespace fs = std::filesystem;

constexpr const char* triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

size_t trianglesOf(const test::User& user, const std::string& name)
{
    const DataPointer result = user.result(name);
    return result ? std::get<Mesh>(*result).triangles.size() : 0;
}

// The text of every autosaved project.
QString autosaved(const test::Home& home)
{
    QString text;
    for (QDirIterator files(home / "data", {"project.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        text += home.read(QDir(home.folder()).relativeFilePath(files.next()));
    }
    return text;
}

// Nothing is lost: to a kill, to a restart, or to files that move or change.
class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void workSurvivesAKill()
    {
        const auto home = std::make_shared<test::Home>();
        home->write("cube.obj", test::cubeObj);
        const QByteArray saved = R"({"format": "warpbench-project", "version": 1, "steps": [{"type": "knot"}]})";
        home->write("work.json", saved);
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/warpbench",
                      {"--device", "cpu", *home / "work.json", *home / "cube.obj"});
        QTRY_VERIFY_WITH_TIMEOUT(autosaved(*home).contains("cube.obj"), 120'000);
        QCOMPARE(test::User(home).notice(), ""); // its window is alive

        program.kill();
        QVERIFY(program.waitForFinished());
        {
            test::User user(home);
            WB_VERIFY_CONTAINS(user.notice(), "unsaved changes to work.json");
            user.press("recover");
            QCOMPARE(user.project().names(), (std::vector<std::string>{"cube", "knot"}));
            QCOMPARE(user.notice(), "");
            QVERIFY(user.window().isWindowModified());
            QCOMPARE(home->read("work.json"), saved);
        }
        // That window was not closed either, so the work is offered again.
        test::User user(home);
        user.press("recover");
        user.trigger("save");
        WB_VERIFY_CONTAINS(home->read("work.json"), "\"file\": \"cube.obj\"");
        QTRY_COMPARE(autosaved(*home), "");
    }

    void autosaveFollowsEditsUntilTheyAreGivenUp()
    {
        const auto home = std::make_shared<test::Home>();
        test::User user(home);
        user.trigger("add-knot");
        user.type("sides", "17");
        QTRY_VERIFY_WITH_TIMEOUT(autosaved(*home).contains("\"sides\": 17"), 60'000);
        user.window().close();
        user.find<QMessageBox>().button(QMessageBox::Discard)->click();
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(autosaved(*home), "");
    }

    void theNextStartHasTheLayoutTheRecentFilesAndTheCamera()
    {
        const auto home = std::make_shared<test::Home>();
        const Camera camera{{9, 8, 7}, {1, 0, 0}};
        {
            test::User user(home);
            user.trigger("add-knot");
            user.workspace().view.setCamera(camera);
            user.trigger("save", *home / "work.json");
            user.find<QDockWidget>("timingsDock").close();
            user.window().addDockWidget(Qt::RightDockWidgetArea, &user.find<QDockWidget>("parametersDock"));
            user.window().resize(1100, 700);
            QTest::qWait(100);
            QVERIFY(user.window().close());
        }
        QVERIFY(fs::exists(home->path("config/Warpbench/Warpbench.conf")));
        test::User user(home);
        QCOMPARE(user.window().size(), QSize(1100, 700));
        const auto& recent = user.find<QListWidget>("recentList");
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
        user.settle();
        QCOMPARE(user.workspace().document.file(), home->path("work.json"));
        QVERIFY(glm::distance(user.workspace().view.scene().camera().position, camera.position) < 1e-4);
        QCOMPARE(user.window().dockWidgetArea(&user.find<QDockWidget>("parametersDock")), Qt::RightDockWidgetArea);
        QVERIFY(!user.find<QDockWidget>("timingsDock").isVisible());
        user.trigger("resetLayout");
        QVERIFY(user.find<QDockWidget>("timingsDock").isVisible());
    }

    void missingDataIsRelinkedWithItsSteps()
    {
        const test::TemporaryFolder scratch;
        scratch.write("moved/cube.obj", test::cubeObj);
        scratch.write("moved/more/flat.obj", triangleObj);
        scratch.write("p.json", R"({"format": "warpbench-project", "version": 1,
            "datasets": [{"name": "scan", "file": "old/cube.obj"}, {"name": "flat", "file": "old/more/flat.obj"}],
            "steps": [{"type": "twist", "input": "scan", "parameters": {"angle": 33}}], "view": {"shown": "twist"}})");
        test::User user;
        user.drop(scratch / "p.json");
        WB_VERIFY_CONTAINS(user.notice(), "cube.obj is missing");
        user.select("scan");
        const QLabel* label = user.workspace().notices.findChildren<QLabel*>().back();
        QTRY_VERIFY(label->isVisible() && label->width() >= label->sizeHint().width());
        user.press("tryAgain");
        WB_VERIFY_CONTAINS(user.lastMessage(), "cube.obj");
        const std::vector<Step> steps = user.project().steps;

        user.press("locate", scratch / "moved/cube.obj");
        QCOMPARE(user.notice(), "");
        QCOMPARE(user.project().steps, steps);
        QCOMPARE(trianglesOf(user, "twist"), size_t{12});
        QCOMPARE(trianglesOf(user, "flat"), size_t{1});
        QVERIFY(test::shareDrawn(user.picture()) > 0.05);
        user.trigger("undo");
        WB_VERIFY_CONTAINS(user.notice(), "cube.obj is missing");
    }

    void aChangedFileIsReloadedWhenAsked()
    {
        const test::TemporaryFolder scratch;
        scratch.write("scan.obj", test::cubeObj);
        test::User user;
        user.drop(scratch / "scan.obj");
        user.trigger("add-twist");
        fs::rename(scratch.write("new.obj", triangleObj), scratch.path("scan.obj"));
        QTRY_COMPARE(user.notice(), "Changed on disk: scan.obj");
        QCOMPARE(trianglesOf(user, "twist"), size_t{12});
        user.press("reloadChanged");
        QCOMPARE(trianglesOf(user, "twist"), size_t{1});
        QTRY_COMPARE(user.notice(), "");

        scratch.write("scan.obj", "v 0 0 0\nf 1 2 3\n");
        user.press("reloadChanged");
        WB_VERIFY_CONTAINS(user.lastMessage(), "scan.obj");
        QCOMPARE(trianglesOf(user, "twist"), size_t{1});
        user.press("ignoreChanged");
        QCOMPARE(user.notice(), "");

        scratch.write("scan.obj", test::cubeObj);
        user.key(Qt::Key_F5);
        user.trigger("save", scratch / "p.json");
        Project edited = readOutline(scratch.path("p.json"));
        edited.rename("twist", "bent");
        writeProject(edited, scratch.path("p.json"));
        QTRY_COMPARE(user.notice(), "Changed on disk: p.json");
        user.press("reloadChanged");
        QCOMPARE(trianglesOf(user, "bent"), size_t{12});
    }

    void aDeletedFileIsToldOfAndItsDataStays()
    {
        const test::TemporaryFolder scratch;
        scratch.write("scan.obj", test::cubeObj);
        test::User user;
        user.drop(scratch / "scan.obj");
        fs::rename(scratch.path("scan.obj"), scratch.path("moved.obj"));
        QTRY_VERIFY(user.notice().startsWith("scan.obj was deleted or moved"));
        user.trigger("add-twist");
        user.trigger("reload");
        WB_VERIFY_CONTAINS(user.lastMessage(), "scan.obj: there is no such file");
        QCOMPARE(trianglesOf(user, "twist"), size_t{12});

        user.press("locateDeleted", scratch / "moved.obj");
        QTRY_COMPARE(user.notice(), "");
        fs::resize_file(scratch.path("moved.obj"), 0);
        user.press("reloadChanged");
        WB_VERIFY_CONTAINS(user.lastMessage(), "moved.obj: the file is empty");
        QCOMPARE(trianglesOf(user, "twist"), size_t{12});
        fs::remove(scratch.path("moved.obj"));
        user.press("ignoreDeleted");
        QCOMPARE(user.notice(), "");
    }
};

WB_TEST_SUITE(RecoveryTest)

} // namespace
} // namespace warpbench

#include "recovery_test.moc"
