#include "widgets/pacer.h"

#include <QElapsedTimer>

#include <utility>

namespace warpbench {

Pacer::Pacer(std::chrono::milliseconds shortestDelay, std::function<void()> refresh)
    : m_shortestDelay(shortestDelay), m_refresh(std::move(refresh))
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout([this] { run(); });
}

void Pacer::request()
{
    if (m_due && m_due->hasExpired()) {
        // Not at once, since the request may come from the middle of a view's drawing.
        QMetaObject::invokeMethod(&m_pause, [this] { run(); }, Qt::QueuedConnection);
        return;
    }
    const auto delay = std::max(m_shortestDelay, std::chrono::milliseconds(m_rest.remainingTime()));
    m_due = m_due.value_or(QDeadlineTimer(delay));
    m_pause.start(delay);
}

void Pacer::run()
{
    if (!std::exchange(m_due, std::nullopt)) {
        return;
    }
    m_pause.stop();
    constexpr int restPerWork = 12;
    // A first refresh also compiles shaders, and says little about the next.
    constexpr std::chrono::nanoseconds longestRest = std::chrono::milliseconds(500);
    QElapsedTimer clock;
    clock.start();
    m_refresh();
    m_rest.setRemainingTime(std::min(restPerWork * clock.durationElapsed(), longestRest));
}

} // namespace warpbench
