#include "io/mesh/triangulate.h"

#include "core/progress.h"

#include <algorithm>

namespace warpbench::io {
namespace {

DVec3 fanNormal(std::span<const DVec3> outline, size_t last)
{
    return glm::cross(outline[last - 1] - outline[0], outline[last] - outline[0]);
}

DVec3 normalOf(std::span<const DVec3> outline)
{
    DVec3 normal(0);
    for (size_t last = 2; last < outline.size(); ++last) {
        normal += fanNormal(outline, last);
    }
    return normal;
}

// Seen along the axis nearest its normal, so that it runs anticlockwise.
std::vector<DVec2> flattened(std::span<const DVec3> outline)
{
    const DVec3 normal = normalOf(outline);
    const DVec3 size = glm::abs(normal);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
    std::vector<DVec2> points;
    for (const DVec3& point : outline) {
        const DVec3 offset = point - outline[0];
        points.emplace_back(offset[(axis + 1) % 3],
                            normal[axis] < 0 ? -offset[(axis + 2) % 3] : offset[(axis + 2) % 3]);
    }
    return points;
}

double turn(const DVec2& a, const DVec2& b, const DVec2& c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// The corners that are left of a polygon.
class Ring {
public:
    explicit Ring(std::vector<DVec2> points) : m_points(std::move(points))
    {
        const auto count = static_cast<uint32_t>(m_points.size());
        for (uint32_t corner = 0; corner < count; ++corner) {
            m_previous.push_back((corner + count - 1) % count);
            m_next.push_back((corner + 1) % count);
            if (turnAt(corner) <= 0) {
                m_dents.push_back(corner);
            }
        }
        std::ranges::sort(m_dents, {}, [this](uint32_t corner) { return m_points[corner].x; });
    }

    uint32_t next(uint32_t corner) const { return m_next[corner]; }
    double turnAt(uint32_t corner) const
    {
        return turn(m_points[m_previous[corner]], m_points[corner], m_points[m_next[corner]]);
    }

    // Only a corner that is not convex can reach into a triangle, so only those are tried.
    bool isEar(uint32_t corner) const
    {
        const DVec2& a = m_points[m_previous[corner]];
        const DVec2& b = m_points[corner];
        const DVec2& c = m_points[m_next[corner]];
        if (turn(a, b, c) <= 0) {
            // A repeated corner, or the tip of a spike with no width.
            return turn(a, b, c) == 0 && glm::dot(b - a, c - b) <= 0;
        }
        const auto xOf = [this](uint32_t dent) { return m_points[dent].x; };
        const auto [left, right] = std::minmax({a.x, b.x, c.x});
        return std::none_of(std::ranges::lower_bound(m_dents, left, {}, xOf),
                            std::ranges::upper_bound(m_dents, right, {}, xOf), [&](uint32_t dent) {
                                const DVec2& p = m_points[dent];
                                return m_next[dent] != dent && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
                                       turn(c, a, p) >= 0 && p != a && p != b && p != c;
                            });
    }

    void clip(uint32_t corner, std::vector<uint32_t>& triangles)
    {
        triangles.insert(triangles.end(), {m_previous[corner], corner, m_next[corner]});
        m_next[m_previous[corner]] = m_next[corner];
        m_previous[m_next[corner]] = m_previous[corner];
        m_next[corner] = corner;
    }

private:
    std::vector<DVec2> m_points;
    std::vector<uint32_t> m_previous;
    std::vector<uint32_t> m_next;  // a clipped corner is its own
    std::vector<uint32_t> m_dents; // by x
};

} // namespace

bool fanCovers(std::span<const DVec3> outline)
{
    const DVec3 normal = normalOf(outline);
    for (size_t last = 2; last < outline.size(); ++last) {
        if (glm::dot(fanNormal(outline, last), normal) < 0) {
            return false;
        }
    }
    return true;
}

std::vector<uint32_t> clipEars(std::span<const DVec3> outline, const std::stop_token& stop)
{
    Ring ring(flattened(outline));
    std::vector<uint32_t> triangles;
    uint32_t corner = 0;
    bool stuck = false;
    for (size_t left = outline.size(); left >= 3; --left) {
        if (stop.stop_requested()) {
            throw Cancelled{};
        }
        // An outline that crosses itself runs out of ears, and then any corner must do.
        size_t tried = 0;
        for (; tried < left && !(stuck ? ring.turnAt(corner) >= 0 : ring.isEar(corner)); ++tried) {
            corner = ring.next(corner);
        }
        stuck = stuck || tried == left;
        // Skipping a corner spreads the cuts round the outline, which avoids slivers.
        const uint32_t following = ring.next(ring.next(corner));
        ring.clip(corner, triangles);
        corner = following;
    }
    return triangles;
}

} // namespace warpbench::io
