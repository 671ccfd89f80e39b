#include "app/window/freeze_guard.h"

#include <QCoreApplication>

#include <future>

namespace warpbench {

FreezeGuard::FreezeGuard(std::chrono::milliseconds patience, std::function<void()> probe)
    : m_patience(patience),
      m_probe(std::move(probe)),
      m_watch([this](GpuFault fault, const Error& error) {
          const std::scoped_lock lock(m_reporting);
          if (fault == GpuFault::Lost && !m_loss) {
              m_loss = error.what();
          }
      }),
      m_thread([this] { keepWatch(); })
{
    qApp->installEventFilter(this);
}

FreezeGuard::~FreezeGuard()
{
    m_stopping = true;
    m_alarmClock.release();
    stir();
}

bool FreezeGuard::eventFilter(QObject* receiver, QEvent* /*event*/)
{
    // A guard's question is no sign of work, or an idle window would be asked for ever.
    if (qobject_cast<FreezeGuard*>(receiver) == nullptr) {
        stir();
    }
    return false;
}

void FreezeGuard::stir()
{
    if (!m_stirred.exchange(true)) {
        m_stirred.notify_one();
    }
}

void FreezeGuard::keepWatch()
{
    while (!m_stopping) {
        m_stirred.wait(false);
        m_stirred = false;
        m_answered = false;
        QMetaObject::invokeMethod(this, [this] { m_answered = true; }, Qt::QueuedConnection);
        while (!interfaceAnswers()) {
            if (const std::optional<QString> cause = troubleOfGpu(); cause && !m_answered && !m_stopping) {
                Q_EMIT frozen(*cause);
                return;
            }
        }
    }
}

// In many short waits, so that the time for which the whole process was stopped counts for little.
bool FreezeGuard::interfaceAnswers()
{
    constexpr int waits = 10;
    for (int wait = 0; wait < waits; ++wait) {
        if (m_stopping || m_alarmClock.try_acquire_for(m_patience / waits) || m_answered) {
            return true;
        }
    }
    return false;
}

std::optional<QString> FreezeGuard::troubleOfGpu()
{
    // A probe that never returns cannot be joined. One that finds the GPU lost tells the watch.
    std::packaged_task<void()> probe(m_probe);
    const std::future<void> answer = probe.get_future();
    std::thread(std::move(probe)).detach();
    const bool answers = answer.wait_for(m_patience) == std::future_status::ready;
    const std::scoped_lock lock(m_reporting);
    return m_loss || answers ? m_loss : tr("The GPU does not answer.");
}

} // namespace warpbench
