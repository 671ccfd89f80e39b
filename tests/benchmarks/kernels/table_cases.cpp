#include "benchmarks/harness.h"
#include "device/parallel.h"
#include "histogram/histogram.h"
#include "measure/measure.h"
#include "support/tables.h"

#include <format>
#include <numeric>
#include <random>

namespace warpbench::bench {
namespace {

constexpr size_t valueCount = size_t{1} << 28;

const Array<float>& normalValues()
{
    static const Array<float> made = [] {
        constexpr size_t valuesPerSeed = size_t{1} << 20;
        Array<float> values(valueCount);
        const std::span<float> all = values.writable();
        parallelFor(valueCount / valuesPerSeed, 1, [all](size_t begin, size_t end) {
            for (size_t seed = begin; seed < end; ++seed) {
                std::mt19937 random(seed);
                std::normal_distribution<float> normal;
                std::ranges::generate(all.subspan(seed * valuesPerSeed, valuesPerSeed), [&] { return normal(random); });
            }
        });
        return values;
    }();
    return made;
}

// The edges over [-4, 4] in these cases are exact or far from any float32, so plain arithmetic finds the bin.
void checkSeries(const Histogram& result, size_t series, std::span<const float> values, bool clamp)
{
    std::vector<double> expected(result.slotCount());
    for (const float value : values) {
        const double bin = std::floor(double{value} * result.bins / 8) + result.bins / 2.0;
        const bool inside = clamp || std::abs(value) <= 4;
        ++expected[inside ? static_cast<size_t>(std::clamp(bin, 0.0, result.bins - 1.0))
                          : result.bins + (value > 0 ? 1 : 0)];
    }
    const Column counts = result.counts.slice(series * result.slotCount(), result.slotCount());
    for (size_t slot = 0; slot < expected.size(); ++slot) {
        require(counts.hostView()[slot] == expected[slot], "the counts equal a plain loop's");
    }
}

double countValues(Device& device, size_t width, int bins)
{
    const bool byRow = width > 1;
    const Table table = test::matrix(normalValues(), width);
    const HistogramSettings settings{byRow ? HistogramBy::Row : HistogramBy::All, "", bins, -4, 4,
                                     byRow ? Outliers::Clamp : Outliers::Apart};
    const Histogram result = histogram(device, table, settings);
    const size_t length = valueCount / result.series;
    for (size_t series = 0; series < result.series; series += 1 + result.series / 50) {
        checkSeries(result, series, normalValues().host().subspan(series * length, length), byRow);
    }
    return medianMilliseconds(device, [&] { histogram(device, table, settings); });
}

double sumValues(Device& device)
{
    const std::array columns{Column::of("values", normalValues())};
    const long double expected = std::accumulate(normalValues().host().begin(), normalValues().host().end(), 0.0L);
    require(std::abs(totalsOf(device, columns).front().sum - expected) < 1e-6, "the sum equals a plain loop's");
    return medianMilliseconds(device, [&] { totalsOf(device, columns); });
}

const bool added = [] {
    for (const int bins : {256, 4096, 65536}) {
        addCase(std::format("histogram/flat/{}", bins), [=](Device& device) { return countValues(device, 1, bins); });
    }
    for (const auto& [width, bins] : {std::pair<size_t, int>{16, 10}, {256, 32}, {65536, 256}}) {
        addCase(std::format("histogram/rows/{}x{}/{}", valueCount / width, width, bins),
                [=](Device& device) { return countValues(device, width, bins); });
    }
    return addCase("measure/sum/268M", sumValues);
}();

} // namespace
} // namespace warpbench::bench
