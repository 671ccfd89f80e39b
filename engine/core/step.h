#pragma once

#include "core/camera.h"
#include "core/data.h"
#include "core/parameter.h"
#include "core/progress.h"

#include <any>

namespace warpbench {

class Device;

// What a step that makes a picture is to show.
struct Viewpoint {
    std::optional<Camera> camera;   // none: frame the data
    std::optional<glm::ivec2> size; // pixels; none: the step's own width and height

    bool operator==(const Viewpoint&) const = default;
};

struct StepContext {
    Device& device;
    // In the order of the step's inputs, of the kinds they take; null for an optional one that is not given.
    std::vector<DataPointer> inputs;
    const Viewpoint& viewpoint;
    // Whatever the step keeps from one run to the next on this device.
    std::any& memory;
    // The inputs, values and viewpoint are those of the last run, which was unfinished: improve on it.
    bool refining = false;
    // For long refinements, which report to it so that they can be stopped.
    Progress progress;

    // `memory` as the step's own type, which the first call makes.
    template <class Kept>
    Kept& kept()
    {
        auto* found = std::any_cast<Kept>(&memory);
        return found != nullptr ? *found : memory.emplace<Kept>();
    }
};

struct StepResult {
    Data data;
    // Below 1, the step is run again to refine its result.
    double completion = 1;
};

struct StepInput {
    std::string key; // the first is "input"
    std::string label;
    std::vector<DataKind> kinds;
    bool optional = false;

    bool takes(DataKind kind) const { return std::find(kinds.begin(), kinds.end(), kind) != kinds.end(); }
};

// All that the rest of the program knows of a kind of step.
struct StepType {
    std::string name;
    std::string label;
    std::string help;
    std::vector<StepInput> inputs;
    bool usesViewpoint = false;

    std::vector<Parameter> parameters;
    std::function<StepResult(StepContext&, const Values&)> run;

    template <class Settings>
    StepType& define(const Declarations<Settings>& declarations,
                     StepResult (*compute)(StepContext&, const std::type_identity_t<Settings>&))
    {
        parameters = declarations.parameters();
        run = [declarations, compute](StepContext& context, const Values& values) {
            return compute(context, declarations.settingsFrom(values));
        };
        return *this;
    }
};

} // namespace warpbench
