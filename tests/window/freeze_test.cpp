#include "app/window/freeze_guard.h"
#include "support/hardship.h"
#include "window/gpu_user.h"

#include <QDirIterator>
#include <QLockFile>

#include <future>

namespace warpbench {
namespace {

using namespace std::chrono_literals;

// A test that runs in a process of its own, whose window starts the real program.
class Restarting {
public:
    Restarting()
    {
        m_first.setStandardOutputFile(m_folder / "output");
        test::startRerun(m_first, "freeze", {{"TMPDIR", m_folder.folder()}});
        m_firstId = m_first.processId();
        m_first.waitForFinished(60'000);
    }
    ~Restarting()
    {
        for (const QString& lock : files("*.lock")) {
            // The first process is gone, and its number may be another's by now.
            if (const pid_t holder = holderOf(lock); holder > 0 && holder != m_firstId) {
                kill(holder, SIGKILL);
            }
        }
    }
    Restarting(const Restarting&) = delete;
    Restarting& operator=(const Restarting&) = delete;

    QByteArray output() const { return m_folder.read("output"); }
    QByteArray read(const QString& file) const { return m_folder.read(QDir(m_folder.folder()).relativeFilePath(file)); }

    QStringList files(const QString& pattern) const
    {
        QStringList found;
        for (QDirIterator all(m_folder.folder(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             all.hasNext();) {
            found.append(all.next());
        }
        return found;
    }

    // The command lines of the living windows that hold an autosave's lock.
    QByteArray commandsOfWindows() const
    {
        QByteArray commands;
        for (const QString& lock : files("*.lock")) {
            if (QFile command(QString("/proc/%1/cmdline").arg(holderOf(lock))); command.open(QIODevice::ReadOnly)) {
                commands += command.readAll().replace('\0', ' ');
            }
        }
        return commands;
    }

private:
    static pid_t holderOf(const QString& lock)
    {
        qint64 holder = 0;
        return QLockFile(lock).getLockInfo(&holder, nullptr, nullptr) ? static_cast<pid_t>(holder) : 0;
    }

    test::TemporaryFolder m_folder;
    QProcess m_first;
    qint64 m_firstId = 0;
};

// What the guard reports while this thread is silent, until it has tried the GPU `probes` times.
std::optional<QString> reportAfter(int probes, const std::function<void()>& probe)
{
    const auto progress = std::make_shared<std::counting_semaphore<>>(0);
    std::optional<QString> report;
    {
        const auto left = std::make_shared<std::atomic<int>>(probes);
        const FreezeGuard guard(500ms, [=] {
            if ((*left)-- == 0) {
                progress->release();
            }
            probe();
        });
        QObject::connect(&guard, &FreezeGuard::frozen, [&](const QString& cause) {
            report = cause;
            progress->release();
        });
        progress->acquire();
    }
    return report;
}

// The window leaves a GPU that has stopped.
class FreezeTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowWindowBesideASoundGpuIsLeftAlone() { QCOMPARE(reportAfter(2, probeGpu), std::nullopt); }

    void aGpuThatFailsOrNeverAnswersIsNamed()
    {
        QCOMPARE(reportAfter(2, [] { raiseGpuFault(GpuFault::Lost, Error("it fell off")); }), "it fell off");
        QCOMPARE(reportAfter(2, [] { raiseGpuFault(GpuFault::OutOfMemory, Error("it is full")); }), std::nullopt);

        std::promise<void> never;
        const std::shared_future<void> answer = never.get_future();
        QCOMPARE(reportAfter(2, [answer] { answer.wait(); }), "The GPU does not answer.");
    }

    void aFrozenWindowRestartsOnTheCpuWithTheLastEdit()
    {
        if (test::device().isCuda()) {
            QSKIP("a real illegal access stops every program on the card");
        }
        if (test::isRerun()) {
            test::GpuUser user;
            const Parameter& mishap = test::riskyStep().parameters.front();
            user.workspace().document.setValue("risky", mishap, mishap.parse("2"));
            std::this_thread::sleep_for(1h);
        }
        const Restarting window;
        QTRY_VERIFY_WITH_TIMEOUT(window.output().contains("restarted on the CPU"), 60'000);
        WB_VERIFY_CONTAINS(window.output(), "illegal memory access");
        WB_VERIFY_CONTAINS(window.commandsOfWindows(), "warpbench --device cpu");
        const QStringList copies = window.files("project.json");
        QCOMPARE(copies.size(), 1);
        WB_VERIFY_CONTAINS(window.read(copies.front()), "\"mishap\": 2");
        // The new window has taken the copy's lock, to offer it.
        QVERIFY(window.files("*.lock").contains(QFileInfo(copies.front()).path() + ".lock"));
    }

    void restartNowOpensTheSavedProject()
    {
        if (test::device().isCuda()) {
            QSKIP("a real illegal access stops every program on the card");
        }
        if (test::isRerun()) {
            test::GpuUser user;
            user.type("mishap", "2");
            user.trigger("save", user.scratch / "kept.json");
            QTimer::singleShot(0, [&] { user.press("restartForGpu"); });
            QApplication::exec();
            std::_Exit(EXIT_SUCCESS); // or the home would be deleted under the new window
        }
        const Restarting window;
        const QString saved = window.files("kept.json").value(0, "nothing saved");
        QTRY_VERIFY_WITH_TIMEOUT(window.commandsOfWindows().contains("warpbench " + saved.toUtf8()), 60'000);
    }
};

WB_TEST_SUITE(FreezeTest)

} // namespace
} // namespace warpbench

#include "freeze_test.moc"
