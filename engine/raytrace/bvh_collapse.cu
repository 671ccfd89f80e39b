// Turns the binary tree into nodes of eight slots, a level at a time from the root, as its forks planned.

#include "device/atomic.h"
#include "device/launch.h"
#include "raytrace/bvh_build.h"

namespace warpbench::raytrace {
namespace {

struct Counts {
    uint32_t nodes;
    uint32_t triangles;
};

struct Branches {
    Branch items[slotsPerNode];
    int count = 0;
};

struct CollapseLevel {
    const Fork* forks;
    const Branch* root;
    uint32_t firstNode;
    NodeLinks* links;
    ListedTriangle* triangles;
    Counts* counts;

    // The branches that fill the slots of the node for `top`.
    WB_HD Branches branchesUnder(Branch top) const
    {
        Branches branches{{top}, 1};
        uint32_t slots[slotsPerNode] = {slotsPerNode};
        for (int item = 0; item < branches.count;) {
            const Branch branch = branches.items[item];
            const Fork fork = branch.isTriangle() || slots[item] == 1 ? Fork{} : loadRecord(forks + branch.index());
            if (const uint32_t share = fork.leftShare(slots[item]); share != 0) {
                slots[branches.count] = slots[item] - share;
                branches.items[branches.count++] = fork.right;
                slots[item] = share;
                branches.items[item] = fork.left;
            } else {
                ++item;
            }
        }
        return branches;
    }

    // For each slot, four bits: one more than the number of its branch, or 0. Nodes choose first, each the slot
    // that best tells its side; triangles are tested in any order and take what is left.
    WB_HD uint32_t seatingOf(const Branches& branches) const
    {
        Vec3 centers[slotsPerNode];
        Bounds spread = Bounds::none();
        uint32_t waiting = 0;
        for (int item = 0; item < branches.count; ++item) {
            if (branches.items[item].triangles() == 0) {
                centers[item] = forks[branches.items[item].index()].center;
                spread = spread.with({centers[item], centers[item]});
                waiting |= 1U << item;
            }
        }
        uint32_t seating = 0;
        while (waiting != 0) {
            float bestFit = -endless;
            int bestSeat = -1;
            for (int item = 0; item < branches.count; ++item) {
                if ((waiting >> item & 1) == 0) {
                    continue;
                }
                const Vec3 side = centers[item] - spread.center();
                for (int slot = 0; slot < slotsPerNode; ++slot) {
                    const float fit = ((slot & 1) != 0 ? side.x : -side.x) + ((slot & 2) != 0 ? side.y : -side.y) +
                                      ((slot & 4) != 0 ? side.z : -side.z);
                    if ((seating >> 4 * slot & 15) == 0 && (fit > bestFit || bestSeat < 0)) {
                        bestFit = fit;
                        bestSeat = item * slotsPerNode + slot;
                    }
                }
            }
            seating |= (bestSeat / slotsPerNode + 1U) << 4 * (bestSeat % slotsPerNode);
            waiting &= ~(1U << bestSeat / slotsPerNode);
        }
        for (int item = 0, slot = 0; item < branches.count; ++item) {
            if (branches.items[item].triangles() != 0) {
                while ((seating >> 4 * slot & 15) != 0) {
                    ++slot;
                }
                seating |= (item + 1U) << 4 * slot;
            }
        }
        return seating;
    }

    // A fork of up to three triangles has a single one on at least one side.
    WB_HD void listTriangles(Branch branch, uint32_t& next) const
    {
        while (!branch.isTriangle()) {
            const Branch left = forks[branch.index()].left;
            const Branch right = forks[branch.index()].right;
            triangles[next++].index = (left.isTriangle() ? left : right).index();
            branch = left.isTriangle() ? right : left;
        }
        triangles[next++].index = branch.index();
    }

    WB_HD void operator()(size_t offset) const
    {
        NodeLinks& own = links[firstNode + offset];
        const Branches branches = branchesUnder(firstNode == 0 ? *root : Branch{own.source});
        Counts needed{};
        for (int item = 0; item < branches.count; ++item) {
            needed.nodes += branches.items[item].triangles() == 0 ? 1 : 0;
            needed.triangles += branches.items[item].triangles();
        }
        // The root is not counted.
        Counts next{1 + atomic::add(counts->nodes, needed.nodes), atomic::add(counts->triangles, needed.triangles)};
        NodeLinks result{next.nodes, next.triangles};
        const uint32_t seating = seatingOf(branches);
        for (int slot = 0; slot < slotsPerNode; ++slot) {
            const uint32_t seated = seating >> 4 * slot & 15;
            if (seated == 0) {
                continue;
            }
            const Branch branch = branches.items[seated - 1];
            if (branch.triangles() == 0) {
                result.contents |= NodeLinks::nodeBit(slot);
                links[next.nodes++].source = branch.bits;
            } else {
                result.contents |= NodeLinks::triangleBits(slot, branch.triangles());
                listTriangles(branch, next.triangles);
            }
        }
        own = result;
    }
};

struct ListVertices {
    const Triangle* meshTriangles;
    ListedTriangle* triangles;

    WB_HD void operator()(size_t place) const
    {
        const uint32_t index = triangles[place].index;
        triangles[place] = {meshTriangles[index], index};
    }
};

} // namespace

std::optional<Topology> collapse(Device& device, const Geometry& geometry, const BinaryTree& tree)
{
    const KernelTimer timer(device, "collapse BVH");
    // Each node uses up a fork.
    Array<NodeLinks> links = device.allocate<NodeLinks>(geometry.count);
    Array<Counts> counts = device.allocateZeroed<Counts>(1);
    Topology topology{.levelStarts = {0}, .triangles = device.allocate<ListedTriangle>(geometry.count)};
    for (uint32_t end = 1; end > topology.levelStarts.back(); end = 1 + counts.at(0).nodes) {
        if (topology.levelStarts.size() > mostLevels) {
            return std::nullopt;
        }
        const uint32_t first = topology.levelStarts.back();
        forEach(device, "collapse level", end - first,
                CollapseLevel{device.read(tree.forks).data(), device.read(tree.root).data(), first,
                              links.writable().data(), topology.triangles.writable().data(), counts.writable().data()},
                256);
        topology.levelStarts.push_back(end);
    }
    forEach(device, "list vertices", geometry.count,
            ListVertices{geometry.triangles, topology.triangles.writable().data()});
    topology.links = device.allocate<NodeLinks>(topology.levelStarts.back());
    device.copyBytes(std::as_writable_bytes(topology.links.writable()),
                     std::as_bytes(links.writable().first(topology.links.size())));
    return topology;
}

} // namespace warpbench::raytrace
