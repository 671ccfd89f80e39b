#include "project/compare.h"

#include "project/alignment.h"
#include "project/difference.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace warpbench {
namespace {

using Verdict = Comparison::Verdict;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double none = std::numeric_limits<double>::quiet_NaN();

// How many numbers of this type lie from one to the other.
template <class Real, class Bits>
double ulpsBetween(Real first, Real second)
{
    const auto stepsFromZero = [](Real value) { return std::bit_cast<Bits>(std::abs(value)); };
    const Bits one = stepsFromZero(first);
    const Bits other = stepsFromZero(second);
    return static_cast<double>(
        std::signbit(first) != std::signbit(second) ? one + other : std::max(one, other) - std::min(one, other));
}

// Reads a pair of columns, in the narrower of their precisions.
class PairReader {
public:
    PairReader(const ColumnPair& pair, bool bitForBit)
        : m_pair(pair),
          m_expected(pair.expected.hostView()),
          m_actual(pair.actual.hostView()),
          m_text(!pair.expected.isNumeric() || !pair.actual.isNumeric()),
          m_single(isSingle(pair.expected) || isSingle(pair.actual)),
          m_sameForm(m_expected.type == m_actual.type && m_expected.scale == m_actual.scale &&
                     m_expected.shift == m_actual.shift),
          m_bitForBit(bitForBit)
    {
    }

    double expected(size_t row) const { return row < m_pair.expected.rows ? narrowed(m_expected[row]) : none; }
    double actual(size_t row) const { return row < m_pair.actual.rows ? narrowed(m_actual[row]) : none; }

    bool same(size_t row) const
    {
        if (row >= std::min(m_pair.expected.rows, m_pair.actual.rows)) {
            return false;
        }
        if (m_text) {
            return m_pair.expected.text(row) == m_pair.actual.text(row);
        }
        const double one = expected(row);
        const double other = actual(row);
        if (std::isnan(one) || std::isnan(other)) {
            return std::isnan(one) && std::isnan(other);
        }
        // Doubles do not tell large integers apart, nor == the two zeros.
        const bool needsBits = m_sameForm && (m_bitForBit || one != 0);
        return one == other &&
               (!needsBits || std::memcmp(m_expected.first + row * m_expected.stride,
                                          m_actual.first + row * m_actual.stride, sizeOf(m_expected.type)) == 0);
    }

    // Of values that are not the same.
    double absoluteError(size_t row) const
    {
        const double error = std::abs(expected(row) - actual(row));
        if (m_text || std::isnan(error)) {
            return infinity;
        }
        return isWhole() ? std::max(error, 1.0) : error;
    }
    double ulps(size_t row) const
    {
        if (isWhole() || absoluteError(row) == infinity) {
            return absoluteError(row);
        }
        return m_single
                   ? ulpsBetween<float, uint32_t>(static_cast<float>(expected(row)), static_cast<float>(actual(row)))
                   : ulpsBetween<double, uint64_t>(expected(row), actual(row));
    }

private:
    static bool isSingle(const Column& column) { return column.type == ScalarType::Float32 && column.isAsStored(); }
    bool isWhole() const { return m_expected.type < ScalarType::Float32 && m_actual.type < ScalarType::Float32; }
    double narrowed(double value) const { return m_single ? static_cast<float>(value) : value; }

    const ColumnPair& m_pair;
    ColumnView m_expected;
    ColumnView m_actual;
    bool m_text;
    bool m_single;
    bool m_sameForm;
    bool m_bitForBit;
};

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
    std::vector<double> errors;
    std::pair<bool, double> worstRank{false, -1};
    for (const ColumnPair& pair : alignment.pairs) {
        const PairReader values(pair, whole);
        const size_t rows = std::max(pair.expected.rows, pair.actual.rows);
        result.elements += rows;
        for (size_t row = 0; row < rows; ++row) {
            if (values.same(row)) {
                continue;
            }
            const double error = values.absoluteError(row);
            const double size = std::abs(values.expected(row));
            const double ulps = values.ulps(row);
            const bool beyond = tolerance == Tolerance{} || error == infinity ||
                                (error > tolerance.absolute + tolerance.relative * size && ulps > tolerance.ulps);
            ++result.differing;
            result.beyondTolerance += beyond ? 1 : 0;
            result.absolute = std::max(result.absolute, error);
            result.relative = std::max(result.relative, error == 0 || error == infinity ? error : error / size);
            result.ulps = std::max(result.ulps, ulps);
            if (std::pair(beyond, error) > worstRank) {
                worstRank = {beyond, error};
                result.worst = {pair.expected.name, row, values.expected(row), values.actual(row), pair.ofElements};
            }
            if (pair.ofElements) {
                errors.resize(std::max(errors.size(), rows));
                errors[row] = std::max({errors[row], error, std::numeric_limits<double>::denorm_min()});
            }
        }
    }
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
