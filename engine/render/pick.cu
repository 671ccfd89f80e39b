#include "render/pick.h"

#include "device/reduce.h"
#include "render/device_holding.h"

namespace warpbench {
namespace {

constexpr double missed = std::numeric_limits<double>::infinity();

struct Hit {
    double distance = missed;
    uint64_t item = 0;
};

// `DistanceTo` gives how far along the sight an item lies, or `missed`. Of equally near ones the first wins.
template <class DistanceTo>
struct FindNearest {
    using Value = Hit;

    DistanceTo distanceTo;

    WB_HD void add(Hit& nearest, size_t series, size_t item) const { merge(nearest, {distanceTo(item), item}, series); }
    WB_HD void merge(Hit& nearest, const Hit& other, size_t /*series*/) const
    {
        if (other.distance < nearest.distance || (other.distance == nearest.distance && other.item < nearest.item)) {
            nearest = other;
        }
    }
};

template <class DistanceTo>
Hit nearestOf(Device& device, size_t items, const DistanceTo& distanceTo)
{
    return reduce(device, "pick", 1, items, FindNearest<DistanceTo>{distanceTo}).at(0);
}

// What a cut leaves, about `origin`.
struct Kept {
    DVec3 highest{missed};

    Kept(const std::optional<Cut>& cut, const Box& sceneBounds, const DVec3& origin, double unit = 1)
    {
        if (cut) {
            highest[cut->axis] = (cut->positionIn(sceneBounds) - origin[cut->axis]) / unit;
        }
    }
    WB_HD bool holds(const DVec3& point) const
    {
        return point.x <= highest.x && point.y <= highest.y && point.z <= highest.z;
    }
};

// A mesh's vertices, measured from the start of the sight.
struct Arms {
    const Vec3* positions;
    DVec3 origin;

    WB_HD DVec3 operator[](size_t vertex) const { return origin + DVec3(positions[vertex]); }
};

struct DistanceToTriangle {
    Arms arms;
    const Triangle* triangles;
    DVec3 direction;
    Kept kept;

    WB_HD double operator()(size_t index) const
    {
        const Triangle triangle = triangles[index];
        const DVec3 corner = arms[triangle.x];
        const DVec3 first = arms[triangle.y] - corner;
        const DVec3 second = arms[triangle.z] - corner;
        const DVec3 normal = glm::cross(first, second);
        const DVec3 moment = glm::cross(direction, corner);
        const DVec3 solved = DVec3(-glm::dot(second, moment), glm::dot(first, moment), glm::dot(corner, normal)) *
                             (1 / glm::dot(direction, normal));
        constexpr double seam = 1e-9;
        const bool inside = solved.x >= -seam && solved.y >= -seam && solved.x + solved.y <= 1 + seam;
        return inside && solved.z > 0 && kept.holds(solved.z * direction) ? solved.z : double{missed};
    }
};

struct DistanceToPoint {
    Arms arms;
    Sight sight;
    Kept kept;

    WB_HD double operator()(size_t point) const
    {
        const DVec3 arm = arms[point];
        const double distance = glm::dot(arm, sight.direction);
        const DVec3 aside = arm - distance * sight.direction;
        const double reach = sight.radius + sight.widening * distance;
        return distance > 0 && kept.holds(arm) && glm::dot(aside, aside) <= reach * reach ? distance : double{missed};
    }
};

// Coordinates count voxels.
struct DistanceToVoxel {
    const VoxelCell* cells;
    DVec3 from;
    DVec3 inverseDirection;
    Kept kept;

    WB_HD double operator()(size_t voxel) const
    {
        const DVec3 center = DVec3(cells[voxel].x, cells[voxel].y, cells[voxel].z) + 0.5;
        const DVec3 middle = (center - from) * inverseDirection;
        const DVec3 entries = middle - 0.5 * glm::abs(inverseDirection);
        const DVec3 exits = middle + 0.5 * glm::abs(inverseDirection);
        const double entry = glm::max(glm::max(entries.x, entries.y), entries.z);
        const bool met = entry > 0 && entry <= glm::min(glm::min(exits.x, exits.y), exits.z);
        return met && kept.holds(center) ? entry : double{missed};
    }
};

} // namespace

std::optional<PickedVertex> pickVertex(const Mesh& mesh, const Sight& sight, const std::optional<Cut>& cut,
                                       const Box& sceneBounds)
{
    const auto device = deviceHolding(mesh.positions.bytes());
    const Arms arms{device->read(mesh.positions).data(), mesh.origin - sight.from};
    const Kept kept(cut, sceneBounds, sight.from);
    const bool cloud = mesh.triangles.empty();
    const Hit hit =
        cloud ? nearestOf(*device, mesh.positions.size(), DistanceToPoint{arms, sight, kept})
              : nearestOf(*device, mesh.triangles.size(),
                          DistanceToTriangle{arms, device->read(mesh.triangles).data(), sight.direction, kept});
    if (hit.distance == missed) {
        return std::nullopt;
    }
    const auto positionOf = [&mesh](size_t vertex) { return mesh.origin + DVec3(mesh.positions.at(vertex)); };
    size_t vertex = hit.item;
    if (!cloud) {
        const Triangle triangle = mesh.triangles.at(hit.item);
        const DVec3 place = sight.from + hit.distance * sight.direction;
        vertex = std::ranges::min({triangle.x, triangle.y, triangle.z}, {},
                                  [&](uint32_t corner) { return glm::distance(positionOf(corner), place); });
    }
    return PickedVertex{vertex, positionOf(vertex), hit.distance};
}

std::optional<PickedVoxel> pickVoxel(const Voxels& voxels, const Sight& sight, const std::optional<Cut>& cut,
                                     const Box& sceneBounds)
{
    const auto device = deviceHolding(voxels.cells.bytes());
    // A ray along an axis gets a slope too small to matter, so that no product is zero times infinity.
    constexpr double nearlyZero = 1e-100;
    const Hit hit = nearestOf(
        *device, voxels.cells.size(),
        DistanceToVoxel{device->read(voxels.cells).data(), (sight.from - voxels.origin) / voxels.voxelSize,
                        1.0 / (sight.direction + nearlyZero), Kept(cut, sceneBounds, voxels.origin, voxels.voxelSize)});
    if (hit.distance == missed) {
        return std::nullopt;
    }
    const VoxelCell cell = voxels.cells.at(hit.item);
    const IVec3 index(cell.x, cell.y, cell.z);
    return PickedVoxel{index, voxels.origin + (DVec3(index) + 0.5) * voxels.voxelSize, voxels.colors.at(hit.item)};
}

} // namespace warpbench
