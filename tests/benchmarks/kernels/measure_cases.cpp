#include "benchmarks/harness.h"
#include "device/parallel.h"
#include "measure/measure.h"

#include <numeric>
#include <random>

namespace warpbench::bench {
namespace {

double sumValues(Device& device)
{
    constexpr size_t parts = 256;
    constexpr size_t partSize = size_t{1} << 20;
    Array<float> values(parts * partSize);
    parallelFor(parts, 1, [all = values.writable()](size_t begin, size_t end) {
        for (size_t part = begin; part < end; ++part) {
            std::mt19937 random(part);
            std::normal_distribution<float> normal;
            std::ranges::generate(all.subspan(part * partSize, partSize), [&] { return normal(random); });
        }
    });
    const std::array columns{Column::of("values", values)};
    const long double expected = std::accumulate(values.host().begin(), values.host().end(), 0.0L);
    require(std::abs(totalsOf(device, columns).front().sum - expected) < 1e-6, "the sum equals a plain loop's");
    return medianMilliseconds(device, [&] { totalsOf(device, columns); });
}

const bool added = addCase("measure/sum/268M", sumValues);

} // namespace
} // namespace warpbench::bench
