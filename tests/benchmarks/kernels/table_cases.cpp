#include "benchmarks/harness.h"
#include "device/parallel.h"
#include "histogram/histogram.h"
#include "support/tables.h"

#include <format>
#include <random>

namespace warpbench::bench {
namespace {

constexpr size_t fullSize = size_t{1} << 28;

struct HistogramCase {
    HistogramBy by;
    size_t width;
    int bins;
    std::string data = "normal"; // or uniform, or constant
    bool automaticRange = false;
    size_t size = fullSize;
};

template <class Real>
Array<Real> randomValues(const std::string& data, size_t size)
{
    constexpr size_t valuesPerSeed = size_t{1} << 20;
    Array<Real> values(size);
    const std::span<Real> all = values.writable();
    parallelFor(size / valuesPerSeed, 1, [&](size_t begin, size_t end) {
        for (size_t seed = begin; seed < end; ++seed) {
            std::mt19937 random(seed);
            const std::span<Real> part = all.subspan(seed * valuesPerSeed, valuesPerSeed);
            if (data == "normal") {
                std::ranges::generate(part,
                                      [&, draw = std::normal_distribution<Real>()]() mutable { return draw(random); });
            } else if (data == "uniform") {
                std::ranges::generate(part, [&] { return std::uniform_real_distribution<Real>(-4, 4)(random); });
            } else {
                std::ranges::fill(part, 1);
            }
        }
    });
    return values;
}

// Neighbouring cases share their values.
template <class Real>
const Array<Real>& valuesFor(const HistogramCase& work)
{
    static std::pair<std::string, Array<Real>> last;
    if (last.first != work.data || last.second.size() != work.size) {
        last = {};
        last = {work.data, randomValues<Real>(work.data, work.size)};
    }
    return last.second;
}

// Steps from a guess to the bin whose edges hold each of a series' values.
template <class Real>
void checkSeries(const HistogramCase& work, const Histogram& result, size_t series)
{
    const BinEdges edges = result.edgesOf(series);
    const bool byRow = work.by == HistogramBy::Row;
    const std::span<const Real> values = valuesFor<Real>(work).host();
    const size_t step = byRow ? 1 : work.width;
    const size_t first = byRow ? series * work.width : series;
    std::vector<double> expected(result.slotCount());
    for (size_t index = first; index < (byRow ? first + work.width : values.size()); index += step) {
        const double value = values[index];
        auto bin = static_cast<int>(std::clamp((value - edges.low) / edges.width + 1, 0.0, work.bins - 1.0));
        while (bin > 0 && value < edges[bin]) {
            --bin;
        }
        const bool inside = byRow || (value >= edges.low && value <= edges.high);
        ++expected[inside ? bin : work.bins + (value > edges.high ? 1 : 0)];
    }
    const Column counts = result.counts.slice(series * result.slotCount(), result.slotCount());
    for (size_t slot = 0; slot < expected.size(); ++slot) {
        require(counts.hostView()[slot] == expected[slot], "the counts equal a plain loop's");
    }
}

template <class Real>
double countValues(Device& device, const HistogramCase& work)
{
    const Table table = test::matrix(valuesFor<Real>(work), work.width);
    HistogramSettings settings{.by = work.by, .bins = work.bins};
    settings.outliers = work.by == HistogramBy::Row ? Outliers::Clamp : Outliers::Apart;
    if (!work.automaticRange) {
        settings.min = -4;
        settings.max = 4;
    }
    const Histogram result = histogram(device, table, settings);
    const size_t checked = work.by == HistogramBy::Row ? 50 : 2;
    for (size_t series = 0; series < result.series; series += std::max<size_t>((result.series - 1) / checked, 1)) {
        checkSeries<Real>(work, result, series);
    }
    return medianMilliseconds(device, [&] { histogram(device, table, settings); });
}

template <class Real = float>
void add(const HistogramCase& work, const std::string& suffix)
{
    const char* kind = work.by == HistogramBy::Row ? "rows" : "columns";
    const std::string shape =
        work.by == HistogramBy::All ? "flat" : std::format("{}/{}x{}", kind, work.size / work.width, work.width);
    addCase(std::format("histogram/{}/{}{}", shape, work.bins, suffix),
            [work](Device& device) { return countValues<Real>(device, work); });
}

const bool added = [] {
    using enum HistogramBy;
    for (const std::string data : {"normal", "uniform", "constant"}) {
        for (HistogramCase work : std::initializer_list<HistogramCase>{{All, 1, 256},
                                                                       {All, 1, 4096},
                                                                       {All, 1, 65536},
                                                                       {Row, 16, 10},
                                                                       {Row, 256, 32},
                                                                       {Row, 65536, 256},
                                                                       {Column, 16, 256},
                                                                       {Column, 256, 32},
                                                                       {Column, 65536, 32}}) {
            work.data = data;
            add(work, data == "normal" ? "" : "/" + data);
        }
    }
    add({.by = Column, .width = 256, .bins = 32, .automaticRange = true}, "/auto-range");
    add<double>({.by = Column, .width = 256, .bins = 32, .size = fullSize / 2}, "/float64");
    add({.by = All, .width = 1, .bins = 256, .size = fullSize / 4}, "/67M");
    return true;
}();

} // namespace
} // namespace warpbench::bench
