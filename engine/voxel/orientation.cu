#include "voxel/orientation.h"

#include "device/launch.h"
#include "voxel/bits.h"
#include "voxel/grid.h"

// Which thread claims a slot of a hash table varies, but only the grouping of vertices and edges is used.
namespace warpbench::voxel {
namespace {

constexpr uint32_t none = ~0U;

WB_HD uint32_t slotFor(uint64_t key, uint32_t slots)
{
    key = (key ^ key >> 31) * 0x9E3779B97F4A7C15U;
    key = (key ^ key >> 29) * 0x9E3779B97F4A7C15U;
    return static_cast<uint32_t>((key >> 32) * slots >> 32);
}

// Gives the vertices at each position one label.
struct WeldVertices {
    const Vec3* positions;
    uint32_t* table; // a vertex plus one, or zero
    uint32_t slots;
    uint32_t* labels;

    WB_HD void operator()(size_t vertex) const
    {
        const Vec3 position = positions[vertex] + 0.0F; // which turns -0 into 0
        const auto bitsOf = [&](int axis) { return uint64_t{std::bit_cast<uint32_t>(position[axis])}; };
        const auto own = static_cast<uint32_t>(vertex + 1);
        uint32_t slot = slotFor(bitsOf(0) ^ bitsOf(1) << 16 ^ bitsOf(2) << 32, slots);
        for (;; slot = slot + 1 == slots ? 0 : slot + 1) {
            const uint32_t earlier = exchangeIf(table[slot], 0U, own);
            if (earlier == 0 || positions[earlier - 1] == position) {
                labels[vertex] = earlier == 0 ? own : earlier;
                return;
            }
        }
    }
};

struct Edge {
    uint64_t key; // its two labels; zero for an empty slot
    uint32_t sides;
    uint32_t rising; // the sides that run from the lower label to the higher
    uint32_t firstSide;
};

struct ClearEdges {
    Edge* edges;

    WB_HD void operator()(size_t slot) const { edges[slot] = {0, 0, 0, none}; }
};

// Side 3t + k is the edge of triangle t from corner k to the next.
struct Topology {
    const Triangle* triangles;
    const uint32_t* labels;
    Edge* edges;
    uint32_t slots;
    uint32_t* edgeOfSide; // `none` for a triangle that has collapsed

    WB_HD uint32_t labelAt(uint32_t side, uint32_t step) const
    {
        return labels[triangles[side / 3][static_cast<int>((side + step) % 3)]];
    }
    WB_HD bool rises(uint32_t side) const { return labelAt(side, 0) < labelAt(side, 1); }
    WB_HD Edge* edgeAt(uint32_t side) const { return edgeOfSide[side] == none ? nullptr : edges + edgeOfSide[side]; }
};

struct GatherEdges {
    Topology topology;

    WB_HD void operator()(size_t index) const
    {
        const auto side = static_cast<uint32_t>(index);
        const glm::uvec3 labels(topology.labelAt(side, 0), topology.labelAt(side, 1), topology.labelAt(side, 2));
        if (labels.x == labels.y || labels.y == labels.z || labels.z == labels.x) {
            topology.edgeOfSide[side] = none;
            return;
        }
        const uint64_t key = uint64_t{glm::min(labels.x, labels.y)} << 32 | glm::max(labels.x, labels.y);
        uint32_t slot = slotFor(key, topology.slots);
        for (;; slot = slot + 1 == topology.slots ? 0 : slot + 1) {
            const uint64_t earlier = exchangeIf(topology.edges[slot].key, uint64_t{0}, key);
            if (earlier == 0 || earlier == key) {
                break;
            }
        }
        Edge& edge = topology.edges[slot];
        topology.edgeOfSide[side] = slot;
        atomic::add(edge.sides, 1);
        atomic::add(edge.rising, labels.x < labels.y ? 1 : 0);
        atomic::min(edge.firstSide, side);
    }
};

struct FindDisagreement {
    const Edge* edges;
    uint32_t* found;

    WB_HD void operator()(size_t slot) const
    {
        if (edges[slot].sides == 2 && edges[slot].rising != 1 && peek(*found) == 0) {
            atomic::bitOr(*found, 1);
        }
    }
};

// Disjoint sets in which node 2t is triangle t as given and 2t + 1 is its reverse. A set's root is its least node.
struct Parts {
    uint32_t* drops; // how far below each node its parent is

    WB_HD uint32_t rootOf(uint32_t node) const
    {
        for (uint32_t drop = peek(drops[node]); drop != 0; drop = peek(drops[node])) {
            const uint32_t further = peek(drops[node - drop]);
            if (further != 0) {
                exchangeIf(drops[node], drop, drop + further);
            }
            node -= drop + further;
        }
        return node;
    }

    WB_HD void join(uint32_t first, uint32_t second) const
    {
        do {
            const uint32_t root = rootOf(first);
            second = rootOf(second);
            first = glm::max(root, second);
            second = glm::min(root, second);
        } while (first != second && exchangeIf(drops[first], 0U, first - second) != 0);
    }
};

struct JoinNeighbors {
    Topology topology;
    Parts parts;

