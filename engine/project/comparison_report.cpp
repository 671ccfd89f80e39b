#include "project/comparison_report.h"

#include "core/column_of.h"

namespace warpbench {

Table reportOf(const ProjectComparison& comparison)
{
    const auto& steps = comparison.steps;
    Array<uint8_t> notRun(steps.size());
    std::ranges::transform(steps, notRun.writable().begin(),
                           [](const auto& step) { return step.second.verdict == Comparison::Verdict::NotRun; });
    const auto numbers = [&](const char* name, auto member) {
        Column column = columnOf(name, steps, [member](const auto& step) { return step.second.*member; });
        column.missing = notRun;
        return column;
    };
    return {{columnOf("step", steps, [](const auto& step) { return step.first; }),
             columnOf("result", steps, [](const auto& step) { return nameOf(step.second.verdict); }),
             numbers("elements", &Comparison::elements), numbers("differing", &Comparison::differing),
             numbers("beyond_tolerance", &Comparison::beyondTolerance),
             numbers("max_absolute_error", &Comparison::absolute), numbers("max_relative_error", &Comparison::relative),
             numbers("max_ulp_error", &Comparison::ulps),
             columnOf("notes", steps, [](const auto& step) { return joined(step.second.notes, "; "); })}};
}

} // namespace warpbench
