#include "deform/subdivide.h"

#include "core/error.h"
#include "core/message.h"
#include "deform/inherit.h"
#include "deform/true_points.h"
#include "measure/measure.h"

#include <bit>

// Edge e of a triangle runs from its corner e to the next, and has that corner's index.
namespace warpbench {
namespace {

using inherit::Parents;

constexpr uint32_t notHalved = ~0U;

WB_HD Parents endsOf(const Triangle* triangles, size_t edge)
{
    const Triangle corners = triangles[edge / 3];
    const uint32_t from = corners[static_cast<int>(edge % 3)];
    const uint32_t to = corners[static_cast<int>((edge + 1) % 3)];
    return {std::min(from, to), std::max(from, to)};
}

struct ListEdges {
    const Triangle* triangles;
    int vertexBits;
    uint64_t* keys;
    uint32_t* edges;

    WB_HD void operator()(size_t edge) const
    {
        const Parents ends = endsOf(triangles, edge);
        keys[edge] = uint64_t{ends.x} << vertexBits | ends.y;
        edges[edge] = static_cast<uint32_t>(edge);
    }
};

struct SortedEdges {
    const Triangle* triangles;
    TruePoints points;
    double longestKept;
    const uint64_t* keys;
    const uint32_t* edges;

    WB_HD Parents endsAt(size_t place) const { return endsOf(triangles, edges[place]); }
    WB_HD bool isHalved(size_t place) const
    {
        return glm::distance(points[endsAt(place).x], points[endsAt(place).y]) > longestKept;
    }
};

struct CountMidpoints {
    SortedEdges sorted;
    uint32_t* counts;

    WB_HD void operator()(size_t place) const
    {
        const bool first = place == 0 || sorted.keys[place] != sorted.keys[place - 1];
        counts[place] = first && sorted.isHalved(place) ? 1 : 0;
    }
};

struct NumberMidpoints {
    SortedEdges sorted;
    const uint32_t* before;
    uint32_t oldVertices;
    uint32_t* midpoints; // for each edge
    Parents* parents;    // for each vertex

    WB_HD void operator()(size_t place) const
    {
        const uint32_t vertex = oldVertices + before[place + 1] - 1;
        midpoints[sorted.edges[place]] = sorted.isHalved(place) ? vertex : notHalved;
        if (before[place + 1] != before[place]) {
            parents[vertex] = sorted.endsAt(place);
        }
    }
};

struct KeepVertices {
    Parents* parents;

    WB_HD void operator()(size_t vertex) const { parents[vertex] = Parents(static_cast<uint32_t>(vertex)); }
};

struct CountPieces {
    const Triangle* midpoints;
    uint32_t* counts;

    WB_HD void operator()(size_t index) const
    {
        const Triangle own = midpoints[index];
        counts[index] = 1 + (own.x != notHalved ? 1 : 0) + (own.y != notHalved ? 1 : 0) + (own.z != notHalved ? 1 : 0);
    }
};

struct CutTriangles {
    const Triangle* triangles;
    TruePoints points;
    const Triangle* midpoints;
    const uint32_t* firstPieces;
    Triangle* pieces;
    Parents* faceParents;
    Parents* cornerParents;