    WB_HD void operator()(size_t index) const
    {
        const auto side = static_cast<uint32_t>(index);
        const Edge* edge = topology.edgeAt(side);
        if (edge != nullptr && edge->sides == 2 && side != edge->firstSide) {
            const uint32_t other = 2 * (edge->firstSide / 3) + (edge->rising != 1 ? 1 : 0);
            parts.join(2 * (side / 3), other);
            parts.join(2 * (side / 3) + 1, other ^ 1);
        }
    }
};

// Sums, for each root, the area of the triangles that are in its set as given.
struct WeighParts {
    Primitives primitives;
    Parts parts;
    double weightPerArea;
    uint64_t* weights;

    WB_HD void operator()(size_t triangle) const
    {
        const Corners corners = primitives.cornersOf(triangle);
        const DVec3 normal = glm::cross(DVec3(corners.b - corners.a), DVec3(corners.c - corners.a));
        const double weight = std::sqrt(glm::dot(normal, normal)) * weightPerArea;
        atomic::add(weights[parts.rootOf(static_cast<uint32_t>(2 * triangle))],
                    weight > 1 ? static_cast<uint64_t>(weight) : 1);
    }
};

struct ReverseMinority {
    Topology topology;
    Parts parts;
    const uint64_t* weights;
    Orientation* orientations;

    WB_HD void operator()(size_t triangle) const
    {
        const auto first = static_cast<uint32_t>(3 * triangle);
        const uint32_t root = parts.rootOf(static_cast<uint32_t>(2 * triangle));
        // A part with no two sides, such as a Möbius strip, is one set with an even root, and stays as it is.
        if (weights[root] > weights[root ^ 1] || (weights[root] == weights[root ^ 1] && root % 2 == 0)) {
            return;
        }
        orientations[triangle].reversed = true;
        for (uint32_t side = first; side < first + 3; ++side) {
            atomic::add(topology.edges[topology.edgeOfSide[side]].rising, topology.rises(side) ? none : 1);
        }
    }
};

struct CountBoundary {
    Topology topology;
    Orientation* orientations;

    WB_HD void operator()(size_t index) const
    {
        const auto side = static_cast<uint32_t>(index);
        if (const Edge* edge = topology.edgeAt(side); edge != nullptr && side == edge->firstSide) {
            const int unmatched = glm::abs(static_cast<int>(2 * edge->rising - edge->sides));
            orientations[side / 3].boundary[side % 3] = static_cast<uint8_t>(glm::min(unmatched, 255));
        }
    }
};

void reverseMinorities(Device& device, const Mesh& mesh, const Topology& topology, Orientation* orientations)
{
    const size_t count = mesh.triangles.size();
    Array<uint32_t> drops = device.allocateZeroed<uint32_t>(2 * count);
    Array<uint64_t> weights = device.allocateZeroed<uint64_t>(2 * count);
    const Parts parts{drops.writable().data()};
    const DVec3 size = mesh.bounds().size();
    const double weightPerArea = 0x1p62 / static_cast<double>(count) / glm::dot(size, size);
    forEach(device, "join neighbours", 3 * count, JoinNeighbors{topology, parts});
    forEach(device, "weigh parts", count,
            WeighParts{Primitives(device, mesh), parts, weightPerArea, weights.writable().data()});
    forEach(device, "reverse", count, ReverseMinority{topology, parts, device.read(weights).data(), orientations});
}

} // namespace

Array<Orientation> orientParts(Device& device, const Mesh& mesh)
{
    const KernelTimer timer(device, "orient parts");
    const size_t vertices = mesh.positions.size();
    const size_t count = mesh.triangles.size();
    Array<uint32_t> labels = device.allocate<uint32_t>(vertices);
    Array<uint32_t> table = device.allocateZeroed<uint32_t>(2 * vertices);
    forEach(device, "weld", vertices,
            WeldVertices{device.read(mesh.positions).data(), table.writable().data(),
                         static_cast<uint32_t>(table.size()), labels.writable().data()});

    Array<Edge> edges = device.allocate<Edge>(4 * count);
    forEach(device, "clear edges", edges.size(), ClearEdges{edges.writable().data()});
    Array<uint32_t> edgeOfSide = device.allocate<uint32_t>(3 * count);
    const Topology topology{device.read(mesh.triangles).data(), device.read(labels).data(), edges.writable().data(),
                            static_cast<uint32_t>(edges.size()), edgeOfSide.writable().data()};
    forEach(device, "gather edges", 3 * count, GatherEdges{topology});

    Array<Orientation> orientations = device.allocateZeroed<Orientation>(count);
    Array<uint32_t> disagreement = device.allocateZeroed<uint32_t>(1);
    forEach(device, "compare sides", edges.size(), FindDisagreement{topology.edges, disagreement.writable().data()});
    if (disagreement.at(0) != 0) {
        reverseMinorities(device, mesh, topology, orientations.writable().data());
    }
    forEach(device, "count boundary", 3 * count, CountBoundary{topology, orientations.writable().data()});
    return orientations;
}

} // namespace warpbench::voxel
