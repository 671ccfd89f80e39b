#pragma once

#include "core/mesh.h"
#include "core/volume.h"
#include "core/voxels.h"

#include <array>
#include <map>

// Small inputs, and slow double-precision answers that share nothing with the kernels.
namespace warpbench::test {

using Cell = std::array<int, 3>;
using DTriangle = std::array<DVec3, 3>;

// Each triangle has vertices of its own.
Mesh meshOfTriangles(const std::vector<DTriangle>& triangles);
std::vector<DTriangle> trianglesOf(const Mesh& mesh);
// Twelve outward triangles: two on each of the sides -x, +x, -y, +y, -z, +z.
std::vector<DTriangle> boxTriangles(const DVec3& low, const DVec3& high);

// RGB samples one unit apart, from `first` on.
Brick colorBrick(const IVec3& first, const IVec3& dimensions, const std::function<Rgba8(const IVec3&)>& colorAt);
Volume colorVolume(std::vector<Brick> bricks);

std::map<Cell, Rgba8> colorsByCell(const Voxels& voxels);
DVec3 centerOf(const Voxels& voxels, const Cell& cell);
int largestDifference(Rgba8 first, Rgba8 second);

// By clipping the triangle to the closed cube.
bool overlapsCube(const DTriangle& triangle, const DVec3& center, double halfSide);
// The weights of the three corners.
DVec3 nearestPointOn(const DTriangle& triangle, const DVec3& point);

} // namespace warpbench::test
