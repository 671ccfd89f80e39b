#include "widgets/repaint_delay.h"

#include "widgets/live_results.h"

#include <utility>

namespace warpbench {

RepaintDelay::RepaintDelay(QWidget& window, const LiveResults& results) : m_window(&window), m_results(results)
{
    m_patience.setSingleShot(true);
    m_patience.setTimerType(Qt::PreciseTimer);
    m_patience.setInterval(std::chrono::milliseconds(12));
    connect(&m_patience, &QTimer::timeout, this, &RepaintDelay::release);
    connect(&results, &LiveResults::arrived, this, &RepaintDelay::release);
    window.installEventFilter(this);
}

RepaintDelay::~RepaintDelay()
{
    release();
}

bool RepaintDelay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest || std::exchange(m_released, false) || m_results.isCurrent()) {
        return false;
    }
    if (!std::exchange(m_holding, true)) {
        m_patience.start();
    }
    return true;
}

void RepaintDelay::release()
{
    m_released = true;
    m_patience.stop();
    if (std::exchange(m_holding, false) && m_window) {
        // Qt asks only once. At its own priority, the panels' answers to the result come first.
        QCoreApplication::postEvent(m_window, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
    }
}

} // namespace warpbench
