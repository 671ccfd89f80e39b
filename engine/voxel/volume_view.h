#pragma once

#include "core/volume.h"
#include "voxel/grid.h"
#include "voxel/sparse_grid.h"

namespace warpbench::voxel {

// A volume as kernels read it. Its bricks share one lattice, on which samples are one unit apart.
struct VolumeView {
    struct alignas(16) BrickView {
        const std::byte* values;
        Vec3 first; // the place of its first sample on the lattice
        IVec3 dimensions;
    };

    // From a position about the mesh's origin to the lattice.
    Vec3 anchor;
    glm::mat3 toLattice;
    Vec3 shift;
    Vec3 last;       // the lattice runs from zero to here
    float tolerance; // how far rounding can move a point on it

    // For each cell of a coarse directory, a stretch of `bricks`: those that reach into the cell.
    Lattice directory;
    Vec3 directoryScale;
    const uint32_t* directoryStarts;
    const BrickView* bricks;
    bool gapless; // every point up to `last` has samples on all sides

    ScalarType type;
    int components;
    bool linear;
    double zero; // the stored value that stands for the start of a channel or of the colour map
    double gain; // to levels of 0 to 255

    WB_HD Vec3 onLattice(const Vec3& position) const
    {
        const Vec3 arm = position - anchor;
        const auto along = [&](int axis) {
            return std::fma(toLattice[0][axis], arm.x,
                            std::fma(toLattice[1][axis], arm.y, std::fma(toLattice[2][axis], arm.z, shift[axis])));
        };
        return {along(0), along(1), along(2)};
    }

    // Whether the volume holds the position. If so and `color` is not null, sets that.
    WB_HD bool read(const Vec3& position, Rgba8* color) const
    {
        const Vec3 point = onLattice(position);
        if (!allAtMost(Vec3(-tolerance), point) || !allAtMost(point, last + tolerance)) {
            return false;
        }
        return (gapless && color == nullptr) || readLattice(lesser(greater(point, Vec3(0)), last), color);
    }

private:
    // The first brick with a sample within half a unit of the point.
    WB_HD const BrickView* brickAt(const Vec3& point) const
    {
        const Vec3 shifted = point + 0.5F;
        const uint32_t cell = directory.indexOf((glm::floor(shifted) + 0.5F) * directoryScale);
        if (gapless) {
            return bricks + cell;
        }
        for (uint32_t entry = directoryStarts[cell]; entry < directoryStarts[cell + 1]; ++entry) {
            const Vec3 first = bricks[entry].first;
            if (allAtMost(first, shifted) && glm::all(glm::lessThan(shifted, first + Vec3(bricks[entry].dimensions)))) {
                return bricks + entry;
            }
        }
        return nullptr;
    }

    WB_HD static size_t indexOf(const BrickView& brick, const IVec3& sample)
    {
        return (static_cast<size_t>(sample.z) * brick.dimensions.y + sample.y) * brick.dimensions.x + sample.x;
    }

    WB_HD bool holdsByteColors() const { return type == ScalarType::UInt8 && components >= 3; }

    WB_HD Vec3 byteColorAt(const BrickView& brick, size_t sample) const
    {
        const auto* bytes = reinterpret_cast<const uint8_t*>(brick.values) + sample * components;
        return {bytes[0], bytes[1], bytes[2]};
    }

    // A scalar's level is the first.
    WB_HD Vec3 levelsAt(const BrickView& brick, size_t sample) const
    {
        if (holdsByteColors()) {
            return byteColorAt(brick, sample);
        }
        return visitScalar(type, [&](auto scalar) {
            const auto* stored = reinterpret_cast<const decltype(scalar)*>(brick.values) + sample * components;
            const auto level = [&](int index) { return (static_cast<double>(stored[index]) - zero) * gain; };
            return components >= 3 ? Vec3(level(0), level(1), level(2)) : Vec3(level(0), 0, 0);
        });
    }

    WB_HD Vec3 nearestLevels(const BrickView& brick, const Vec3& point) const
    {
        return levelsAt(brick, indexOf(brick, glm::min(IVec3(point - brick.first + 0.5F), brick.dimensions - 1)));
    }

