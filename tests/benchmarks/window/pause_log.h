#pragma once

#include "widgets/application.h"

#include <map>

namespace warpbench::bench {

// Tells where the interface's thread spends its time: in which events, and in which parts of them.
class PauseLog : public Application {
public:
    using Application::Application;

    static PauseLog& instance() { return *static_cast<PauseLog*>(QCoreApplication::instance()); }

    // The time between these two goes to `activity`, but for that of the activities within it.
    void enter(std::string activity);
    void leave();

    // By activity, the milliseconds since the last call.
    using Shares = std::map<std::string, double>;
    Shares take();
    static std::string largestOf(const Shares& shares);

    bool notify(QObject* receiver, QEvent* event) override;

private:
    void charge();

    std::vector<std::string> m_activities{"no event"};
    Shares m_shares;
    double m_charged = 0;
};

} // namespace warpbench::bench
