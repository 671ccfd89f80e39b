#include "core/message.h"
#include "project/compare.h"

namespace warpbench {
namespace {

using Verdict = Comparison::Verdict;

// The project with its pictures as datasets, taken from a frame.
Project withPicturesFrom(Project project, const Frame& frame)
{
    for (const Step& step : project.steps) {
        if (step.type->usesViewpoint) {
            project.datasets.push_back({.name = step.name, .data = frame.result(step.name)});
        }
    }
    std::erase_if(project.steps, [](const Step& step) { return step.type->usesViewpoint; });
    return project;
}

} // namespace

bool ProjectComparison::ran() const
{
    return std::ranges::any_of(steps, [](const auto& step) { return step.second.verdict != Verdict::NotRun; });
}

bool ProjectComparison::passed() const
{
    return ran() &&
           std::ranges::none_of(steps, [](const auto& step) { return step.second.verdict == Verdict::Different; });
}

ProjectComparison compareDevices(const Project& project, Device& first, Device& second, const Progress& progress,
                                 const Tolerance& tolerance)
{
    const Frame reference = Evaluator(first).evaluateFully(project, progress.part(0, 0.9));
    Evaluator evaluator(second);
    const Frame other = evaluator.evaluateFully(project, progress.part(0.9, 1));
    const Frame fromSamePictures = evaluator.evaluateFully(withPicturesFrom(project, reference));

    ProjectComparison result{.firstTimes = reference.times, .secondTimes = other.times};
    for (const Step& step : project.steps) {
        const DataPointer expected = reference.result(step.name);
        const DataPointer actual = (step.type->usesViewpoint ? other : fromSamePictures).result(step.name);
        result.steps.emplace_back(step.name, compareData(*expected, *actual, tolerance));
    }
    return result;
}

ProjectComparison compareWithFiles(const Project& project, Device& device, const ReferenceReader& read,
                                   const Progress& progress, const Tolerance& tolerance)
{
    const Frame frame = Evaluator(device).evaluateFully(project, progress);
    ProjectComparison result{.firstTimes = frame.times};
    for (const std::string& name : project.names()) {
        const DataPointer file = read(name, kindOf(*frame.result(name)));
        if (file) {
            result.steps.emplace_back(name, compareWithFile(frame.result(name), file, tolerance));
        } else if (project.step(name) != nullptr) {
            result.steps.emplace_back(name, Comparison{.notes = {phrase("there is nothing to compare it with")}});
        }
    }
    return result;
}

std::optional<std::filesystem::path> savedResult(const std::filesystem::path& folder, const std::string& name,
                                                 DataKind kind)
{
    if (!std::filesystem::is_directory(folder)) {
        throw Error(phrase("{}: there is no such folder", folder.string()));
    }
    // Any other picture is a view of the result, not the result.
    const std::vector<std::string> extensions = {kind == DataKind::Image ? ".png" : ".ply", ".npy", ".csv", ".parquet",
                                                 ".vti"};
    for (const std::string& extension : extensions) {
        if (std::filesystem::exists(folder / (name + extension))) {
            return folder / (name + extension);
        }
    }
    return std::nullopt;
}

} // namespace warpbench
