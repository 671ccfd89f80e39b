#pragma once

#include "app/window/main_window.h"
#include "benchmarks/harness.h"
#include "benchmarks/window/pause_log.h"
#include "support/temporary_folder.h"

namespace warpbench::bench {

// Once for the process, with settings and autosaves of its own.
void startApplication();

// The real window, worked through its widgets. Each action reports three figures:
//   time   until its result is on the screen, or its file is written;
//   pause  the longest that the interface's thread kept an event waiting, then or shortly after;
//   busy   the most processor time of that thread in one pause, without the 3D view's drawing, which is the GPU's
//          work where there is one.
// A long pause gets a line that says where it went. Painting the widgets and swapping buffers is an UpdateRequest.
class Session {
public:
    explicit Session(const Device& device);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const test::TemporaryFolder& folder() const { return m_folder; }
    const Workspace& workspace() const { return m_window.workspace(); }
    double longestPause() const { return m_longestOfAll; }

    template <class Widget>
    Widget& find(const QString& name = {}, const QObject* parent = nullptr) const
    {
        auto* found = (parent != nullptr ? parent : &m_window)->findChild<Widget*>(name);
        require(found != nullptr, "the window has " + name.toStdString());
        return *found;
    }

    // Untimed, to prepare for an action.
    void prepare(const std::function<void()>& act);
    // `done` is for a result that comes later than the window's frame.
    void time(const std::string& name, const std::function<void()>& act, const std::function<bool()>& done = {});

    void open(const std::filesystem::path& file);
    void add(const QString& stepType, const std::vector<std::string>& assignments = {});
    // A slider of the selected step. The time is the median from a move to its frame.
    void drag(const QString& parameter);
    // `choose` fills in the options of an action that asks for some.
    void write(const QString& action, const QString& file, const std::function<void()>& choose = {});
    // Reports the processor time of all threads, and the frames drawn, in a second of being left alone.
    void rest();

private:
    bool isCaughtUp() const;
    void waitUntil(const std::function<bool()>& condition);
    void waitFor(double milliseconds);
    void beat();
    void startWatching();
    void conclude(const std::string& name, double milliseconds);
    void drawingStarts();
    void drawingEnds();

    test::TemporaryFolder m_folder;
    MainWindow m_window;
    QTimer m_heartbeat;
    std::vector<unsigned long> m_observers;
    bool m_unpresented = false;
    int m_frames = 0;
    double m_lastBeat = 0;
    double m_busyAtLastBeat = 0;
    double m_drawingSince = 0;
    double m_longestPause = 0;
    double m_watchedSince = 0;
    double m_longestBegan = 0;
    PauseLog::Shares m_longestShares;
    double m_longestBusy = 0;
    double m_longestOfAll = 0;
};

} // namespace warpbench::bench
