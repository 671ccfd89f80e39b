#include "project/project.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"

#include <format>
#include <ranges>

namespace warpbench {
namespace {

template <class Items>
auto* findNamed(Items& items, const std::string& name)
{
    const auto found = std::ranges::find_if(items, [&name](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

template <class Unwanted>
void removeNamed(Project& project, const Unwanted& unwanted)
{
    std::erase_if(project.datasets, [&](const Dataset& dataset) { return unwanted(dataset.name); });
    std::erase_if(project.steps, [&](const Step& step) { return unwanted(step.name); });
    std::erase_if(project.view.pinned, unwanted);
    if (unwanted(project.view.shown)) {
        project.view.shown.clear();
    }
    for (SideView& view : project.view.others) {
        view.shown = unwanted(view.shown) ? "" : view.shown;
    }
}

// Results are written to files that are named after their steps.
void checkName(const std::string& name, const std::vector<std::string>& taken)
{
    if (name.empty() || name.find_first_of(std::string_view("/\0", 2)) != std::string::npos) {
        throw Error(phrase("'{}' cannot be a name: it is empty or holds a slash", name));
    }
    if (std::ranges::find(taken, name) != taken.end()) {
        throw Error(phrase("the name '{}' is used twice", name));
    }
}

void redirect(Project& project, const std::string& from, const std::string& to)
{
    for (Step& step : project.steps) {
        std::ranges::replace(step.inputs | std::views::values, from, to);
    }
    if (project.view.pinned.erase(from) > 0) {
        project.view.pinned.insert(to);
    }
    if (project.view.shown == from) {
        project.view.shown = to;
    }
    for (SideView& view : project.view.others) {
        view.shown = view.shown == from ? to : view.shown;
    }
}

void checkInputs(const Step& step, const std::vector<std::string>& earlier)
{
    for (const auto& [key, source] : step.inputs) {
        if (std::ranges::find(earlier, source) == earlier.end()) {
            throw Error(noSuchName(phrase("dataset or earlier step"), source, earlier)).within(key);
        }
    }
    for (const StepInput& input : step.type->inputs) {
        if (!input.optional && !step.inputs.contains(input.key)) {
            throw Error(phrase("its '{}' is not given", input.key));
        }
    }
    if (!step.enabled && !step.isBypassed()) {
        throw Error(phrase("it cannot be disabled, because it has no input to hand on"));
    }
}

} // namespace

const Dataset* Project::dataset(const std::string& name) const
{
    return findNamed(datasets, name);
}

const Step* Project::step(const std::string& name) const
{
    return findNamed(steps, name);
}

Step* Project::step(const std::string& name)
{
    return findNamed(steps, name);
}

std::vector<std::string> Project::names() const
{
    std::vector<std::string> all = namesOf(datasets, &Dataset::name);
    std::ranges::transform(steps, std::back_inserter(all), &Step::name);
    return all;
}

std::string Project::freeName(const std::string& wanted) const
{
    std::string name = wanted;
    for (int number = 2; contains(name); ++number) {
        name = std::format("{}-{}", wanted, number);
    }
    return name;
}

std::string Project::add(Dataset dataset)
{
    dataset.name = freeName(dataset.name);
    return datasets.emplace_back(std::move(dataset)).name;
}

std::string Project::add(Step step)
{
    step.name = freeName(step.name.empty() ? step.type->name : step.name);
    return steps.emplace_back(std::move(step)).name;
}

void Project::remove(const std::string& name)
{
    const std::set<std::string> removed = downstreamOf(name);
    removeNamed(*this, [&removed](const std::string& item) { return removed.contains(item); });
}

void Project::rename(const std::string& from, const std::string& to)
{
    if (from == to) {
        return;
    }
    checkName(to, names());
    // On a copy, because `from` may be one of the very names that change.
    Project renamed = *this;
    std::ranges::replace(renamed.datasets | std::views::transform(&Dataset::name), from, to);
    std::ranges::replace(renamed.steps | std::views::transform(&Step::name), from, to);
    redirect(renamed, from, to);
    *this = std::move(renamed);
}

Project Project::withoutDisabled() const
{
    Project active = *this;
    for (const Step& step : active.steps | std::views::filter(&Step::isBypassed)) {
        redirect(active, step.name, step.source());
    }
    std::erase_if(active.steps, std::mem_fn(&Step::isBypassed));
    return active;
}

bool Project::hasPicture() const
{
    return std::ranges::any_of(steps, [](const Step& step) { return step.type->usesViewpoint; });
}

std::set<std::string> Project::downstreamOf(const std::string& name) const
{
    std::set<std::string> reached{name};
    for (const Step& step : steps) {
        if (std::ranges::any_of(step.inputs,
                                [&reached](const auto& input) { return reached.contains(input.second); })) {
            reached.insert(step.name);
        }
    }
    return reached;
}

Project Project::upTo(const std::string& name) const
{
    std::set<std::string> needed{name};
    for (const Step& step : std::views::reverse(steps)) {
        for (const auto& [key, source] : step.inputs) {
            if (needed.contains(step.name)) {
                needed.insert(source);
            }
        }
    }
    Project part = *this;
    removeNamed(part, [&needed](const std::string& item) { return !needed.contains(item); });
    return part;
}

void Project::assign(const std::string& assignment)
{
    const size_t equals = assignment.find('=');
    const size_t dot = assignment.rfind('.', equals);
    if (equals == std::string::npos || dot == std::string::npos) {
        throw Error(phrase("'{}' is not of the form STEP.PARAMETER=VALUE", assignment), Error::Kind::Usage);
    }
    const std::string name = assignment.substr(0, dot);
    Step* target = step(name);
    if (target == nullptr) {
        throw Error(noSuchName(phrase("step"), name, namesOf(steps, &Step::name)), Error::Kind::Usage);
    }
    try {
        const Parameter& parameter =
            findParameter(target->type->parameters, assignment.substr(dot + 1, equals - dot - 1));
        target->values[parameter.key] = parameter.parse(assignment.substr(equals + 1));
    } catch (const Error& error) {
        throw error.within(name);
    }
}

void Project::check() const
{
    std::vector<std::string> earlier;
    for (const std::string& name : names()) {
        checkName(name, earlier);
        try {
            if (const Step* named = step(name)) {
                checkInputs(*named, earlier);
            }
        } catch (const Error& error) {
            throw error.within(name);
        }
        earlier.push_back(name);
    }
}

} // namespace warpbench
