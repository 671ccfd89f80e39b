// Parallel locally-ordered clustering: triangles are sorted along a Morton curve, and neighbours that are each
// other's best partner merge until one cluster is left. A team shrinks a run of clusters to a quarter in shared
// memory, so a million triangles take seven launches.

#include "device/extent.h"
#include "device/reduce.h"
#include "device/team.h"
#include "raytrace/bvh_build.h"

namespace warpbench::raytrace {
namespace {

constexpr int mortonBitsPerAxis = 21;
constexpr uint32_t runLength = 512;
constexpr uint32_t survivorsPerRun = runLength / 4;
// A wider search gives smaller boxes that overlap more, and rays are no faster for it.
constexpr uint32_t searchRadius = 2;

struct SpanCenters {
    using Value = Extent3<float>;

    Geometry geometry;

    WB_HD void add(Value& extent, size_t /*series*/, size_t triangle) const
    {
        extent.add(Bounds::of(geometry.cornersOf(triangle)).center());
    }
    WB_HD void merge(Value& extent, const Value& other, size_t /*series*/) const { extent.merge(other); }
};

struct EncodeCenters {
    Geometry geometry;
    const Extent3<float>* extent;
    uint64_t* codes;
    uint32_t* order;

    WB_HD static uint64_t everyThirdBit(uint64_t bits)
    {
        bits = (bits | bits << 32) & 0x001F00000000FFFF;
        bits = (bits | bits << 16) & 0x001F0000FF0000FF;
        bits = (bits | bits << 8) & 0x100F00F00F00F00F;
        bits = (bits | bits << 4) & 0x10C30C30C30C30C3;
        return (bits | bits << 2) & 0x1249249249249249;
    }

    WB_HD void operator()(size_t triangle) const
    {
        constexpr auto lastCell = static_cast<float>((1 << mortonBitsPerAxis) - 1);
        const Vec3 low(extent->x.low(), extent->y.low(), extent->z.low());
        const float size = largestOf(Vec3(extent->x.high(), extent->y.high(), extent->z.high()) - low);
        const Vec3 offset = Bounds::of(geometry.cornersOf(triangle)).center() - low;
        const glm::uvec3 cell = size > 0 ? offset / size * lastCell : Vec3(0);
        codes[triangle] = everyThirdBit(cell.x) << 2 | everyThirdBit(cell.y) << 1 | everyThirdBit(cell.z);
        order[triangle] = static_cast<uint32_t>(triangle);
    }
};

struct Cluster {
    static constexpr uint32_t absent = 0xFFFFFFFF;

    Bounds bounds;
    Branch branch;
    // Of its first triangle along the curve. It numbers the fork that joins this cluster to an earlier one.
    uint32_t rank;
    // The least cost of tracing it, spread over at most 1, 2, ... 7 slots of a node.
    float costs[slotsPerNode - 1];
};

// Also plans the collapse into wide nodes, by the dynamic programme of Ylitie, Karras and Laine.
WB_HD Cluster join(const Cluster& left, const Cluster& right, Fork& fork)
{
    Cluster both{.bounds = left.bounds.with(right.bounds), .rank = left.rank};
    float splitCosts[slotsPerNode + 1];
    uint32_t leftShares[slotsPerNode + 1];
    for (int slots = 2; slots <= slotsPerNode; ++slots) {
        splitCosts[slots] = left.costs[0] + right.costs[slots - 2];
        leftShares[slots] = 1;
        for (int share = 2; share < slots; ++share) {
            const float cost = left.costs[share - 1] + right.costs[slots - share - 1];
            // Ties go to the even split, or triangles without area would make a chain.
            if (cost < splitCosts[slots] || (cost == splitCosts[slots] && 2 * share <= slots)) {
                splitCosts[slots] = cost;
                leftShares[slots] = share;
            }
        }
    }

    const float area = both.bounds.halfArea();
    const uint32_t triangles = left.branch.triangles() + right.branch.triangles();
    const float nodeCost = area + splitCosts[slotsPerNode];
    const float slotCost = area * triangleCost * static_cast<float>(triangles);
    const bool inOneSlot = left.branch.triangles() != 0 && right.branch.triangles() != 0 &&
                           triangles <= mostTrianglesPerSlot && slotCost <= nodeCost;
    both.branch = Branch::of(right.rank, inOneSlot ? triangles : 0);
    both.costs[0] = inOneSlot ? slotCost : nodeCost;

    uint32_t shares = leftShares[slotsPerNode] << 3 * slotsPerNode;
    for (int slots = 2; slots < slotsPerNode; ++slots) {
        const bool split = splitCosts[slots] <= both.costs[0];
        both.costs[slots - 1] = split ? splitCosts[slots] : both.costs[0];
        shares |= (split ? leftShares[slots] : 0) << 3 * slots;
    }
    fork = {left.branch, right.branch, both.bounds.center(), shares};
    return both;
}

struct MergeRuns {
    static constexpr uint32_t teamSize = runLength;
    static constexpr uint32_t teamsPerProcessor = 1;
    // Nested triangles merge one pair at a time. After this many tries, neighbours are paired as they come.
    static constexpr int patience = 48;

