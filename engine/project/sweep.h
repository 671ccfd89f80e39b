#pragma once

#include "project/project.h"

namespace warpbench {

struct Assignment {
    std::string target; // STEP.PARAMETER, or a setting of the caller's own
    std::string value;

    // As Project::assign() takes it.
    std::string text() const { return target + "=" + value; }
    bool operator==(const Assignment&) const = default;
};

// The values that `text` stands for, each checked against the parameter. Throws a usage error.
//     0,45,90         a list; with ; between the values where they hold commas
//     0:90:15         from 0 to 90 in steps of 15
//     32:1024:x2      each twice the last
//     0:90/4          four values, evenly spaced; `0:90` is eleven. The ends may be vectors
std::vector<std::string> sweptValues(const Parameter& parameter, std::string_view text);

// From "STEP.PARAMETER=VALUES", or "KEY=VALUES" for one of `ownSettings`: an assignment for each value, in order.
std::vector<Assignment> parseSweep(const Project& project, const std::string& text,
                                   const std::vector<Parameter>& ownSettings = {});

// Every way to take one assignment from each sweep, the last varying fastest. With no sweep, one empty way.
std::vector<std::vector<Assignment>> combinationsOf(const std::vector<std::vector<Assignment>>& sweeps);

} // namespace warpbench
