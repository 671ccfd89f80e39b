#include "io/project_file.h"
#include "support/hardship.h"
#include "support/pictures.h"
#include "window/user.h"

#include <QMessageBox>
#include <QPushButton>

#include <fstream>

namespace warpbench {
namespace {

// What RLIMIT_DATA counts.
rlim_t bytesOfData()
{
    rlim_t pages = 0;
    std::ifstream figures("/proc/self/statm");
    for (int column = 0; column < 6; ++column) {
        figures >> pages;
    }
    return pages * static_cast<rlim_t>(getpagesize());
}

bool hasBeenTold(const test::User& user, const QString& part)
{
    return !user.workspace().messages.findItems(part, Qt::MatchContains).empty();
}

// The host's memory or its disk fails under the window.
class MachineFaultsTest : public QObject {
    Q_OBJECT

    std::shared_ptr<test::Home> m_home;
    std::unique_ptr<test::User> m_user;

    // A project in work/p.json.
    void begin()
    {
        m_home = std::make_shared<test::Home>();
        m_user = std::make_unique<test::User>(m_home);
        m_user->drop(QString::fromStdString(m_home->write("work/cube.obj", test::cubeObj)));
        for (const char* action : {"add-twist", "add-histogram"}) {
            m_user->trigger(action);
        }
        m_user->select("twist");
        m_user->trigger("save", *m_home / "work/p.json");
    }

    void nothingCanBeWritten(const QString& cause)
    {
        test::User& user = *m_user;
        const QByteArray saved = m_home->read("work/p.json");
        user.type("angle", "17");
        QTRY_VERIFY_WITH_TIMEOUT(hasBeenTold(user, "Autosave failed"), 60'000);
        for (const auto& [action, file] :
             {std::pair("exportSelection", "a.ply"), {"exportTimings", "a.csv"}, {"exportTrace", "a.json"}}) {
            user.trigger(action, *m_home / "work/" + file);
            WB_VERIFY_CONTAINS(user.lastMessage(), QString(file) + ": the file cannot be written: " + cause);
        }
        for (const QString action : {"exportView", "exportAnimation", "exportHistogramChart", "exportTimingChart"}) {
            user.trigger(action);
            user.press("acceptExport", *m_home / "work/" + action);
            WB_VERIFY_CONTAINS(user.lastMessage(), action);
            WB_VERIFY_CONTAINS(user.lastMessage(), cause);
        }
        user.trigger("exportReport", *m_home / "work");
        WB_VERIFY_CONTAINS(user.lastMessage(), cause);

        QVERIFY(!user.window().close());
        user.find<QMessageBox>().button(QMessageBox::Save)->click();
        WB_VERIFY_CONTAINS(user.lastMessage(), "p.json: the file cannot be written: " + cause);
        QVERIFY(user.window().isVisible() && user.window().isWindowModified());
        QCOMPARE(m_home->read("work/p.json"), saved);
        QCOMPARE(test::filesUnder(*m_home / "work"), (QStringList{"cube.obj", "p.json"}));
    }

    void theWorkIsSavedElsewhere()
    {
        m_user->trigger("saveAs", *m_home / "rescued.json");
        WB_VERIFY_CONTAINS(m_home->read("rescued.json"), "\"angle\": 17");
    }

private slots:
    void cleanup()
    {
        m_user.reset();
        m_home.reset();
    }

    void memoryRunsOut()
    {
        if (!test::memoryCanBeLimited) {
            QSKIP("a sanitizer is watching the memory");
        }
        begin();
        test::User& user = *m_user;
        user.trigger("useCpu");
        user.trigger("add-square");
        const Project before = user.project();
        // Its header is true, and its zeros take no room on the disk.
        const QByteArray header = "NRRD0004\ntype: uint8\ndimension: 3\nsizes: 1000 1000 1000\nencoding: raw\n\n";
        resize_file(m_home->write("large.nrrd", header), header.size() + 1'000'000'000);

        const test::Limit limit(RLIMIT_DATA, bytesOfData() + 500'000'000);
        user.type("points", "100000000");
        WB_VERIFY_CONTAINS(user.lastMessage(), "square: there is not enough memory");
        user.drop(*m_home / "large.nrrd");
        WB_VERIFY_CONTAINS(user.lastMessage(), "large.nrrd: there is not enough memory");
        user.trigger("undo");
        QVERIFY(user.project() == before && user.workspace().results.frame().errors.empty());
        user.select("twist");
        QVERIFY(test::shareDrawn(user.picture()) > 0.05);
    }

    void anEventThatFailsIsToldOf()
    {
        begin();
        QMetaObject::invokeMethod(
            &m_user->window(), [] { const Array<std::byte> beyondAnyMachine(size_t{1} << 60); }, Qt::QueuedConnection);
        QTRY_VERIFY(m_user->lastMessage().contains("there is not enough memory"));
        m_user->type("angle", "17");
        theWorkIsSavedElsewhere();
    }

    void theDiskIsFull()
    {
        // This limit would also cut short the test's own output, were that a file.
        if (!test::isRerun()) {
            test::rerun("machine_faults");
            return;
        }
        begin();
        {
            const test::Limit limit(RLIMIT_FSIZE, 100);
            nothingCanBeWritten("File too large");
        }
        theWorkIsSavedElsewhere();
    }

    void theFoldersAreReadOnly()
    {
        if (!test::isRerun()) {
            test::rerun("machine_faults");
            return;
        }
        begin();
        const QString recovery = *m_home / "data/warpbench/recovery";
        QTRY_VERIFY(QDir(recovery).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
        test::makeReadOnly(*m_home / "work");
        test::makeReadOnly(recovery);
        if (QFileInfo(recovery).isWritable()) {
            QSKIP("this user may write anywhere, and cannot give that up");
        }
        nothingCanBeWritten("Permission denied");
        theWorkIsSavedElsewhere();
        for (const QString& folder : {*m_home / "work", recovery}) {
            QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
    }

    void aKillDuringASaveLeavesAWholeProject()
    {
        constexpr size_t length = 4'000'000;
        if (test::isRerun()) {
            Project project;
            project.description.assign(length, 'a');
            test::User user;
            user.workspace().document.open(project, qgetenv("SAVED_TO").toStdString());
            for (int saves = 0; saves < 1000; ++saves) {
                user.trigger("save");
            }
            return;
        }
        const test::TemporaryFolder scratch;
        QProcess saving;
        test::startRerun(saving, "machine_faults", {{"SAVED_TO", scratch / "p.json"}, {"TMPDIR", scratch.folder()}});
        QTRY_VERIFY_WITH_TIMEOUT(exists(scratch.path("p.json")), 120'000);
        QVERIFY(test::killWhileWriting(saving, scratch.folder()));
        QCOMPARE(readOutline(scratch.path("p.json")).description.size(), length);
    }
};

WB_TEST_SUITE(MachineFaultsTest)

} // namespace
} // namespace warpbench

#include "machine_faults_test.moc"
