#pragma once

#include <QDeadlineTimer>
#include <QTimer>

namespace warpbench {

// Refreshes a panel soon after it is asked to, and the less often the longer that takes. During a drag the
// interface's thread then spends only a small share of its time on the panel, and the 3D view keeps its frame rate.
class Pacer {
public:
    Pacer(std::chrono::milliseconds shortestDelay, std::function<void()> refresh);

    void request();

private:
    void run();

    std::chrono::milliseconds m_shortestDelay;
    std::function<void()> m_refresh;
    QDeadlineTimer m_rest;
    QTimer m_timer;
};

} // namespace warpbench
