#pragma once

#include "core/mesh.h"
#include "core/progress.h"
#include "io/support/growing.h"

namespace warpbench::io {

// Appends what a polygon has at each corner, three for each triangle of a fan from its first corner.
template <class T>
void appendFan(std::vector<T>& corners, std::span<const T> polygon)
{
    for (size_t last = 2; last < polygon.size(); ++last) {
        corners.push_back(polygon[0]);
        corners.push_back(polygon[last - 1]);
        corners.push_back(polygon[last]);
    }
}

// Some polygons as fans, which is all that can be made of them until the positions are known.
struct FaceBlock {
    std::vector<uint32_t> corners;
    // The polygon of each triangle; empty while each is a polygon of its own.
    std::vector<uint32_t> owners;
    uint32_t polygons = 0;
    uint32_t tooSmall = 0; // of fewer than three corners

    void add(std::span<const uint32_t> polygon)
    {
        if (polygon.size() == 3 && corners.size() == size_t{3} * polygons && owners.empty()) {
            appendFan(corners, polygon);
            ++polygons;
        } else {
            addAny(polygon);
        }
    }
    // As separate triangles, less those that only join two strips.
    void addStrip(std::span<const uint32_t> strip);

private:
    void addAny(std::span<const uint32_t> polygon);
};

// The faces of a file, in its order.
class Faces {
public:
    size_t cornerCount() const { return m_corners.size(); }
    size_t polygonCount() const { return m_polygons; }
    std::span<const uint32_t> corners() const { return m_corners.elements(); }
    void append(const FaceBlock& block);

    // Sets the triangles of a mesh that has its positions and its values for corners. Concave polygons are cut
    // anew, and what the mesh has for each polygon is repeated for each of its triangles.
    void moveInto(Mesh& mesh, const Progress& progress, std::vector<std::string>& warnings);

private:
    void listOwnersUpTo(size_t triangles);

    Growing<uint32_t> m_corners;
    Growing<uint32_t> m_owners;
    size_t m_polygons = 0;
    size_t m_tooSmall = 0;
    size_t m_polygonsListed = 0;
};

} // namespace warpbench::io
