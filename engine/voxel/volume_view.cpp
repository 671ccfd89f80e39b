#include "voxel/volume_view.h"

#include "core/error.h"
#include "core/message.h"

#include <glm/matrix.hpp>

namespace warpbench::voxel {
namespace {

constexpr double mostSamplesAlongSide = 2e6;

// Files round the positions of bricks that are meant to adjoin.
DVec3 snappedToLattice(const DVec3& place)
{
    const DVec3 nearest = glm::round(place);
    return glm::mix(place, nearest, glm::lessThan(glm::abs(place - nearest), DVec3(0.01)));
}

double largestOf(const DVec3& vector)
{
    return std::max({vector.x, vector.y, vector.z});
}

} // namespace

VolumeReader::VolumeReader(Device& device, const Volume& volume, const DVec3& origin, bool linear)
{
    if (volume.bricks.empty()) {
        throw Error(phrase("the volume has no samples"));
    }
    const glm::dmat3 axes(volume.direction[0] * volume.spacing.x, volume.direction[1] * volume.spacing.y,
                          volume.direction[2] * volume.spacing.z);
    if (!std::isnormal(glm::determinant(axes))) {
        throw Error(phrase("the volume's spacing is zero along an axis, or its axes lie in one plane"));
    }
    const glm::dmat3 toLattice = glm::inverse(axes);
    const DVec3 reference = volume.bricks.front().origin;
    const auto placeOfBrick = [&](const Brick& brick) {
        return snappedToLattice(toLattice * (brick.origin - reference));
    };
    Box extent;
    for (const Brick& brick : volume.bricks) {
        extent.grow(placeOfBrick(brick));
        extent.grow(placeOfBrick(brick) + DVec3(brick.dimensions - 1));
    }
    if (largestOf(extent.size()) > mostSamplesAlongSide) {
        throw Error(phrase("the volume is more than two million samples across, which float32 cannot tell apart"));
    }
    std::vector<VolumeView::BrickView> bricks;
    bricks.reserve(volume.bricks.size());
    for (const Brick& brick : volume.bricks) {
        bricks.push_back({device.readBytes(brick.values), placeOfBrick(brick) - extent.low, brick.dimensions});
    }

    const DVec3 corner = reference + axes * extent.low - origin;
    m_view.anchor = corner;
    m_view.toLattice = toLattice;
    m_view.shift = toLattice * (DVec3(m_view.anchor) - corner);
    m_view.last = extent.size();
    const double reach = largestOf(extent.size() + glm::abs(toLattice * corner)) + 1;
    m_view.tolerance = static_cast<float>(std::min(reach * 0x1p-20, 0.05));
    const DVec2 range = volume.displayRange();
    m_view.type = volume.type;
    m_view.components = volume.components;
    m_view.linear = linear;
    m_view.zero = range.x;
    m_view.gain = 255 / (range.y - range.x);
    buildDirectory(device, bricks);
}

void VolumeReader::buildDirectory(Device& device, const std::vector<VolumeView::BrickView>& bricks)
{
    // Cells the size of the largest brick give a regular set one brick to a cell.
    constexpr double mostCellsAlongSide = 128;
    const DVec3 samples = DVec3(m_view.last) + 1.0;
    DVec3 cellSize = glm::ceil(samples / mostCellsAlongSide);
    for (const VolumeView::BrickView& brick : bricks) {
        cellSize = glm::max(cellSize, DVec3(brick.dimensions));
    }
    const Lattice directory{glm::ceil(samples / cellSize)};
    std::vector<std::pair<uint32_t, const VolumeView::BrickView*>> entries;
    bool regular = bricks.size() == directory.size();
    for (const VolumeView::BrickView& brick : bricks) {
        const DVec3 end = DVec3(brick.first) + DVec3(brick.dimensions);
        const IVec3 low = DVec3(brick.first) / cellSize;
        const IVec3 high = glm::min(IVec3(glm::ceil(end / cellSize)), directory.counts) - 1;
        regular = regular && DVec3(brick.first) == DVec3(low) * cellSize &&
                  end == glm::min(DVec3(low + 1) * cellSize, samples);
        const Lattice reached{high - low + 1};
        for (uint32_t index = 0; index < reached.size(); ++index) {
            entries.emplace_back(directory.indexOf(low + reached.boxAt(index)), &brick);
        }
    }
    std::ranges::sort(entries);
    std::vector<uint32_t> starts(directory.size() + 1);
    std::vector<VolumeView::BrickView> listed;
    listed.reserve(entries.size());
    for (const auto& [cell, brick] : entries) {
        ++starts[cell + 1];
        listed.push_back(*brick);
    }
    for (size_t cell = 0; cell < directory.size(); ++cell) {
        regular = regular && starts[cell + 1] == 1;
        starts[cell + 1] += starts[cell];
    }
    m_starts = device.upload(starts);
    m_bricks = device.upload(listed);
    m_view.directory = directory;
    m_view.directoryScale = 1.0 / cellSize;
    m_view.directoryStarts = device.read(m_starts).data();
    m_view.bricks = device.read(m_bricks).data();
    m_view.gapless = regular;
}

bool VolumeReader::holdsAllOf(const Box& box) const
{
    // Half of the tolerance is left for the rounding of points inside the box.
    const float margin = m_view.tolerance / 2;
    bool holds = m_view.gapless;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 high(corner & 1, corner & 2, corner & 4);
        const Vec3 point = m_view.onLattice(glm::mix(box.low, box.high, high));
        holds = holds && allAtMost(Vec3(-margin), point) && allAtMost(point, m_view.last + margin);
    }
    return holds;
}

} // namespace warpbench::voxel
