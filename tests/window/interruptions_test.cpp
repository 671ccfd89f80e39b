#include "app/window/file_actions.h"
#include "support/hardship.h"
#include "window/user.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include <thread>

namespace warpbench {
namespace {

constexpr const char* endlessPicture = R"({"format": "warpbench-project", "version": 1,
    "datasets": [{"name": "cube", "file": "cube.obj"}],
    "steps": [{"type": "raytrace", "input": "cube", "parameters": {"samples": 65536, "denoise": "off"}}],
    "view": {"shown": "raytrace"}})";

// Stands first among the jobs, as a file on a slow disk would, until it is let go or cancelled.
class SlowLoad {
public:
    explicit SlowLoad(const test::User& user)
    {
        user.workspace().jobs.startLoad("Opening", [held = m_held](const Progress& progress) {
            for (; *held; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
                progress.report(0.5);
            }
            return [] {};
        });
    }

    void letGo() const { *m_held = false; }

private:
    std::shared_ptr<std::atomic<bool>> m_held = std::make_shared<std::atomic<bool>>(true);
};

// The user does not wait for a load, a render or an export.
class InterruptionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TemporaryFolder> m_scratch;
    std::unique_ptr<test::User> m_user;

    void startOpening(const QString& name) const { m_user->window().files().open(m_scratch->path(name)); }
    void startAction(const QString& name) const { m_user->find<QAction>(name).trigger(); }
    void discardChanges() const { m_user->find<QMessageBox>().button(QMessageBox::Discard)->click(); }

    void startExportingFrames() const
    {
        m_user->drop(*m_scratch / "cube.obj");
        m_user->trigger("add-twist");
        m_user->trigger("exportAnimation");
        m_user->find<QSpinBox>("exportWidth").setValue(32);
        m_user->find<QSpinBox>("exportHeight").setValue(32);
        m_user->find<QComboBox>("exportBackground").setCurrentText("Transparent");
        m_user->press("acceptExport");
        auto& name = m_user->find<QLineEdit>("fileNameEdit");
        name.setText(*m_scratch / "frames/f.png");
        QTest::keyClick(&name, Qt::Key_Return);
        QTRY_VERIFY(!m_user->workspace().jobs.isIdle());
    }

    bool isRendering() const
    {
        const auto* picture = std::get_if<Image>(m_user->result("raytrace").get());
        return picture != nullptr && picture->samples > 1 && !m_user->workspace().results.isSettled();
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<test::TemporaryFolder>();
        m_scratch->write("cube.obj", test::cubeObj);
        m_scratch->write("endless.json", endlessPicture);
        m_scratch->write("knot.json", R"({"format": "warpbench-project", "version": 1, "steps": [{"type": "knot"}]})");
        create_directory(m_scratch->path("frames"));
        m_user = std::make_unique<test::User>();
    }

    void cleanup() { m_user.reset(); }

    void closingCancelsALoad()
    {
        const SlowLoad slow(*m_user);
        startOpening("cube.obj");
        m_user->window().close();
        QTRY_VERIFY(!m_user->window().isVisible());
        QVERIFY(m_user->project().names().empty());
    }

    void aNewProjectDoesNotGetTheOldOnesLoad()
    {
        startOpening("cube.obj");
        // It has been read by now, and only waits to be taken.
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        m_user->trigger("new");
        QVERIFY(m_user->project().names().empty());
        WB_VERIFY_CONTAINS(m_user->lastMessage(), "Cancelled: Opening cube.obj");
    }

    void anUndoDuringALoadStaysUndone()
    {
        m_user->trigger("add-knot");
        const SlowLoad slow(*m_user);
        startOpening("cube.obj");
        startAction("undo");
        slow.letGo();
        m_user->settle();
        QCOMPARE(m_user->project().names(), std::vector<std::string>{"cube"});

        // Nor does a reload bring back what was undone meanwhile.
        const SlowLoad again(*m_user);
        startAction("reload");
        startAction("undo");
        again.letGo();
        m_user->settle();
        QVERIFY(m_user->project().names().empty());
    }

    void aProjectOpenedDuringALoadReplacesIt()
    {
        const SlowLoad slow(*m_user);
        startOpening("cube.obj");
        startOpening("knot.json");
        slow.letGo();
        m_user->settle();
        discardChanges();
        QCOMPARE(m_user->project().names(), std::vector<std::string>{"knot"});
    }

    void aRenderGivesWayToAnUndoAProjectAndClosing()
    {
        startOpening("endless.json");
        QTRY_VERIFY_WITH_TIMEOUT(isRendering(), 120'000);
        startAction("remove");
        m_user->settle();
        startAction("undo");
        QTRY_VERIFY_WITH_TIMEOUT(isRendering(), 120'000);
        m_user->drop(*m_scratch / "knot.json");
        QVERIFY(m_user->result("knot") && !m_user->result("raytrace"));

        startOpening("endless.json");
        QTRY_VERIFY_WITH_TIMEOUT(isRendering(), 120'000);
        QVERIFY(m_user->window().close());
    }

    void anExportOutlivesItsStepsAndHoldsUpClosing()
    {
        startExportingFrames();
        m_user->workspace().document.history().setIndex(0);
        startAction("new");
        QVERIFY(!m_user->window().close());
        QTRY_VERIFY_WITH_TIMEOUT(!m_user->window().isVisible(), 120'000);
        QCOMPARE(test::filesUnder(*m_scratch / "frames").size(), 120);
        QVERIFY(m_scratch->read("frames/f-0001.png") != m_scratch->read("frames/f-0060.png"));
    }

    void aWindowThatEndsDuringAnExportLeavesWholeFiles()
    {
        startExportingFrames();
        QVERIFY(QTest::qWaitFor([this] { return !test::filesUnder(*m_scratch / "frames").empty(); }, 120'000));
        m_user.reset();
        for (const QString& name : test::filesUnder(*m_scratch / "frames")) {
            QCOMPARE(QImage(*m_scratch / "frames/" + name).size(), QSize(32, 32));
        }
    }
};

WB_TEST_SUITE(InterruptionsTest)

} // namespace
} // namespace warpbench

#include "interruptions_test.moc"
