#pragma once

#include "core/progress.h"

#include <nlohmann/json.hpp>

// Results go to standard output; all else goes to standard error.
namespace warpbench::cli {

// As one JSON object, or as lines of "name: value".
void printFacts(const nlohmann::ordered_json& facts, bool asJson);
void printWarnings(const std::vector<std::string>& warnings);

// A percentage on a terminal, for work that takes more than a moment; nothing elsewhere.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    const Progress& progress() const { return m_progress; }

private:
    Progress m_progress;
    std::atomic<int> m_percent = -1;
};

} // namespace warpbench::cli
