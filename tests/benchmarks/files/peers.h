#pragma once

#include <filesystem>

namespace warpbench::bench {

// Each loads a file with the library's default settings, and counts what it got.
size_t trianglesByVtk(const std::filesystem::path& path);
size_t trianglesByAssimp(const std::filesystem::path& path);
size_t cellsByArrow(const std::filesystem::path& path);

} // namespace warpbench::bench
