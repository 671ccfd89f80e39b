#include "project/compare.h"

#include "project/alignment.h"
#include "project/deviations.h"
#include "project/difference.h"

namespace warpbench {
namespace {

using Verdict = Comparison::Verdict;

void locate(WorstElement& worst, const Data& expected, const Data& subject)
{
    if (const auto* image = std::get_if<Image>(&subject); image != nullptr && worst.row < image->pixels.size()) {
        worst.pixel = glm::ivec2(worst.row % image->width, worst.row / image->width);
    } else if (const Mesh* mesh = meshOf(subject); mesh != nullptr && worst.row < mesh->positions.size()) {
        worst.position = mesh->origin + DVec3(mesh->positions.at(worst.row));
    } else if (const auto* voxels = std::get_if<Voxels>(&subject)) {
        const VoxelCell cell = voxels->cells.at(worst.row);
        worst.position = voxels->origin + (DVec3(cell.x, cell.y, cell.z) + 0.5) * voxels->voxelSize;
        const std::span<const VoxelCell> own = std::get<Voxels>(expected).cells.host();
        worst.row = std::ranges::find(own, cell) - own.begin();
        worst.isTableRow = worst.row < own.size();
    }
}

Comparison compare(const DataPointer& expected, const DataPointer& actual, const Tolerance& tolerance, bool whole)
{
    const Alignment alignment = align(expected, actual, whole);
    Comparison result{.notes = alignment.notes};
    std::vector<double> errors = findDeviations(alignment.pairs, tolerance, whole, result);
    if (result.worst && result.worst->isTableRow) {
        locate(*result.worst, *expected, *alignment.subject);
        // A histogram is compared bin by bin, and its table has a row for each series.
        result.worst->isTableRow = result.worst->isTableRow && kindOf(*expected) != DataKind::Histogram;
    }
    if (!errors.empty()) {
        result.difference = share(coloredByError(*alignment.subject, std::move(errors)));
    }

    bool agrees = result.beyondTolerance == 0;
    const auto* picture = std::get_if<Image>(expected.get());
    if (picture != nullptr && picture->samples > 0 && kindOf(*actual) == DataKind::Image && tolerance == Tolerance{}) {
        Image other = std::get<Image>(*actual);
        other.samples = whole ? other.samples : picture->samples;
        result.picture = compareImages(*picture, other);
        result.picture->difference = std::max(result.picture->difference, guideDifference(*picture, other));
        agrees = result.picture->difference <= result.picture->tolerance;
        result.beyondTolerance = agrees ? 0 : result.beyondTolerance;
    }
    if (!alignment.mismatch.empty()) {
        result.notes.insert(result.notes.begin(), alignment.mismatch);
    }
    if (!alignment.mismatch.empty() || !agrees) {
        result.verdict = Verdict::Different;
    } else if (whole || !alignment.pairs.empty()) {
        result.verdict = result.differing == 0 ? Verdict::Identical : Verdict::WithinTolerance;
    }
    return result;
}

} // namespace

const char* nameOf(Verdict verdict)
{
    constexpr std::array names = {"not run", "identical", "within tolerance", "different"};
    return names.at(static_cast<size_t>(verdict));
}

Comparison compareData(const Data& first, const Data& second, const Tolerance& tolerance)
{
    return compare(share(first), share(second), tolerance, true);
}

Comparison compareWithFile(const DataPointer& result, const DataPointer& file, const Tolerance& tolerance)
{
    return compare(result, file, tolerance, false);
}

} // namespace warpbench
