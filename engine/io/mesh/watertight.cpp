#include "io/mesh/watertight.h"

#include "io/mesh/assembly.h"
#include "io/mesh/welder.h"

#include <numeric>

namespace warpbench::io {
namespace {

// For each vertex, one that stands for all those in its cell of a fine grid. Which one depends on the threads' race.
Array<uint32_t> mergedVertices(const Mesh& mesh)
{
    const Box bounds = mesh.bounds();
    const double side = std::max(1e-7 * glm::length(bounds.size()), std::numeric_limits<double>::min());
    const auto cellArray = generated<IVec3>(mesh.positions.size(), [&, positions = TruePositions(mesh)](size_t vertex) {
        return IVec3((positions[vertex] - bounds.low) / side + 0.5);
    });
    const std::span<const IVec3> cells = cellArray.host();
    constexpr uint32_t vacant = ~0U;
    Array<uint32_t> table = generated<uint32_t>(std::bit_ceil(2 * cells.size() + 2), [](size_t) { return vacant; });
    const std::span<uint32_t> slots = table.writable();
    const auto homeOf = [&, shift = std::countl_zero(slots.size()) + 1](size_t vertex) {
        return hashOf(cells[vertex]) >> shift;
    };
    return generated<uint32_t>(cells.size(), [&](size_t vertex) {
        constexpr size_t lookAhead = 16;
        __builtin_prefetch(&slots[homeOf(std::min(vertex + lookAhead, cells.size() - 1))], 1);
        for (size_t slot = homeOf(vertex);; slot = (slot + 1) & (slots.size() - 1)) {
            uint32_t holder = vacant;
            if (std::atomic_ref(slots[slot]).compare_exchange_strong(holder, static_cast<uint32_t>(vertex))) {
                return static_cast<uint32_t>(vertex);
            }
            if (cells[holder] == cells[vertex]) {
                return holder;
            }
        }
    });
}

Array<Triangle> mergedTriangles(const Mesh& mesh)
{
    const Array<uint32_t> mergedArray = mergedVertices(mesh);
    const std::span<const uint32_t> merged = mergedArray.host();
    if (!anyIndex(merged.size(), [merged](size_t vertex) { return merged[vertex] != vertex; })) {
        return mesh.triangles;
    }
    return Array<Triangle>(gathered(mergedArray, cornersOf(mesh)).bytes());
}

// An edge belongs to its lower vertex. Each thread takes a range of vertices, and looks only at the runs of triangles
// that reach into it, so threads share nothing that they write.
class EdgeCheck {
public:
    explicit EdgeCheck(const Array<Triangle>& triangles)
        : m_triangles(triangles.host()), m_reaches(divideRoundingUp(m_triangles.size(), runLength), {~0U, 0})
    {
        parallelFor(m_reaches.size(), 16, [this](size_t begin, size_t end) {
            for (size_t run = begin; run < end; ++run) {
                Triangle low(~0U);
                Triangle high(0);
                for (const Triangle& triangle : runAt(run)) {
                    low = glm::min(low, triangle);
                    high = glm::max(high, triangle);
                }
                m_reaches[run] = {std::min({low.x, low.y, low.z}), std::max({high.x, high.y, high.z})};
            }
        });
    }

    // How many sides of triangles belong to these vertices; none unless they pair up.
    std::optional<size_t> pairedSides(uint32_t first, uint32_t count) const
    {
        // The far ends of the edges, listed by their near end.
        std::vector<size_t> starts(size_t{count} + 1);
        forEachSide(first, count, [&](uint32_t near, uint32_t /*far*/) { ++starts[near]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        Array<uint32_t> endArray(starts.back());
        const std::span<uint32_t> ends = endArray.writable();
        forEachSide(first, count, [&](uint32_t near, uint32_t far) { ends[--starts[near]] = far; });
        for (size_t vertex = 0; vertex < count; ++vertex) {
            const std::span list = ends.subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
            std::ranges::sort(list);
            for (size_t i = 0; i < list.size(); i += 2) {
                if (i + 1 == list.size() || list[i] != list[i + 1] || (i > 0 && list[i] == list[i - 1])) {
                    return std::nullopt;
                }
            }
        }
        return ends.size();
    }

private:
    static constexpr size_t runLength = 1024;

    std::span<const Triangle> runAt(size_t run) const
    {
        return m_triangles.subspan(run * runLength, std::min(runLength, m_triangles.size() - run * runLength));
    }

    // The near end is counted from `first`.
    template <class Visit>
    void forEachSide(uint32_t first, uint32_t count, const Visit& visit) const
    {
        for (size_t run = 0; run < m_reaches.size(); ++run) {
            if (m_reaches[run].second < first || m_reaches[run].first >= first + count) {
                continue;
            }
            for (const Triangle& triangle : runAt(run)) {
                const uint32_t low = std::min({triangle.x, triangle.y, triangle.z});
                const uint32_t high = std::max({triangle.x, triangle.y, triangle.z});
                const uint32_t middle = triangle.x ^ triangle.y ^ triangle.z ^ low ^ high;
                const bool collapsed = middle == low || middle == high;
                if (low - first < count && !collapsed) {
                    visit(low - first, middle);
                    visit(low - first, high);
                }
                if (middle - first < count && !collapsed) {
                    visit(middle - first, high);
                }
            }
        }
    }

    std::span<const Triangle> m_triangles;
    std::vector<std::pair<uint32_t, uint32_t>> m_reaches; // the lowest and highest vertex of each run
};

} // namespace

bool isWatertight(const Mesh& mesh)
{
    const Array<Triangle> triangles = mergedTriangles(mesh);
    const EdgeCheck check(triangles);
    std::atomic<bool> open = false;
    std::atomic<size_t> sides = 0;
    const size_t vertices = mesh.positions.size();
    parallelFor(vertices, std::max(vertices / hostThreads() + 1, itemsPerTask), [&](size_t begin, size_t end) {
        if (const auto paired = check.pairedSides(static_cast<uint32_t>(begin), static_cast<uint32_t>(end - begin))) {
            sides += *paired;
        } else {
            open = true;
        }
    });
    return !open && sides != 0;
}

} // namespace warpbench::io
