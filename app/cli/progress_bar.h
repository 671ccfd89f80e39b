#pragma once

#include "core/progress.h"

#include <chrono>
#include <mutex>
#include <string>

namespace warpbench::cli {

// Many jobs on standard error: a bar with the time left on a terminal, and a line for each job in a log.
class ProgressBar {
public:
    explicit ProgressBar(size_t jobs);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    // What it returns takes the progress of that job.
    Progress begin(const std::string& name);
    // The time left is judged by the jobs that were `worked` on, not by those that were skipped.
    void end(const char* outcome, bool worked);
    // A line that stays, above the bar.
    void print(const std::string& line) const;

private:
    using Clock = std::chrono::steady_clock;

    void draw(double fraction);

    size_t m_jobs;
    bool m_onTerminal;
    size_t m_ended = 0;
    size_t m_worked = 0;
    std::string m_name;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_drawn;
    std::mutex m_mutex;
};

} // namespace warpbench::cli
