#include "device/extent.h"
#include "device/launch.h"
#include "histogram/walk.h"

namespace warpbench {
namespace {

template <class Cells>
struct RangeSearch {
    using Real = Cells::Real;
    using Shared = Extent<Real>::Shared;

    Cells cells;
    Tiling tiling;
    Real floor; // only values above it count
    Shared* extents;

    WB_HD void add(Extent<Real>& extent, Real value) const
    {
        if (value > floor && value < std::numeric_limits<Real>::infinity()) {
            extent.add(value);
        }
    }
};

#ifdef __CUDACC__
template <class Cells>
__global__ void __launch_bounds__(Tiling::mostColumns) findRanges(const RangeSearch<Cells> search)
{
    using Found = Extent<typename Cells::Real>;
    extern __shared__ uint64_t storage[];
    auto* ofTile = reinterpret_cast<Found::Shared*>(storage);
    const Tile tile = search.tiling.tile(blockIdx.x);
    if (threadIdx.x < tile.columns) {
        memset(ofTile + threadIdx.x, 0xFF, sizeof(*ofTile));
    }
    __syncthreads();
    const walk::Lanes lanes(search.tiling, tile);
    lanes.forColumns([&](uint32_t column) {
        Found extent;
        lanes.forCells(search.cells, column, [&](uint32_t /*row*/, auto value) { search.add(extent, value); });
        extent.addTo(ofTile[column]);
    });
    __syncthreads();
    if (threadIdx.x < tile.columns) {
        Found::of(ofTile[threadIdx.x]).addTo(search.extents[tile.firstColumn + threadIdx.x]);
    }
}
#endif

template <class Cells>
void searchOnHost(const RangeSearch<Cells> search, const Tile& tile)
{
    std::vector<Extent<typename Cells::Real>> ofTile(tile.columns);
    simd::run([&] {
        walk::onHost(search.cells, tile, [&](uint32_t column, uint32_t /*row*/, auto values) {
            auto extent = ofTile[column];
            for (const auto value : values) {
                search.add(extent, value);
            }
            ofTile[column] = extent;
        });
    });
    for (uint32_t column = 0; column < tile.columns; ++column) {
        ofTile[column].addTo(search.extents[tile.firstColumn + column]);
    }
}

template <class Cells>
void runSearch([[maybe_unused]] const Device& device, const RangeSearch<Cells>& search)
{
    const Tiling& tiling = search.tiling;
#ifdef __CUDACC__
    if (device.isCuda()) {
        cuda::launch(findRanges<Cells>, tiling.tileCount(), Tiling::mostColumns,
                     tiling.tileColumns * sizeof(*search.extents), search);
        return;
    }
#endif
    parallelFor(tiling.tileCount(), 1, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            searchOnHost(search, tiling.tile(static_cast<uint32_t>(index)));
        }
    });
}

template <class Cells>
std::vector<DVec2> rangesOf(Device& device, const Source& source, const Cells& cells, bool positiveOnly)
{
    using Real = Cells::Real;
    auto extents = device.allocate<typename Extent<Real>::Shared>(source.columns.size());
    device.fillBytes(std::as_writable_bytes(extents.writable()), 0xFF);
    if (source.columns.front().rows > 0) {
        const Tiling tiling(source, HistogramBy::Column, 1, device, Tiling::mostColumns);
        const Real floor = positiveOnly ? 0 : -std::numeric_limits<Real>::infinity();
        const KernelTimer timer(device, "find range", source.workload());
        runSearch(device, RangeSearch<Cells>{cells, tiling, floor, extents.writable().data()});
    }
    std::vector<DVec2> ranges;
    ranges.reserve(extents.size());
    for (const auto& shared : extents.host()) {
        const auto extent = Extent<Real>::of(shared);
        ranges.emplace_back(extent.low(), extent.high());
    }
    return ranges;
}

} // namespace

std::vector<DVec2> finiteRanges(Device& device, const Source& source, bool positiveOnly)
{
    if (source.matrix) {
        return rangesOf(device, source, *source.matrix, positiveOnly);
    }
    const Array<ColumnView> views = uploadViews(device, source.columns);
    return rangesOf(device, source, ColumnCells{device.read(views).data()}, positiveOnly);
}

} // namespace warpbench
