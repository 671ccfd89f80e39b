#pragma once

#include <functional>
#include <stop_token>

namespace warpbench {

// Unwinds work that the user stopped. It is an outcome, not an error, so it is no std::exception.
struct Cancelled {};

// How long work tells its share done, and learns that it should stop. Any thread may report.
struct Progress {
    std::function<void(double fraction)> observer;
    std::stop_token stop;

    void report(double fraction) const
    {
        if (stop.stop_requested()) {
            throw Cancelled{};
        }
        if (observer) {
            observer(fraction);
        }
    }

    // The same, for a part of the work that spans these fractions.
    Progress part(double from, double to) const
    {
        return {[whole = *this, from, to](double fraction) { whole.report(from + fraction * (to - from)); }, stop};
    }
};

} // namespace warpbench
