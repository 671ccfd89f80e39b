#include "app/cli/reference.h"

#include "core/text.h"
#include "project/catalogue.h"

#include <format>

namespace warpbench::cli {

std::string stepReference()
{
    std::string page = "# Steps and their parameters\n\n"
                       "Written by `./run cli reference > docs/steps.md`. A key is the same in the project file, in\n"
                       "`--set STEP.KEY=VALUE`, and as `--KEY` of the step's own command.\n";
    for (const StepType& type : catalogue()) {
        page += std::format("\n## {}\n\n{}\n", type.name, type.help);
        page += type.inputs.empty() ? "" : "\n";
        for (const StepInput& input : type.inputs) {
            page += std::format("- `{}`{}: {}\n", input.key, input.optional ? " (optional)" : "",
                                joined(namesOf(input.kinds, nounFor), " or "));
        }
        page += type.parameters.empty() ? "" : "\n| key | default | takes | meaning |\n|---|---|---|---|\n";
        for (const Parameter& parameter : type.parameters) {
            page += std::format("| `{}` | {} | {} | {} |\n", parameter.key, toText(parameter.defaultValue),
                                parameter.accepts(), parameter.help);
        }
    }
    return page;
}

} // namespace warpbench::cli
