#include "benchmarks/window/pause_log.h"

#include "core/text.h"
#include "device/device.h"

#include <QMetaEnum>
#include <QThread>

#include <format>
#include <utility>

namespace warpbench::bench {

void PauseLog::charge()
{
    const double now = clockMilliseconds();
    m_shares[m_activities.back()] += now - std::exchange(m_charged, now);
}

void PauseLog::enter(std::string activity)
{
    charge();
    m_activities.push_back(std::move(activity));
}

void PauseLog::leave()
{
    charge();
    m_activities.pop_back();
}

PauseLog::Shares PauseLog::take()
{
    charge();
    return std::exchange(m_shares, {});
}

std::string PauseLog::largestOf(const Shares& shares)
{
    std::multimap<double, std::string, std::greater<>> ranked;
    for (const auto& [activity, milliseconds] : shares) {
        if (constexpr double least = 3; milliseconds >= least) {
            ranked.emplace(milliseconds, activity);
        }
    }
    return joined(
        namesOf(ranked, [](const auto& share) { return std::format("{:.0f} in {}", share.first, share.second); }),
        ", ");
}

bool PauseLog::notify(QObject* receiver, QEvent* event)
{
    if (!QThread::isMainThread()) {
        return Application::notify(receiver, event);
    }
    const char* type = QMetaEnum::fromType<QEvent::Type>().valueToKey(event->type());
    enter(std::format("{} of {}", type != nullptr ? type : "an event", receiver->metaObject()->className()));
    const bool handled = Application::notify(receiver, event);
    leave();
    return handled;
}

} // namespace warpbench::bench
