#pragma once

#include "project/frame.h"
#include "project/project.h"

namespace warpbench {

// Changes to the order and wiring of a project's steps. Each returns the changed project, or none where it cannot be
// done. What a step makes is known only from its result, so `frame` tells which inputs can be joined to which items.
class Editing {
public:
    Editing(const Project& project, const Frame& frame) : m_project(project), m_frame(frame) {}

    // A step whose inputs are `selected` where that fits, then what it is computed from, then the latest item.
    // Throws an error that names the kind of data that the project lacks.
    Step stepFor(const StepType& type, const std::string& selected) const;
    // Whether such a step can be made, and would read `selected` itself.
    bool fits(const StepType& type, const std::string& selected) const;

    // A step that adds to a scene goes in before the pictures and further additions that read that scene.
    Project withAdded(const Step& step) const;
    // Its followers read its source where they can, and are removed with it where they cannot.
    Project without(const std::string& name) const;
    // The copy is `copyName`, and has no followers.
    std::optional<Project> duplicated(const std::string& name, const std::string& copyName) const;
    // Past its neighbour among the items that read the same source; `direction` is -1 or 1.
    std::optional<Project> moved(const std::string& name, int direction) const;
    // Swapped with the step before or after it in its chain. Both must keep the kind of their data.
    std::optional<Project> runEarlier(const std::string& name) const;
    std::optional<Project> runLater(const std::string& name) const;
    // A step that keeps the kind of its data, put between its source and the other steps that read that.
    std::optional<Project> inserted(const std::string& name) const;

private:
    bool takes(const StepInput& input, const std::string& name) const;
    bool keepsKind(const Step* step) const;
    std::string sceneFor(const StepInput& input, const Step& step, const std::string& selected) const;
    std::string sourceFor(const StepInput& input, const Step& step, const std::string& selected) const;

    const Project& m_project;
    const Frame& m_frame;
};

} // namespace warpbench
