#include "project/evaluator.h"

#include "core/message.h"
#include "core/text.h"
#include "device/device.h"

#include <numeric>
#include <utility>

namespace warpbench {
namespace {

void checkKinds(const Step& step, const std::vector<DataPointer>& inputs)
{
    for (size_t index = 0; index < inputs.size(); ++index) {
        const StepInput& input = step.type->inputs[index];
        if (inputs[index] && !input.takes(kindOf(*inputs[index]))) {
            throw Error(phrase("its {} must be {}, but '{}' is {}", input.key,
                               anyOf(namesOf(namesOf(input.kinds, nounFor), translated)), step.inputs.at(input.key),
                               translated(nounFor(kindOf(*inputs[index])))));
        }
    }
}

} // namespace

std::optional<Evaluator::Cause> Evaluator::causeOf(const Step& step, const Frame& frame, const Viewpoint& viewpoint)
{
    Cause cause{step.type, {}, step.values, step.type->usesViewpoint ? viewpoint : Viewpoint{}};
    for (const StepInput& input : step.type->inputs) {
        const auto source = step.inputs.find(input.key);
        const bool given = source != step.inputs.end();
        cause.inputs.push_back(given ? frame.result(source->second) : nullptr);
        if (!cause.inputs.back() && (given || !input.optional)) {
            return std::nullopt;
        }
    }
    return cause;
}

void Evaluator::run(const Step& step, Record& record, bool refining, const Progress& progress, Frame& frame)
{
    // Letting go first lets the new result take the old one's memory.
    record.result = nullptr;
    record.error.reset();
    try {
        checkKinds(step, record.cause.inputs);
        StepContext context{m_device, record.cause.inputs, record.cause.viewpoint, record.memory, refining, progress};
        StepResult result = step.type->run(context, step.values);
        for (const KernelTime& time : m_device.finish()) {
            frame.times.push_back(StepTime::of(step.name, time));
        }
        record.result = share(std::move(result.data));
        record.completion = result.completion;
    } catch (const Cancelled&) {
        record.completion = 0;
        m_device.abandon();
        throw;
    } catch (const std::exception& exception) {
        record.error = asError(exception).within(step.name);
        record.completion = 1;
        record.memory.reset();
        m_device.abandon();
    }
}

Frame Evaluator::evaluate(const Project& project, const Viewpoint& viewpoint, const Progress& progress)
{
    std::erase_if(m_records, [&project](const auto& record) { return project.step(record.first) == nullptr; });
    Frame frame;
    for (const Dataset& dataset : project.datasets) {
        if (dataset.data) {
            frame.results[dataset.name] = dataset.data;
        } else {
            frame.errors.emplace(dataset.name, Error(dataset.fault));
        }
    }
    // Pictures take far longer than anything else.
    const auto effortOf = [](const Step& step) { return step.type->usesViewpoint ? 100.0 : 1.0; };
    const double effort = std::transform_reduce(project.steps.begin(), project.steps.end(), 0.0, std::plus(), effortOf);
    double done = 0;
    for (const Step& step : project.steps) {
        const double before = std::exchange(done, done + effortOf(step) / effort);
        if (step.isBypassed()) {
            if (const DataPointer handedOn = frame.result(step.source())) {
                frame.results[step.name] = handedOn;
            }
            continue;
        }
        std::optional<Cause> cause = causeOf(step, frame, viewpoint);
        if (!cause) {
            continue;
        }
        Record& record = m_records[step.name];
        const bool unchanged = record.cause == *cause;
        if (record.cause.type != step.type) {
            record.memory.reset();
        }
        if (!unchanged || record.completion < 1) {
            progress.report(before);
            record.cause = std::move(*cause);
            run(step, record, unchanged, progress.part(before, done), frame);
        }
        if (record.error) {
            frame.errors.emplace(step.name, *record.error);
        } else {
            frame.results[step.name] = record.result;
        }
        frame.completion = std::min(frame.completion, record.completion);
    }
    return frame;
}

Frame Evaluator::evaluateFully(const Project& project, const Progress& progress)
{
    // With no view to give it a size, a picture is finished in one pass.
    Frame frame = evaluate(project, {.camera = project.view.camera}, progress);
    if (!frame.errors.empty()) {
        throw Error(frame.errors.begin()->second);
    }
    progress.report(1);
    return frame;
}

std::optional<DataKind> kindOf(const Project& project, const Frame& frame, const std::string& name)
{
    if (const Step* step = project.step(name); step != nullptr && step->type->usesViewpoint && step->enabled) {
        return DataKind::Image;
    }
    const Dataset* dataset = project.dataset(name);
    const DataPointer result = dataset != nullptr ? dataset->data : frame.result(name);
    return result ? std::optional(kindOf(*result)) : std::nullopt;
}

Box subjectBounds(const Project& project, const Frame& frame, const std::string& name)
{
    const Step* step = project.step(name);
    if (step != nullptr && step->type->usesViewpoint) {
        return subjectBounds(project, frame, step->inputs.at("input"));
    }
    const DataPointer result = frame.result(name);
    if (const auto* scene = std::get_if<Composition>(result.get())) {
        return framedBounds(*scene);
    }
    return result ? boundsOf(*result) : Box{};
}

} // namespace warpbench
