#pragma once

#include "core/data.h"

#include <random>

namespace warpbench::test {

// Seeded data with every feature that files can hold, and small files of the formats that are only read.

using Random = std::mt19937_64;

enum class Coloring { Vertices, Faces, Texture };

// Far from zero and in double precision if `precise`. Every vertex is in a triangle.
Mesh randomMesh(Random& random, size_t vertices, Coloring coloring, bool precise);
Table randomTable(Random& random, size_t rows, bool withText);
Volume randomVolume(Random& random, ScalarType type, int components);
Image randomImage(Random& random, int width, int height);

std::string zlibOf(std::string_view bytes);

// 3 × 2 × 2 samples of int16 that count from 0, half a unit apart along x. `changes` go in at their offsets.
std::string niftiFile(const std::vector<std::pair<size_t, std::string>>& changes = {});
// The same samples in two pages.
std::string tiffFile();
std::string countingSamples();

} // namespace warpbench::test
