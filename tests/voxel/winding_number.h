#pragma once

#include "core/voxels.h"

#include <array>
#include <numbers>
#include <random>
#include <vector>

// Solid fill against the winding number, summed over every triangle in double precision.
namespace warpbench::test {

inline double windingNumber(const std::vector<std::array<DVec3, 3>>& triangles, const DVec3& point)
{
    double angle = 0;
    for (const auto& triangle : triangles) {
        const DVec3 a = glm::normalize(triangle[0] - point);
        const DVec3 b = glm::normalize(triangle[1] - point);
        const DVec3 c = glm::normalize(triangle[2] - point);
        angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return angle / (4 * std::numbers::pi);
}

struct Agreement {
    int inside = 0;
    int wrong = 0; // not counting those within 0.005 of ½
};

// At random voxels that are not on the surface.
inline Agreement compareWithWindingNumber(const std::vector<std::array<DVec3, 3>>& triangles, const Voxels& solid,
                                          const Voxels& surface, int trials)
{
    const IVec3 size = solid.dimensions;
    const auto indexOf = [size](int x, int y, int z) { return (static_cast<size_t>(z) * size.y + y) * size.x + x; };
    std::vector<uint8_t> sets(indexOf(0, 0, size.z));
    for (const Voxels* voxels : {&solid, &surface}) {
        for (const VoxelCell& cell : voxels->cells.host()) {
            ++sets[indexOf(cell.x, cell.y, cell.z)];
        }
    }
    std::minstd_rand random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat
    Agreement agreement;
    for (int trial = 0; trial < trials; ++trial) {
        const IVec3 cell{random() % size.x, random() % size.y, random() % size.z};
        if (const int count = sets[indexOf(cell.x, cell.y, cell.z)]; count < 2) {
            const double excess =
                std::abs(windingNumber(triangles, solid.origin + (DVec3(cell) + 0.5) * solid.voxelSize)) - 0.5;
            agreement.inside += excess > 0 ? 1 : 0;
            agreement.wrong += (excess > 0) != (count == 1) && std::abs(excess) > 0.005 ? 1 : 0;
        }
    }
    return agreement;
}

} // namespace warpbench::test