    WB_HD void operator()(size_t index) const
    {
        // Once the triangle is turned so that its halved edges come first, 0 to 2 are its corners and 3 to 5 the
        // midpoints of its edges. Two halved edges leave a quadrilateral, which is cut along its shorter diagonal.
        constexpr uint16_t patterns[][4] = {
            {0x012}, {0x032, 0x312}, {0x314, 0x034, 0x042}, {0x035, 0x314, 0x542, 0x345}, {0x314, 0x032, 0x342}};
        const Triangle corners = triangles[index];
        const Triangle middles = midpoints[index];
        const uint32_t count = firstPieces[index + 1] - firstPieces[index];
        int turn = 0;
        while (turn < 2 && count < 4 && (middles[turn] == notHalved || middles[(turn + 2) % 3] != notHalved)) {
            ++turn;
        }
        turn = count == 1 ? 0 : turn;
        const auto point = [&](int corner) { return points[corners[(turn + corner) % 3]]; };
        const bool otherDiagonal = count == 3 && glm::distance(point(0), point(1)) > glm::distance(point(2), point(1));
        for (uint32_t piece = 0; piece < count; ++piece) {
            const size_t place = firstPieces[index] + piece;
            faceParents[place] = Parents(static_cast<uint32_t>(index));
            for (int corner = 0; corner < 3; ++corner) {
                const int code = patterns[otherDiagonal ? 4 : count - 1][piece] >> (8 - 4 * corner) & 15;
                const int own = (turn + code) % 3;
                pieces[place][corner] = code < 3 ? corners[own] : middles[own];
                cornerParents[3 * place + corner] =
                    3 * static_cast<uint32_t>(index) + Parents(own, code < 3 ? own : (own + 1) % 3);
            }
        }
    }
};

void checkRoom(const Device& device, double triangles)
{
    // A round's peak, with normals, colours and a few attributes.
    constexpr double bytesPerTriangle = 200;
    const double most = std::min(static_cast<double>(device.memory().total) / bytesPerTriangle, 1e9);
    if (triangles > most) {
        throw Error(phrase("this makes {:.3g} triangles or more, and memory holds about {:.3g}; use fewer levels "
                           "or a longer edge-length",
                           triangles, most));
    }
}

struct Midpoints {
    Array<Triangle> ofEdges;
    Array<Parents> ofVertices; // empty where no edge is halved
};

Midpoints findMidpoints(Device& device, const Mesh& mesh, double longestKept)
{
    const size_t count = 3 * mesh.triangles.size();
    const auto vertices = static_cast<uint32_t>(mesh.positions.size());
    const auto vertexBits = static_cast<int>(std::bit_width(vertices));
    const Triangle* triangles = device.read(mesh.triangles).data();
    const KernelTimer timer(device, "find edges");
    Array<uint64_t> keys = device.allocate<uint64_t>(count);
    Array<uint32_t> edges = device.allocate<uint32_t>(count);
    forEach(device, "list", count, ListEdges{triangles, vertexBits, keys.writable().data(), edges.writable().data()});
    device.sortByKey("sort", keys, edges, 2 * vertexBits);
    const SortedEdges sorted{
        triangles, {device, mesh}, longestKept, device.read(keys).data(), device.read(edges).data()};
    Array<uint32_t> before = device.allocateZeroed<uint32_t>(count + 1);
    forEach(device, "count", count, CountMidpoints{sorted, before.writable().data()});
    device.exclusiveScan("scan", before.writable());
    const size_t added = before.at(count);
    if (added == 0) {
        return {};
    }
    Array<uint32_t> ofEdges = device.allocate<uint32_t>(count);
    Array<Parents> ofVertices = device.allocate<Parents>(vertices + added);
    forEach(device, "keep", vertices, KeepVertices{ofVertices.writable().data()});
    forEach(device, "number", count,
            NumberMidpoints{sorted, device.read(before).data(), vertices, ofEdges.writable().data(),
                            ofVertices.writable().data()});
    return {Array<Triangle>(ofEdges.bytes()), ofVertices};
}

void cutTriangles(Device& device, const Array<Triangle>& midpoints, Mesh& mesh)
{
    using namespace inherit;
    const KernelTimer timer(device, "cut triangles");
    const size_t count = mesh.triangles.size();
    Array<uint32_t> firstPieces = device.allocateZeroed<uint32_t>(count + 1);
    forEach(device, "count", count, CountPieces{device.read(midpoints).data(), firstPieces.writable().data()});
    device.exclusiveScan("scan", firstPieces.writable());
    const size_t total = firstPieces.at(count);
    checkRoom(device, static_cast<double>(total));
    Array<Triangle> pieces = device.allocate<Triangle>(total);
    Array<Parents> faces = device.allocate<Parents>(total);
    Array<Parents> corners = device.allocate<Parents>(3 * total);
    forEach(device, "cut", count,
            CutTriangles{device.read(mesh.triangles).data(),
                         {device, mesh},
                         device.read(midpoints).data(),
                         device.read(firstPieces).data(),
                         pieces.writable().data(),
                         faces.writable().data(),
                         corners.writable().data()});
    mesh.triangles = pieces;
    blend<MeanDirection>(device, corners, mesh.cornerNormals);
    blend<Mean>(device, corners, mesh.cornerUvs);
    blend<First>(device, faces, mesh.faceColors);
    blend<First>(device, faces, mesh.faceMaterials);
    for (Column& column : mesh.faceAttributes) {
        column = firstOf(device, faces, column);
    }
}

// Midpoints lie within the bounds, which therefore stay.
void addVertices(Device& device, const Array<Parents>& parents, Mesh& mesh)
{
    using namespace inherit;
    const KernelTimer timer(device, "add midpoints");
    blend<Mean>(device, parents, mesh.positions);
    blend<Mean>(device, parents, mesh.precisePositions);
    blend<MeanDirection>(device, parents, mesh.normals);
    blend<Mean>(device, parents, mesh.colors);
    for (Column& column : mesh.attributes) {
        if (!column.isNumeric()) {
            column = firstOf(device, parents, column);
        } else if (column.type == ScalarType::Float32 && column.isAsStored()) {
            column = meanOf<float>(device, parents, column);
        } else {
            column = meanOf<double>(device, parents, column);
        }
    }
}

} // namespace

Mesh subdivide(Device& device, const Mesh& mesh, const SubdivideSettings& settings)
{
    // Rounding can leave an edge that no halving shortens; any other is done long before this.
    constexpr int mostRounds = 40;
    // No triangle has more area than the equilateral one of the longest edge.
    checkRoom(device, settings.edgeLength
                          ? surfaceArea(device, mesh) / (std::sqrt(3) / 4 * std::pow(*settings.edgeLength, 2))
                          : std::ldexp(mesh.triangles.size(), 2 * settings.levels));
    Mesh result = mesh;
    for (int round = 0; round < (settings.edgeLength ? mostRounds : settings.levels) && !mesh.triangles.empty();
         ++round) {
        const Midpoints midpoints = findMidpoints(device, result, settings.edgeLength.value_or(-1));
        if (midpoints.ofVertices.empty()) {
            break;
        }
        cutTriangles(device, midpoints.ofEdges, result);
        addVertices(device, midpoints.ofVertices, result);
    }
    return result;
}

} // namespace warpbench
