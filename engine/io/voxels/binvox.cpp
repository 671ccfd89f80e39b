#include "core/message.h"
#include "io/support/message.h"
#include "io/voxels/voxel_formats.h"

#include <tbb/parallel_sort.h>

namespace warpbench::io {

// The format has only cubic grids, so shorter sides are padded at their high end. Cells go by x, then z, then y, as
// pairs of a value and the length of its run.
void writeBinvox(const Data& data, Writing& writing)
{
    const auto& voxels = std::get<Voxels>(data);
    const uint64_t side = std::max({voxels.dimensions.x, voxels.dimensions.y, voxels.dimensions.z});
    std::vector<uint64_t> indices(voxels.cells.size());
    std::ranges::transform(voxels.cells.host(), indices.begin(),
                           [side](const VoxelCell& cell) { return (cell.x * side + cell.z) * side + cell.y; });
    tbb::parallel_sort(indices);

    std::string bytes =
        formatted("#binvox 1\ndim {0} {0} {0}\ntranslate {1} {2} {3}\nscale {4}\ndata\n", side, voxels.origin.x,
                  voxels.origin.y, voxels.origin.z, static_cast<double>(side) * voxels.voxelSize);
    const uint64_t total = side * side * side;
    uint64_t done = 0;
    const auto runUpTo = [&](uint64_t end, char value) {
        while (done < end) {
            const uint64_t length = std::min<uint64_t>(end - done, 255);
            bytes += {value, static_cast<char>(length)};
            done += length;
            if (bytes.size() >= size_t{1} << 20) {
                writing.progress.report(static_cast<double>(done) / static_cast<double>(total));
                writing.out.write(bytes);
                bytes.clear();
            }
        }
    };
    for (auto first = indices.begin(); first != indices.end();) {
        const auto last =
            std::adjacent_find(first, indices.end(), [](uint64_t index, uint64_t next) { return next != index + 1; });
        runUpTo(*first, 0);
        first = last == indices.end() ? last : last + 1;
        runUpTo(*(first - 1) + 1, 1);
    }
    runUpTo(total, 0);
    writing.out.write(bytes);
    writing.warn(phrase("this format has no place for the voxels' colours"));
}

} // namespace warpbench::io
