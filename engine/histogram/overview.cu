#include "core/bin_edges.h"
#include "device/launch.h"
#include "histogram/histogram.h"

namespace warpbench {
namespace {

struct AverageCells {
    ColumnView heights;
    size_t bins;
    size_t slots;
    size_t first;
    size_t count;
    glm::ivec2 size;
    double* means;

    WB_HD void operator()(size_t cell) const
    {
        const size_t band = cell / size.x;
        const size_t group = cell % size.x;
        const size_t endSeries = first + (band + 1) * count / size.y;
        const size_t firstBin = group * bins / size.x;
        const size_t endBin = (group + 1) * bins / size.x;
        double sum = 0;
        double terms = 0;
        for (size_t series = first + band * count / size.y; series < endSeries; ++series) {
            for (size_t bin = firstBin; bin < endBin; ++bin) {
                if (const double height = heights[series * slots + bin]; std::isfinite(height)) {
                    sum += height;
                    ++terms;
                }
            }
        }
        means[cell] = terms > 0 ? sum / terms : 0;
    }
};

} // namespace

Array<double> overviewOf(Device& device, const Histogram& histogram, size_t first, size_t count, const glm::ivec2& size)
{
    Array<double> means = device.allocate<double>(static_cast<size_t>(size.x) * size.y);
    forEach(device, "overview", means.size(),
            AverageCells{device.read(heightsOf(histogram)), static_cast<size_t>(histogram.bins), histogram.slotCount(),
                         first, count, size, means.writable().data()},
            size.x);
    return means;
}

} // namespace warpbench
