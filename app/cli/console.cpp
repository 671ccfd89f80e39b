#include "app/cli/console.h"

#include <unistd.h>

#include <chrono>
#include <cmath>
#include <format>
#include <iostream>

namespace warpbench::cli {
namespace {

using Json = nlohmann::ordered_json;

// File and column names may hold bytes that are not UTF-8.
std::string dumped(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void printLines(const Json& facts, const std::string& indent)
{
    for (const auto& [name, value] : facts.items()) {
        std::cout << indent << name << ':';
        if (value.is_object()) {
            std::cout << '\n';
            printLines(value, indent + "  ");
        } else if (value.is_number_float() && !std::isfinite(value.get<double>())) {
            std::cout << ' ' << value.get<double>() << '\n'; // JSON would make it null
        } else {
            std::cout << ' ' << (value.is_string() ? value.get<std::string>() : dumped(value)) << '\n';
        }
    }
}

} // namespace

void printFacts(const Json& facts, bool asJson)
{
    if (asJson) {
        std::cout << dumped(facts) << '\n';
    } else {
        printLines(facts, "");
    }
}

void printWarnings(const std::vector<std::string>& warnings)
{
    for (const std::string& warning : warnings) {
        std::cerr << (isatty(STDERR_FILENO) != 0 ? "\r\033[K" : "") << "warning: " << warning << '\n';
    }
}

ProgressLine::ProgressLine(std::string label)
{
    if (isatty(STDERR_FILENO) == 0) {
        return;
    }
    const auto quietUntil = std::chrono::steady_clock::now() + std::chrono::milliseconds(300);
    m_progress.observer = [this, quietUntil, label = std::move(label)](double fraction) {
        const auto percent = static_cast<int>(100 * fraction);
        if (std::chrono::steady_clock::now() > quietUntil && m_percent.exchange(percent) != percent) {
            std::cerr << std::format("\r\033[K{} {:3}%", label, percent);
        }
    };
}

ProgressLine::~ProgressLine()
{
    if (m_percent >= 0) {
        std::cerr << "\r\033[K";
    }
}

} // namespace warpbench::cli