    struct Shared {
        Cluster clusters[runLength];
        uint16_t lists[2][runLength]; // the clusters that are left, before and after a step
        uint16_t partners[runLength];
    };

    Geometry geometry;
    const uint32_t* order;
    const Cluster* from; // null in the first round, which starts from triangles
    size_t count;
    uint32_t radius; // how far along the list to look for a partner
    uint32_t survivors;
    Cluster* to;
    Fork* forks;
    Branch* root;

    WB_HD Cluster clusterAt(size_t index) const
    {
        if (from != nullptr) {
            return from[index];
        }
        Cluster single{Bounds::of(geometry.cornersOf(order[index])), Branch::of(order[index], 1),
                       static_cast<uint32_t>(index)};
        for (float& cost : single.costs) {
            cost = single.bounds.halfArea() * triangleCost;
        }
        return single;
    }

    // Both clusters of a pair rank it alike, ties included, so the best pair of all always merges.
    WB_HD static uint32_t partnerOf(uint32_t item, const Cluster* clusters, const uint16_t* list, uint32_t length,
                                    uint32_t reach)
    {
        const Bounds own = clusters[list[item]].bounds;
        uint32_t partner = item;
        float least = std::numeric_limits<float>::infinity();
        const auto consider = [&](uint32_t other) {
            if (other < length) {
                const float area = own.with(clusters[list[other]].bounds).halfArea();
                partner = area < least || partner == item ? other : partner;
                least = area < least ? area : least;
            }
        };
        consider(item ^ 1);
        for (uint32_t gap = 1; gap <= reach; ++gap) {
            consider(item - gap);
            consider(item + gap);
        }
        return partner;
    }

    WB_TEAMWORK
    template <class Team>
    WB_HD void operator()(const Team& team, Shared& shared, size_t run) const
    {
        const size_t first = run * runLength;
        Cluster* clusters = shared.clusters;
        uint16_t* partners = shared.partners;
        uint16_t* list = shared.lists[0];
        uint32_t length = team.compact(
            static_cast<uint32_t>(glm::min(size_t{runLength}, count - first)),
            [&](uint32_t item) {
                clusters[item] = clusterAt(first + item);
                return clusters[item].rank != Cluster::absent;
            },
            [&](uint32_t item, uint32_t rank) { list[rank] = item; });

        for (int step = 1; length > survivors; ++step) {
            const uint32_t reach = step <= patience ? radius : 0;
            team.each(length, [&](uint32_t item) { partners[item] = partnerOf(item, clusters, list, length, reach); });
            uint16_t* shorter = shared.lists[step % 2];
            length = team.compact(
                length, [&](uint32_t item) { return partners[partners[item]] != item || item <= partners[item]; },
                [&](uint32_t item, uint32_t rank) {
                    if (partners[partners[item]] == item && item < partners[item]) {
                        const Cluster& right = clusters[list[partners[item]]];
                        clusters[list[item]] = join(clusters[list[item]], right, forks[right.rank]);
                    }
                    shorter[rank] = list[item];
                });
            list = shorter;
        }

        team.each(survivors, [&](uint32_t item) {
            if (survivors == 1) {
                *root = clusters[list[0]].branch;
            } else if (item < length) {
                to[run * survivors + item] = clusters[list[item]];
            } else {
                to[run * survivors + item] = {.rank = Cluster::absent};
            }
        });
    }
};

Array<uint32_t> mortonOrder(Device& device, const Geometry& geometry)
{
    const KernelTimer timer(device, "sort triangles");
    const Array<Extent3<float>> extent = reduce(device, "span triangles", 1, geometry.count, SpanCenters{geometry});
    Array<uint64_t> codes = device.allocate<uint64_t>(geometry.count);
    Array<uint32_t> order = device.allocate<uint32_t>(geometry.count);
    forEach(device, "encode triangles", geometry.count,
            EncodeCenters{geometry, device.read(extent).data(), codes.writable().data(), order.writable().data()});
    device.sortByKey("sort codes", codes, order, 3 * mortonBitsPerAxis);
    return order;
}

} // namespace

BinaryTree cluster(Device& device, const Geometry& geometry, Clustering clustering)
{
    const Array<uint32_t> order = mortonOrder(device, geometry);
    const KernelTimer timer(device, "cluster triangles");
    BinaryTree tree{device.allocate<Fork>(geometry.count), device.allocate<Branch>(1)};
    Array<Cluster> clusters;
    size_t count = geometry.count;
    do {
        const size_t runs = divideRoundingUp(count, runLength);
        const uint32_t survivors = runs == 1 ? 1 : survivorsPerRun;
        const uint32_t radius = clustering == Clustering::Balanced ? 0 : searchRadius;
        Array<Cluster> merged = device.allocate<Cluster>(runs * survivors);
        forEachTeam(device, "merge clusters", runs,
                    MergeRuns{geometry, device.read(order).data(), device.read(clusters).data(), count, radius,
                              survivors, merged.writable().data(), tree.forks.writable().data(),
                              tree.root.writable().data()});
        clusters = merged;
        count = clusters.size();
    } while (count > 1);
    return tree;
}

} // namespace warpbench::raytrace
