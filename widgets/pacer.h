#pragma once

#include <QDeadlineTimer>
#include <QTimer>

namespace warpbench {

// Refreshes a panel once requests for that have paused. While they keep coming, as in a drag, it refreshes straight
// after one of them, to share that frame's repaint, and the less often the longer that takes. The 3D view thus keeps
// its frame rate.
class Pacer {
public:
    Pacer(std::chrono::milliseconds shortestDelay, std::function<void()> refresh);

    void request();

private:
    void run();

    std::chrono::milliseconds m_shortestDelay;
    std::function<void()> m_refresh;
    QDeadlineTimer m_rest;
    std::optional<QDeadlineTimer> m_due; // while a request waits
    QTimer m_pause;
};

} // namespace warpbench
