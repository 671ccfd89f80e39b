#pragma once

#include "io/formats.h"

namespace warpbench::io {

// As text or GLB.
Data readGltf(Reading& reading);
void writeGlb(const Data& data, Writing& writing);

// The format's codes, which are OpenGL's.
namespace gltf {

constexpr int firstTypeCode = 5120; // then in the order of ScalarType, up to UInt32
constexpr int unsignedShortCode = 5123;
constexpr int unsignedIntCode = 5125;
constexpr int floatCode = 5126;
constexpr int vertexBufferCode = 34962;
constexpr int indexBufferCode = 34963;

enum Mode : uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

// In the `extras` of a material that stands for having none.
constexpr const char* plainMark = "warpbenchPlain";

} // namespace gltf
} // namespace warpbench::io