    template <class Read>
    WB_HD static Vec3 blendAlongAxes(const BrickView& brick, const Vec3& local, const Read& levelsOfSample)
    {
        const IVec3 below = local;
        const Vec3 share = local - Vec3(below);
        // A neighbour with no weight is not read: it may be missing, or lie beyond the brick.
        const size_t right = share.x > 0 ? 1 : 0;
        const size_t up = share.y > 0 ? indexOf(brick, {0, 1, 0}) : 0;
        const size_t back = share.z > 0 ? indexOf(brick, {0, 0, 1}) : 0;
        const auto between = [](const Vec3& from, const Vec3& to, float along) {
            const auto level = [&](int index) { return std::fma(to[index] - from[index], along, from[index]); };
            return Vec3(level(0), level(1), level(2));
        };
        const auto row = [&](size_t first) {
            return between(levelsOfSample(first), levelsOfSample(first + right), share.x);
        };
        const auto layer = [&](size_t first) { return between(row(first), row(first + up), share.y); };
        return between(layer(indexOf(brick, below)), layer(indexOf(brick, below) + back), share.z);
    }

    // The usual type is told apart once, not for each of the eight samples.
    WB_HD Vec3 blendWithin(const BrickView& brick, const Vec3& local) const
    {
        if (holdsByteColors()) {
            return blendAlongAxes(brick, local, [&](size_t sample) { return byteColorAt(brick, sample); });
        }
        return blendAlongAxes(brick, local, [&](size_t sample) { return levelsAt(brick, sample); });
    }

    WB_HD static float weightOf(const IVec3& step, const Vec3& share)
    {
        return (step.x != 0 ? share.x : 1 - share.x) * (step.y != 0 ? share.y : 1 - share.y) *
               (step.z != 0 ? share.z : 1 - share.z);
    }

    // Between bricks, each of the eight samples comes from the brick that has it. False if one is lacking.
    WB_HD bool blendAcross(const BrickView& brick, const Vec3& local, Vec3& levels) const
    {
        const Vec3 below = glm::floor(local);
        Vec3 sum(0);
        float total = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const IVec3 step = cornerAt(corner);
            const float weight = weightOf(step, local - below);
            const Vec3 point = lesser(greater(brick.first + below + Vec3(step), Vec3(0)), last);
            if (const BrickView* owner = weight > 0 ? brickAt(point) : nullptr) {
                sum += weight * nearestLevels(*owner, point);
                total += weight;
            } else if (weight > tolerance) {
                return false;
            }
        }
        levels = sum / total;
        return true;
    }

    WB_HD bool readLattice(const Vec3& point, Rgba8* color) const
    {
        const BrickView* found = brickAt(point);
        if (found == nullptr) {
            return false;
        }
        const BrickView brick = *found;
        const Vec3 local = point - brick.first;
        Vec3 levels(0);
        if (linear || !gapless) {
            if (!allAtMost(Vec3(0), local) || !allAtMost(local, Vec3(brick.dimensions - 1))) {
                if (!blendAcross(brick, local, levels)) {
                    return false;
                }
            } else if (linear && color != nullptr) {
                levels = blendWithin(brick, local);
            }
        }
        if (color != nullptr) {
            levels = linear ? levels : nearestLevels(brick, point);
            *color = components >= 3 ? toRgba8(levels) : colorMap(levels.x / 255);
        }
        return true;
    }
};

// Holds the tables that a view points to. The view is valid while this object and the volume live.
class VolumeReader {
public:
    // Positions will be given about `origin`.
    VolumeReader(Device& device, const Volume& volume, const DVec3& origin, bool linear);

    const VolumeView& view() const { return m_view; }
    // True only if every point of `box`, about the origin, is certain to be in the volume.
    bool holdsAllOf(const Box& box) const;

private:
    void buildDirectory(Device& device, const std::vector<VolumeView::BrickView>& bricks);

    Array<uint32_t> m_starts;
    Array<VolumeView::BrickView> m_bricks;
    VolumeView m_view{};
};

} // namespace warpbench::voxel
