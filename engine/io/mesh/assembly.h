#pragma once

#include "core/mesh.h"
#include "io/support/generated.h"

namespace warpbench::io {

// A mesh's positions in the precision that it has them, not about its origin.
class TruePositions {
public:
    explicit TruePositions(const Mesh& mesh)
        : m_precise(mesh.precisePositions.host()),
          m_single(m_precise.empty() ? mesh.positions.host() : std::span<const Vec3>()),
          m_origin(mesh.origin)
    {
    }

    bool needDouble() const { return !m_precise.empty() || m_origin != DVec3(0); }
    DVec3 operator[](size_t vertex) const
    {
        if (!m_precise.empty()) {
            return m_precise[vertex];
        }
        return needDouble() ? m_origin + DVec3(m_single[vertex]) : DVec3(m_single[vertex]);
    }
    // Of unit length, or zero for a triangle with no area.
    Vec3 normalOf(const Triangle& triangle) const;

private:
    std::span<const DVec3> m_precise;
    std::span<const Vec3> m_single;
    DVec3 m_origin;
};

Vec3 unitOrZero(const DVec3& vector);

// Finite, and within the range of the float32 that views use.
template <class Point>
bool isUsable(const Point& point)
{
    using Real = typename Point::value_type;
    return glm::all(glm::lessThanEqual(glm::abs(point), Point(static_cast<Real>(std::numeric_limits<float>::max()))));
}

// Throws where there are more vertices or triangles than a mesh can have.
void requireIndexable(size_t count, const char* noun);

// For an index that a file gives, counted from `first`.
std::string indexOutOfRange(const char* noun, int64_t index, size_t count, int first = 0);

// Keeps doubles if `needsDouble`, or if the points lie so far from zero that float32 would blur their shape.
void setPositionsFromText(Mesh& mesh, Array<DVec3> points, bool needsDouble);

// Empty for no values.
template <class T>
Array<T> gathered(const Array<T>& values, std::span<const uint32_t> indices)
{
    return generated<T>(values.empty() ? 0 : indices.size(),
                        [indices, from = values.host()](size_t place) { return from[indices[place]]; });
}

Column gathered(const Column& column, std::span<const uint32_t> rows);

// Turns colours, materials and attributes for each polygon into those for each triangle.
void gatherFaceValues(Mesh& mesh, std::span<const uint32_t> owners);

inline std::span<const uint32_t> cornersOf(const Mesh& mesh)
{
    return {reinterpret_cast<const uint32_t*>(mesh.triangles.host().data()), 3 * mesh.triangles.size()};
}

// From three or four channels: reals from 0 to 1, or levels of 8 or 16 bits.
Array<Rgba8> colorsFrom(const std::vector<Column>& channels);

// From a column for each component.
template <class Vector>
Array<Vector> vectorsFrom(const std::vector<Column>& components)
{
    std::array<ColumnView, Vector::length()> views;
    std::ranges::transform(std::span(components).first(views.size()), views.begin(), &Column::hostView);
    return generated<Vector>(components.front().rows, [views](size_t row) {
        Vector vector;
        for (int axis = 0; axis < Vector::length(); ++axis) {
            vector[axis] = static_cast<typename Vector::value_type>(views[axis][row]);
        }
        return vector;
    });
}

bool hasTextures(const Mesh& mesh);

// Throws for a mesh with no vertices, and drops the blank colours that exporters add, which would hide real ones.
Mesh finished(Mesh mesh);

} // namespace warpbench::io
