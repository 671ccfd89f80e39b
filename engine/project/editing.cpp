#include "project/editing.h"

#include "core/message.h"
#include "core/text.h"
#include "project/evaluator.h"

#include <ranges>

namespace warpbench {
namespace {

bool reads(const Step& step, const std::string& name)
{
    return std::ranges::count(step.inputs | std::views::values, name) > 0;
}

// Each step after what it reads, and otherwise in the order that they had; none where they read each other.
std::optional<Project> sorted(Project project)
{
    for (auto next = project.steps.begin(); next != project.steps.end(); ++next) {
        const std::ranges::subrange waiting(next, project.steps.end());
        const auto ready = std::ranges::find_if(waiting, [&waiting](const Step& step) {
            return std::ranges::none_of(waiting, [&step](const Step& other) { return reads(step, other.name); });
        });
        if (ready == waiting.end()) {
            return std::nullopt;
        }
        std::rotate(next, ready, ready + 1);
    }
    return project;
}

template <class Item, class IsSibling>
bool movePastSibling(std::vector<Item>& items, const std::string& name, int direction, const IsSibling& isSibling)
{
    const auto from = std::ranges::find(items, name, &Item::name) - items.begin();
    for (auto to = from + direction; to >= 0 && to < std::ssize(items); to += direction) {
        if (isSibling(items[to])) {
            const auto [first, last] = std::minmax(from, to);
            std::rotate(items.begin() + first, items.begin() + (direction < 0 ? last : first + 1),
                        items.begin() + last + 1);
            return true;
        }
    }
    return false;
}

} // namespace

bool Editing::takes(const StepInput& input, const std::string& name) const
{
    const std::optional<DataKind> kind = kindOf(m_project, m_frame, name);
    return kind && input.takes(*kind);
}

bool Editing::keepsKind(const Step* step) const
{
    if (step == nullptr) {
        return false;
    }
    const std::optional<DataKind> kind = kindOf(m_project, m_frame, step->name);
    return kind && kind == kindOf(m_project, m_frame, step->source()) &&
           takes(*std::ranges::find(step->type->inputs, step->sourceKey(), &StepInput::key), step->name);
}

// The scene that is selected, or the latest there is. A light or shape may also start one from the selected mesh.
std::string Editing::sceneFor(const StepInput& input, const Step& step, const std::string& selected) const
{
    const auto isScene = [this](const std::string& name) {
        return kindOf(m_project, m_frame, name) == DataKind::Composition;
    };
    const Step* picture = m_project.step(selected);
    std::string subject = picture != nullptr && picture->type->usesViewpoint ? picture->source() : selected;
    const std::vector<std::string> names = m_project.names();
    const auto latest = std::find_if(names.rbegin(), names.rend(), isScene);
    if (isScene(subject) || (step.inputs.empty() && takes(input, subject))) {
        return subject;
    }
    return latest != names.rend() ? *latest : "";
}

Project Editing::withAdded(const Step& step) const
{
    Project changed = m_project;
    const std::string name = changed.add(step);
    if (step.sourceKey() != "scene") {
        return changed;
    }
    const Project before = changed.upTo(name);
    for (Step& follower : changed.steps) {
        const bool carriesOn = follower.type->usesViewpoint || follower.sourceKey() == "scene";
        if (carriesOn && !before.contains(follower.name) && follower.source() == step.source()) {
            follower.inputs[follower.sourceKey()] = name;
        }
    }
    return sorted(changed).value_or(changed);
}

std::string Editing::sourceFor(const StepInput& input, const Step& step, const std::string& selected) const
{
    if (input.key == "scene") {
        return sceneFor(input, step, selected);
    }
    if (input.optional) {
        return input.key == "input" && takes(input, selected) ? selected : "";
    }
    // An item that another input has taken is the last resort.
    for (const bool again : {false, true}) {
        for (const auto& names : {m_project.upTo(selected).names(), m_project.names()}) {
            for (const std::string& name : std::views::reverse(names)) {
                if (takes(input, name) && reads(step, name) == again) {
                    return name;
                }
            }
        }
    }
    return {};
}

Step Editing::stepFor(const StepType& type, const std::string& selected) const
{
    Step step{.type = &type};
    for (const StepInput& input : type.inputs) {
        if (const std::string source = sourceFor(input, step, selected); !source.empty()) {
            step.inputs[input.key] = source;
        } else if (!input.optional) {
            throw Error(phrase("{} needs {}, and the project has none", translated(type.label),
                               anyOf(namesOf(namesOf(input.kinds, nounFor), translated))));
        }
    }
    return step;
}

bool Editing::fits(const StepType& type, const std::string& selected) const
{
    const std::vector<std::string> names = m_project.names();
    const auto canBeFed = [&](const StepInput& input) {
        return input.optional || std::ranges::any_of(names, [&](const auto& name) { return takes(input, name); });
    };
    if (!std::ranges::all_of(type.inputs, canBeFed)) {
        return false;
    }
    const Step step = stepFor(type, selected);
    const Step* picture = m_project.step(selected);
    const bool entersPicture = step.sourceKey() == "scene" && picture != nullptr && picture->source() == step.source();
    return reads(step, selected) || (entersPicture && picture->type->usesViewpoint);
}

Project Editing::without(const std::string& name) const
{
    Project changed = m_project;
    const Step* removed = m_project.step(name);
    const std::string source = removed != nullptr ? removed->source() : "";
    // A source that has failed or is missing has no kind to tell by, and its followers are worth keeping.
    const bool unknown = !source.empty() && !kindOf(m_project, m_frame, source);
    std::set<std::string> gone{name};
    for (Step& step : changed.steps) {
        for (const StepInput& input : step.type->inputs) {
            const auto read = step.inputs.find(input.key);
            if (read == step.inputs.end() || !gone.contains(read->second)) {
                continue;
            }
            if (read->second == name && (unknown || takes(input, source))) {
                read->second = source;
            } else if (input.optional) {
                step.inputs.erase(read);
            } else {
                gone.insert(step.name);
            }
        }
    }
    changed.remove(name);
    return changed;
}

std::optional<Project> Editing::duplicated(const std::string& name, const std::string& copyName) const
{
    Project changed = m_project;
    const auto copyWithin = [&]<class Item>(std::vector<Item>& items) {
        const auto original = std::ranges::find(items, name, &Item::name);
        if (original == items.end()) {
            return false;
        }
        items.insert(original + 1, Item(*original))->name = copyName;
        return true;
    };
    return copyWithin(changed.steps) || copyWithin(changed.datasets) ? std::optional(changed) : std::nullopt;
}

std::optional<Project> Editing::moved(const std::string& name, int direction) const
{
    Project changed = m_project;
    if (const Step* step = m_project.step(name)) {
        const auto isSibling = [step](const Step& other) { return other.source() == step->source(); };
        const auto siblingsIn = [&isSibling](const Project& project) {
            std::vector<Step> siblings;
            std::ranges::copy_if(project.steps, std::back_inserter(siblings), isSibling);
            return siblings;
        };
        if (!movePastSibling(changed.steps, name, direction, isSibling)) {
            return std::nullopt;
        }
        // Sorting puts it back where one of the two also reads the other.
        std::optional<Project> result = sorted(std::move(changed));
        return result && siblingsIn(*result) != siblingsIn(m_project) ? result : std::nullopt;
    }
    const bool done = m_project.contains(name) &&
                      movePastSibling(changed.datasets, name, direction, [](const Dataset& /*any*/) { return true; });
    return done ? std::optional(changed) : std::nullopt;
}

std::optional<Project> Editing::runEarlier(const std::string& name) const
{
    const Step* second = m_project.step(name);
    const Step* first = second != nullptr ? m_project.step(second->source()) : nullptr;
    if (first == nullptr || !keepsKind(first) || !keepsKind(second)) {
        return std::nullopt;
    }
    Project changed = m_project;
    for (Step& step : changed.steps) {
        std::ranges::replace(step.inputs | std::views::values, name, first->name);
    }
    changed.step(name)->inputs[second->sourceKey()] = first->source();
    changed.step(first->name)->inputs[first->sourceKey()] = name;
    return sorted(std::move(changed));
}

std::optional<Project> Editing::runLater(const std::string& name) const
{
    for (const Step& step : m_project.steps) {
        if (std::optional<Project> swapped = step.source() == name ? runEarlier(step.name) : std::nullopt) {
            return swapped;
        }
    }
    return std::nullopt;
}

std::optional<Project> Editing::inserted(const std::string& name) const
{
    const Step* middle = m_project.step(name);
    if (middle == nullptr || !keepsKind(middle)) {
        return std::nullopt;
    }
    const Project before = m_project.upTo(name);
    const std::set<std::string> after = m_project.downstreamOf(name);
    Project changed = m_project;
    for (Step& step : changed.steps) {
        if (!before.contains(step.name) && !after.contains(step.name)) {
            std::ranges::replace(step.inputs | std::views::values, middle->source(), name);
        }
    }
    return changed.steps == m_project.steps ? std::nullopt : sorted(std::move(changed));
}

} // namespace warpbench
