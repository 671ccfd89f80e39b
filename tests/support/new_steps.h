#pragma once

#include "io/project_file.h"
#include "project/catalogue.h"
#include "support/suite.h"

namespace warpbench::test {

// A step is new until the tour uses it. Until then it needs no translation.
inline std::vector<const StepType*> newSteps()
{
    const Project tour = readOutline(sourceFolder() / "resources/examples/tour.json");
    std::vector<const StepType*> types;
    for (const StepType& type : catalogue()) {
        if (std::ranges::count(tour.steps, &type, &Step::type) == 0) {
            types.push_back(&type);
        }
    }
    return types;
}

} // namespace warpbench::test
