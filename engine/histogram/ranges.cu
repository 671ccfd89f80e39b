#include "device/cells.h"
#include "device/extent.h"
#include "device/reduce.h"
#include "histogram/kernels.h"

#include <cmath>

namespace warpbench {
namespace {

template <class Cells>
struct FindRange {
    using Value = Extent<typename Cells::Real>;

    Cells cells;

    WB_HD void add(Value& extent, size_t column, size_t row) const
    {
        if (const auto value = cells(column, row); std::isfinite(value)) {
            extent.add(value);
        }
    }
    WB_HD void merge(Value& extent, const Value& other, size_t /*column*/) const { extent.merge(other); }
};

} // namespace

std::vector<DVec2> finiteRanges(Device& device, std::span<const Column> columns)
{
    return visitCells(device, columns, [&]<class Cells>(const Cells& cells) {
        const auto extents =
            reduce(device, "find range", columns.size(), columns.front().rows, FindRange<Cells>{cells});
        std::vector<DVec2> ranges;
        for (const auto& extent : extents.host()) {
            ranges.emplace_back(extent.low(), extent.high());
        }
        return ranges;
    });
}

} // namespace warpbench
