#include "benchmarks/window/session.h"

#include "app/window/file_actions.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSlider>
#include <QStatusBar>
#include <QTest>

#include <vtkCommand.h>
#include <vtkRenderWindow.h>

#include <ctime>
#include <iostream>

namespace warpbench::bench {
namespace {

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e6;
}

} // namespace

void startApplication()
{
    static int count = 1;
    static std::string name = std::filesystem::read_symlink("/proc/self/exe");
    static char* arguments = name.data();
    // A process that this one starts shares its home.
    if (constexpr const char* mark = "WARPBENCH_BENCH_HOME"; !qEnvironmentVariableIsSet(mark)) {
        static const test::TemporaryFolder home;
        for (const char* variable : {mark, "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(variable, home.folder().toUtf8());
        }
    }
    if (QCoreApplication::instance() == nullptr) {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        // Left to the end of the process, where Qt's own statics may already have gone.
        new PauseLog(count, &arguments);
    }
}

Session::Session(const Device& device) : m_window(openDevice(deviceChoiceNamed(nameOf(device.backend()))))
{
    SceneView& view = workspace().view;
    m_observers = {view.renderWindow()->AddObserver(vtkCommand::StartEvent, this, &Session::drawingStarts),
                   view.renderWindow()->AddObserver(vtkCommand::EndEvent, this, &Session::drawingEnds)};
    for (const QOpenGLWidget* surface : m_window.findChildren<QOpenGLWidget*>()) {
        QObject::connect(surface, &QOpenGLWidget::frameSwapped, &m_heartbeat, [this] {
            m_unpresented = false;
            ++m_frames;
        });
    }
    m_heartbeat.setTimerType(Qt::PreciseTimer);
    m_heartbeat.callOnTimeout([this] { beat(); });
    m_heartbeat.start(1);
    m_window.show();
    waitUntil([&] { return view.isValid() && isCaughtUp(); });
}

Session::~Session()
{
    for (const unsigned long observer : m_observers) {
        workspace().view.renderWindow()->RemoveObserver(observer);
    }
}

void Session::drawingStarts()
{
    PauseLog::instance().enter("drawing the 3D view");
    m_drawingSince = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
}

void Session::drawingEnds()
{
    m_busyAtLastBeat += millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - m_drawingSince;
    m_unpresented = true;
    PauseLog::instance().leave();
}

void Session::beat()
{
    const double now = clockMilliseconds();
    const double busy = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    PauseLog::Shares shares = PauseLog::instance().take();
    if (const double pause = now - std::exchange(m_lastBeat, now); pause > m_longestPause) {
        m_longestPause = pause;
        m_longestBegan = now - pause - m_watchedSince;
        m_longestShares = std::move(shares);
    }
    m_longestBusy = std::max(m_longestBusy, busy - std::exchange(m_busyAtLastBeat, busy));
}

bool Session::isCaughtUp() const
{
    return workspace().jobs.isIdle() && workspace().results.isCurrent() &&
           !(m_unpresented && workspace().view.isVisible());
}

// Qt Test's own waits sleep, which would count as pauses.
void Session::waitUntil(const std::function<bool()>& condition)
{
    constexpr double patience = 60'000;
    for (const double start = clockMilliseconds(); !condition();) {
        require(clockMilliseconds() - start < patience, "the window catches up");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Session::waitFor(double milliseconds)
{
    waitUntil([end = clockMilliseconds() + milliseconds] { return clockMilliseconds() >= end; });
}

void Session::startWatching()
{
    beat();
    m_watchedSince = m_lastBeat;
    m_longestPause = 0;
    m_longestBusy = 0;
}

void Session::conclude(const std::string& name, double milliseconds)
{
    // Panels follow a result a little later.
    waitFor(180);
    beat();
    report(name, {{"time", milliseconds}, {"pause", m_longestPause}, {"busy", m_longestBusy}});
    if (constexpr double worthExplaining = 50; m_longestPause > worthExplaining) {
        std::cout << "    the pause began at " << std::lround(m_longestBegan) << ": "
                  << PauseLog::largestOf(m_longestShares) << '\n';
    }
    m_longestOfAll = std::max(m_longestOfAll, m_longestPause);
    for (const auto& [step, error] : workspace().results.frame().errors) {
        throw Error(error);
    }
}

void Session::prepare(const std::function<void()>& act)
{
    act();
    waitUntil([this] { return isCaughtUp(); });
}

void Session::time(const std::string& name, const std::function<void()>& act, const std::function<bool()>& done)
{
    startWatching();
    const double start = clockMilliseconds();
    act();
    waitUntil([&] { return isCaughtUp() && (!done || done()); });
    conclude(name, clockMilliseconds() - start);
}

void Session::open(const std::filesystem::path& file)
{
    const size_t before = workspace().document.project().datasets.size();
    time("open" + file.extension().string(), [&] { m_window.files().open(file); });
    require(workspace().document.project().datasets.size() == before + 1, "the file opens");
}

void Session::add(const QString& stepType, const std::vector<std::string>& assignments)
{
    Document& document = workspace().document;
    time("add-" + stepType.toStdString(), [&] { find<QAction>("add-" + stepType).trigger(); });
    require(document.selection() == stepType.toStdString(), "the step is added");
    Project changed = document.project();
    for (const std::string& assignment : assignments) {
        changed.assign(document.selection() + '.' + assignment);
    }
    if (!assignments.empty()) {
        prepare([&] { document.edit({}, changed); });
    }
}

void Session::drag(const QString& parameter)
{
    auto& slider = find<QSlider>({}, &find<QWidget>(parameter, find<QScrollArea>("parameters").widget()));
    const Project before = workspace().document.project();
    const int first = slider.value();
    const int stride = std::max(slider.maximum() / 100, 1) * (2 * first > slider.maximum() ? -1 : 1);
    startWatching();
    slider.setSliderDown(true);
    std::vector<double> times;
    for (const double end = clockMilliseconds() + 400; times.empty() || clockMilliseconds() < end;) {
        const double start = clockMilliseconds();
        prepare([&] { slider.setSliderPosition(first + stride * static_cast<int>(1 + times.size() % 8)); });
        times.push_back(clockMilliseconds() - start);
        // A mouse reports no more often.
        waitFor(8 - times.back());
    }
    slider.setSliderDown(false);
    require(workspace().document.project() != before, "the slider changes the project");
    std::ranges::sort(times);
    conclude("drag-" + workspace().document.selection(), times[times.size() / 2]);
}

void Session::write(const QString& action, const QString& file, const std::function<void()>& choose)
{
    if (auto* menuItem = m_window.findChild<QAction*>(action)) {
        menuItem->trigger();
    } else {
        find<QAbstractButton>(action).click();
    }
    if (choose) {
        choose();
        find<QAbstractButton>("acceptExport").click();
    }
    auto& dialog = find<QFileDialog>();
    auto& name = find<QLineEdit>("fileNameEdit", &dialog);
    const test::TemporaryFolder target;
    name.setText(target / file);
    waitUntil([&] { return dialog.windowHandle()->isExposed(); });
    time((action + (file.isEmpty() ? "" : "." + QFileInfo(file).suffix())).toStdString(), [&] {
        QTest::keyClick(&name, Qt::Key_Return);
        waitUntil([this] { return m_window.findChild<QFileDialog*>() == nullptr; });
    });
    require(!QDir(target.folder()).isEmpty(), action.toStdString() + " writes a file");
}

void Session::rest()
{
    // The timings panel measures the memory's speed once, after a second of quiet, and then shows it.
    waitUntil([this, end = clockMilliseconds() + 5000] {
        return find<QLabel>("deviceFacts").text().contains("GB/s") || clockMilliseconds() > end;
    });
    m_window.statusBar()->clearMessage(); // or it would expire during the rest
    waitFor(1500);
    m_heartbeat.stop();
    m_frames = 0;
    const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    QEventLoop loop;
    QTimer::singleShot(1000, &loop, &QEventLoop::quit);
    loop.exec();
    report("idle", {{"cpu", millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before}, {"frames", m_frames}});
    m_heartbeat.start();
}

} // namespace warpbench::bench
