#include "widgets/pacer.h"

#include <QElapsedTimer>

namespace warpbench {

Pacer::Pacer(std::chrono::milliseconds shortestDelay, std::function<void()> refresh)
    : m_shortestDelay(shortestDelay), m_refresh(std::move(refresh))
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout([this] { run(); });
}

void Pacer::request()
{
    if (!m_timer.isActive()) {
        m_timer.start(std::max(m_shortestDelay, std::chrono::milliseconds(m_rest.remainingTime())));
    }
}

void Pacer::run()
{
    constexpr int restPerWork = 12;
    // A first refresh also compiles shaders, and says little about the next.
    constexpr std::chrono::nanoseconds longestRest = std::chrono::milliseconds(500);
    QElapsedTimer clock;
    clock.start();
    m_refresh();
    m_rest.setRemainingTime(std::min(restPerWork * clock.durationElapsed(), longestRest));
}

} // namespace warpbench
