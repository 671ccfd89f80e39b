#include "voxel/shapes.h"

#include <glm/matrix.hpp>

#include <utility>

namespace warpbench::test {

Mesh meshOfTriangles(const std::vector<DTriangle>& triangles)
{
    std::vector<Vec3> positions;
    std::vector<Triangle> indices;
    for (const DTriangle& triangle : triangles) {
        indices.push_back(Triangle(0, 1, 2) + static_cast<uint32_t>(positions.size()));
        positions.insert(positions.end(), triangle.begin(), triangle.end());
    }
    Mesh mesh{.triangles = Array(std::move(indices))};
    mesh.setPositions(Array(std::move(positions)));
    return mesh;
}

std::vector<DTriangle> trianglesOf(const Mesh& mesh)
{
    std::vector<DTriangle> triangles;
    const auto at = [&](uint32_t vertex) { return mesh.origin + DVec3(mesh.positions.host()[vertex]); };
    for (const Triangle& corners : mesh.triangles.host()) {
        triangles.push_back({at(corners.x), at(corners.y), at(corners.z)});
    }
    return triangles;
}

std::vector<DTriangle> boxTriangles(const DVec3& low, const DVec3& high)
{
    const auto at = [&](int corner) { return glm::mix(low, high, glm::bvec3(corner & 1, corner & 2, corner & 4)); };
    std::vector<DTriangle> triangles;
    for (const glm::ivec4& side :
         {glm::ivec4(0, 4, 6, 2), {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
        triangles.push_back({at(side.x), at(side.y), at(side.z)});
        triangles.push_back({at(side.x), at(side.z), at(side.w)});
    }
    return triangles;
}

Brick colorBrick(const IVec3& first, const IVec3& dimensions, const std::function<Rgba8(const IVec3&)>& colorAt)
{
    Brick brick{dimensions, first};
    Array<glm::u8vec3> values(brick.sampleCount());
    glm::u8vec3* next = values.writable().data();
    for (int z = 0; z < dimensions.z; ++z) {
        for (int y = 0; y < dimensions.y; ++y) {
            for (int x = 0; x < dimensions.x; ++x) {
                const Rgba8 color = colorAt(first + IVec3(x, y, z));
                *next++ = {color.r, color.g, color.b};
            }
        }
    }
    brick.values = values.bytes();
    return brick;
}

Volume colorVolume(std::vector<Brick> bricks)
{
    return {.components = 3, .bricks = std::move(bricks), .valueRange = {0, 255}};
}

std::map<Cell, Rgba8> colorsByCell(const Voxels& voxels)
{
    std::map<Cell, Rgba8> colors;
    const Rgba8* color = voxels.colors.host().data();
    for (const VoxelCell& cell : voxels.cells.host()) {
        colors[{cell.x, cell.y, cell.z}] = *color++;
    }
    return colors;
}

DVec3 centerOf(const Voxels& voxels, const Cell& cell)
{
    return voxels.origin + (DVec3(cell[0], cell[1], cell[2]) + 0.5) * voxels.voxelSize;
}

int largestDifference(Rgba8 first, Rgba8 second)
{
    return std::max({std::abs(first.r - second.r), std::abs(first.g - second.g), std::abs(first.b - second.b)});
}

bool overlapsCube(const DTriangle& triangle, const DVec3& center, double halfSide)
{
    std::array<DVec3, 24> polygon{triangle[0] - center, triangle[1] - center, triangle[2] - center};
    size_t size = 3;
    for (int side = 0; side < 6 && size > 0; ++side) {
        const auto depth = [&](const DVec3& point) { return halfSide - point[side / 2] * (side % 2 == 0 ? 1 : -1); };
        const std::array whole = polygon;
        const size_t corners = std::exchange(size, 0);
        for (size_t corner = 0; corner < corners; ++corner) {
            const DVec3& from = whole[corner];
            const DVec3& to = whole[(corner + 1) % corners];
            if (depth(from) >= 0) {
                polygon.at(size++) = from;
            }
            if ((depth(from) >= 0) != (depth(to) >= 0)) {
                polygon.at(size++) = glm::mix(from, to, depth(from) / (depth(from) - depth(to)));
            }
        }
    }
    return size > 0;
}

DVec3 nearestPointOn(const DTriangle& triangle, const DVec3& point)
{
    const DVec3 second = triangle[1] - triangle[0];
    const DVec3 third = triangle[2] - triangle[0];
    const DVec3 solved = glm::inverse(glm::dmat3(second, third, glm::cross(second, third))) * (point - triangle[0]);
    DVec3 best(1 - solved.x - solved.y, solved.x, solved.y);
    if (best.x >= 0 && best.y >= 0 && best.z >= 0) {
        return best;
    }
    double least = std::numeric_limits<double>::infinity();
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const DVec3 edge = triangle[to] - triangle[from];
        const double share = std::clamp(glm::dot(point - triangle[from], edge) / glm::dot(edge, edge), 0.0, 1.0);
        if (const double distance = glm::distance(point, triangle[from] + share * edge); distance < least) {
            least = distance;
            best = DVec3(0);
            best[from] = 1 - share;
            best[to] = share;
        }
    }
    return best;
}

} // namespace warpbench::test
