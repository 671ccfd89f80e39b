#include "project/deviations.h"

#include "device/parallel.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <mutex>

namespace warpbench {
namespace {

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

    size_t rows() const { return std::max(m_pair.expected.rows, m_pair.actual.rows); }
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
        if (m_sameForm && m_expected.missing == nullptr && m_actual.missing == nullptr && haveSameBits(row)) {
            return true;
        }
        const double one = expected(row);
        const double other = actual(row);
        if (std::isnan(one) || std::isnan(other)) {
            return std::isnan(one) && std::isnan(other);
        }
        // Doubles do not tell large integers apart, nor == the two zeros.
        const bool needsBits = m_sameForm && (m_bitForBit || one != 0);
        return one == other && (!needsBits || haveSameBits(row));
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
    bool haveSameBits(size_t row) const
    {
        return visitScalar(m_expected.type, [&](auto scalar) {
            return std::memcmp(m_expected.first + row * m_expected.stride, m_actual.first + row * m_actual.stride,
                               sizeof(scalar)) == 0;
        });
    }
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

// Among some of the cells.
struct Deviations {
    // Beyond the tolerance, the error, and then the earliest pair and row, by their complements.
    using Rank = std::tuple<bool, double, size_t, size_t>;

    size_t differing = 0;
    size_t beyondTolerance = 0;
    double absolute = 0;
    double relative = 0;
    double ulps = 0;
    Rank worst{false, -1, 0, 0};

    static Deviations ofCell(const PairReader& values, size_t pair, size_t row, const Tolerance& tolerance)
    {
        const double error = values.absoluteError(row);
        const double size = std::abs(values.expected(row));
        const double ulps = values.ulps(row);
        const bool beyond = tolerance == Tolerance{} || error == infinity ||
                            (error > tolerance.absolute + tolerance.relative * size && ulps > tolerance.ulps);
        const double relative = error == 0 || error == infinity ? error : error / size;
        return {1, beyond ? 1U : 0U, error, relative, ulps, {beyond, error, ~pair, ~row}};
    }

    void merge(const Deviations& other)
    {
        differing += other.differing;
        beyondTolerance += other.beyondTolerance;
        absolute = std::max(absolute, other.absolute);
        relative = std::max(relative, other.relative);
        ulps = std::max(ulps, other.ulps);
        worst = std::max(worst, other.worst);
    }
};

} // namespace

std::vector<double> findDeviations(const std::vector<ColumnPair>& pairs, const Tolerance& tolerance, bool bitForBit,
                                   Comparison& result)
{
    std::vector<PairReader> readers;
    size_t rows = 0;
    size_t mainRows = 0;
    for (const ColumnPair& pair : pairs) {
        const size_t own = readers.emplace_back(pair, bitForBit).rows();
        result.elements += own;
        rows = std::max(rows, own);
        mainRows = std::max(mainRows, pair.ofElements ? own : 0);
    }

    std::vector<double> errors;
    std::once_flag errorsMade;
    Deviations all;
    std::mutex merging;
    // A task has all columns of its rows, which stay in the cache where they are interleaved.
    const size_t rowsPerTask = std::max<size_t>(64, (size_t{1} << 16) / std::max<size_t>(pairs.size(), 1));
    parallelFor(divideRoundingUp(rows, rowsPerTask), 1, [&](size_t firstTask, size_t endTask) {
        Deviations found;
        for (size_t first = firstTask * rowsPerTask; first < endTask * rowsPerTask; first += rowsPerTask) {
            for (size_t pair = 0; pair < pairs.size(); ++pair) {
                const PairReader values = readers[pair];
                for (size_t row = first; row < std::min(first + rowsPerTask, values.rows()); ++row) {
                    if (values.same(row)) {
                        continue;
                    }
                    const Deviations cell = Deviations::ofCell(values, pair, row, tolerance);
                    found.merge(cell);
                    if (pairs[pair].ofElements) {
                        std::call_once(errorsMade, [&] { errors.resize(mainRows); });
                        errors[row] = std::max({errors[row], cell.absolute, std::numeric_limits<double>::denorm_min()});
                    }
                }
            }
        }
        const std::scoped_lock lock(merging);
        all.merge(found);
    });

    result.differing = all.differing;
    result.beyondTolerance = all.beyondTolerance;
    result.absolute = all.absolute;
    result.relative = all.relative;
    result.ulps = all.ulps;
    if (all.differing > 0) {
        const size_t pair = ~std::get<2>(all.worst);
        const size_t row = ~std::get<3>(all.worst);
        result.worst = {pairs[pair].expected.name, row, readers[pair].expected(row), readers[pair].actual(row),
                        pairs[pair].ofElements};
    }
    return errors;
}

} // namespace warpbench
