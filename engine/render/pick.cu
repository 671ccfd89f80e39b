#include "render/pick.h"

#include "device/reduce.h"

namespace warpbench {
namespace {

// Coordinates count voxels.
struct FindFirstVoxel {
    struct Value {
        double distance = std::numeric_limits<double>::infinity();
        uint64_t voxel = 0;
    };

    const VoxelCell* cells;
    DVec3 from;
    DVec3 inverseDirection;
    DVec3 highestKept;

    WB_HD void add(Value& first, size_t series, size_t voxel) const
    {
        const DVec3 center = DVec3(cells[voxel].x, cells[voxel].y, cells[voxel].z) + 0.5;
        const DVec3 middle = (center - from) * inverseDirection;
        const DVec3 entries = middle - 0.5 * glm::abs(inverseDirection);
        const DVec3 exits = middle + 0.5 * glm::abs(inverseDirection);
        const double entry = glm::max(glm::max(entries.x, entries.y), entries.z);
        const bool kept = center.x <= highestKept.x && center.y <= highestKept.y && center.z <= highestKept.z;
        if (kept && entry > 0 && entry <= glm::min(glm::min(exits.x, exits.y), exits.z)) {
            merge(first, {entry, voxel}, series);
        }
    }
    WB_HD void merge(Value& first, const Value& other, size_t /*series*/) const
    {
        if (other.distance < first.distance || (other.distance == first.distance && other.voxel < first.voxel)) {
            first = other;
        }
    }
};

} // namespace

std::optional<PickedVoxel> pickVoxel(const Voxels& voxels, const DVec3& from, const DVec3& direction,
                                     const std::optional<Cut>& cut, const Box& sceneBounds)
{
    const auto device = openDevice(voxels.cells.bytes().isOnDevice() ? DeviceChoice::Cuda : DeviceChoice::Cpu);
    // A ray along an axis gets a slope too small to matter, so that no product is zero times infinity.
    constexpr double nearlyZero = 1e-100;
    FindFirstVoxel search{device->read(voxels.cells).data(), (from - voxels.origin) / voxels.voxelSize,
                          1.0 / (direction + nearlyZero), voxels.dimensions};
    if (cut) {
        search.highestKept[cut->axis] = (cut->positionIn(sceneBounds) - voxels.origin[cut->axis]) / voxels.voxelSize;
    }
    const FindFirstVoxel::Value first = reduce(*device, "pick", 1, voxels.cells.size(), search).at(0);
    if (std::isinf(first.distance)) {
        return std::nullopt;
    }
    const VoxelCell cell = voxels.cells.at(first.voxel);
    const IVec3 index(cell.x, cell.y, cell.z);
    return PickedVoxel{index, voxels.origin + (DVec3(index) + 0.5) * voxels.voxelSize, voxels.colors.at(first.voxel)};
}

} // namespace warpbench
