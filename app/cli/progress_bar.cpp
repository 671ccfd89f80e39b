#include "app/cli/progress_bar.h"

#include <unistd.h>

#include <algorithm>
#include <format>
#include <iostream>
#include <utility>

namespace warpbench::cli {
namespace {

constexpr const char* clearLine = "\r\033[K";

} // namespace

ProgressBar::ProgressBar(size_t jobs) : m_jobs(jobs), m_onTerminal(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar()
{
    std::cerr << (m_onTerminal ? clearLine : "");
}

Progress ProgressBar::begin(const std::string& name)
{
    m_name = name;
    draw(0);
    return {[this](double fraction) { draw(fraction); }};
}

void ProgressBar::end(const char* outcome, bool worked)
{
    ++m_ended;
    m_worked += worked ? 1 : 0;
    if (worked) {
        m_drawn = {};
    }
    if (!m_onTerminal) {
        print(std::format("[{}/{}] {}: {}", m_ended, m_jobs, m_name, outcome));
    }
}

void ProgressBar::print(const std::string& line) const
{
    std::cerr << (m_onTerminal ? clearLine : "") + line + '\n';
}

void ProgressBar::draw(double fraction)
{
    using namespace std::chrono;
    const std::scoped_lock lock(m_mutex);
    if (!m_onTerminal || Clock::now() - m_drawn < 100ms) {
        return;
    }
    m_drawn = Clock::now();
    constexpr size_t width = 24;
    const double done = static_cast<double>(m_ended) + std::clamp(fraction, 0.0, 1.0);
    const std::string filled(static_cast<size_t>(width * done) / m_jobs, '#');
    std::string left;
    if (m_worked > 0) {
        const auto each = (m_drawn - m_start) / (static_cast<double>(m_worked) + fraction);
        left = std::format(", {:%T} left", ceil<seconds>(each * (static_cast<double>(m_jobs) - done)));
    }
    // The name is cut, because a line that wraps could not be drawn over.
    std::cerr << std::format("{}[{:.<{}}] {}/{}{}  {:.24}", clearLine, filled, width, m_ended, m_jobs, left, m_name);
}

} // namespace warpbench::cli
