#include "project/compare.h"

#include "core/tabulate.h"

#include <cstring>

namespace warpbench {
namespace {

template <class T>
Column wordsOf(const Array<T>& array)
{
    return Column::of("", Array<uint32_t>(array.bytes()));
}

// All that a result holds: its table, and what a table leaves out.
std::vector<Column> contentsOf(const Data& data)
{
    if (const auto* histogram = std::get_if<Histogram>(&data)) {
        return {histogram->counts, histogram->values, wordsOf(Array(histogram->ranges))};
    }
    std::vector<Column> columns = tableOf(data).columns;
    if (const Mesh* mesh = meshOf(data)) {
        columns.insert(columns.end(), {wordsOf(mesh->triangles), wordsOf(mesh->cornerNormals),
                                       wordsOf(mesh->faceColors), wordsOf(mesh->boundsCell)});
    }
    if (const auto* samples = std::get_if<Samples>(&data)) {
        columns.push_back(Column::of("", Array<uint64_t>::of({samples->outside})));
    }
    return columns;
}

uint64_t countEqual(const Column& first, const Column& second)
{
    if (first.type != second.type || first.scale != second.scale || first.shift != second.shift) {
        return 0;
    }
    const std::byte* one = first.hostView().first;
    const std::byte* other = second.hostView().first;
    const size_t size = sizeOf(first.type);
    uint64_t equal = 0;
    for (size_t row = 0; row < std::min(first.rows, second.rows); ++row) {
        equal += std::memcmp(one + row * first.stride, other + row * second.stride, size) == 0 ? 1 : 0;
    }
    return equal;
}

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

Comparison compareData(const Data& first, const Data& second)
{
    std::vector<Column> one = contentsOf(first);
    std::vector<Column> other = contentsOf(second);
    one.resize(std::max(one.size(), other.size()));
    other.resize(one.size());
    Comparison comparison;
    for (size_t column = 0; column < one.size(); ++column) {
        const size_t rows = std::max(one[column].rows, other[column].rows);
        comparison.elements += rows;
        comparison.differing += rows - countEqual(one[column], other[column]);
    }
    return comparison;
}

bool ProjectComparison::passed() const
{
    return std::ranges::all_of(steps, [](const auto& step) { return step.second.passed(); });
}

ProjectComparison compareDevices(const Project& project, Device& first, Device& second, const Progress& progress)
{
    const Frame reference = Evaluator(first).evaluateFully(project, progress.part(0, 0.9));
    Evaluator evaluator(second);
    const Frame other = evaluator.evaluateFully(project, progress.part(0.9, 1));
    const Frame fromSamePictures = evaluator.evaluateFully(withPicturesFrom(project, reference));

    ProjectComparison result{.firstTimes = reference.times, .secondTimes = other.times};
    for (const Step& step : project.steps) {
        const DataPointer expected = reference.result(step.name);
        const DataPointer actual = (step.type->usesViewpoint ? other : fromSamePictures).result(step.name);
        Comparison comparison = compareData(*expected, *actual);
        if (step.type->usesViewpoint) {
            comparison.picture = compareImages(std::get<Image>(*expected), std::get<Image>(*actual));
        }
        result.steps.emplace_back(step.name, comparison);
    }
    return result;
}

} // namespace warpbench
