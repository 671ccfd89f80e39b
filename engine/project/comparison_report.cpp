#include "project/comparison_report.h"

#include "core/text.h"

namespace warpbench {

Table reportOf(const ProjectComparison& comparison)
{
    const auto text = [&](const char* name, const auto& textOf) {
        return Column::ofText(name, namesOf(comparison.steps, textOf));
    };
    const auto numbers = [&]<class Number>(const char* name, Number Comparison::* member) {
        std::vector<Number> values;
        std::vector<uint8_t> missing;
        for (const auto& [step, result] : comparison.steps) {
            values.push_back(result.*member);
            missing.push_back(result.verdict == Comparison::Verdict::NotRun ? 1 : 0);
        }
        Column column = Column::of(name, Array(std::move(values)));
        column.missing = Array(std::move(missing));
        return column;
    };
    return {{text("step", [](const auto& step) { return step.first; }),
             text("result", [](const auto& step) { return nameOf(step.second.verdict); }),
             numbers("elements", &Comparison::elements), numbers("differing", &Comparison::differing),
             numbers("beyond_tolerance", &Comparison::beyondTolerance),
             numbers("max_absolute_error", &Comparison::absolute), numbers("max_relative_error", &Comparison::relative),
             numbers("max_ulp_error", &Comparison::ulps),
             text("notes", [](const auto& step) { return joined(step.second.notes, "; "); })}};
}

} // namespace warpbench
