#pragma once

#include "io/formats.h"
#include "io/support/binary.h"

namespace warpbench::io {

// What a mesh may have beyond positions and triangles, as bits.
enum MeshPart : uint8_t {
    VertexColors = 1,
    FaceColors = 2,
    VertexAttributes = 4,
    FaceAttributes = 8,
    TextureCoordinates = 16,
    Textures = 32,
    CornerNormals = 64,
};

// Warns of those of `parts` that the mesh has, for a format that has no place for them.
void warnOfLost(const Mesh& mesh, unsigned parts, Writing& writing);

// The mesh's face colours or, for formats that have no materials, those of its materials. Empty where vertex
// colours or textures colour it, or nothing does.
Array<Rgba8> faceColorsOf(const Mesh& mesh);

Array<DVec3> precisePositionsOf(const Mesh& mesh);

// Writes each texture beside the file, as NAME.EXTENSION.N.png. Returns the file's name for each material, or
// an empty one.
std::vector<std::string> writeTextures(const Mesh& mesh, const Writing& writing,
                                       Image Material::* map = &Material::texture);

// Linear radiance, with the material's glow.
Vec3 emissionOf(const Material& material);

// Each after a space.
template <class Vector>
void appendComponents(std::string& text, const Vector& vector)
{
    for (int axis = 0; axis < Vector::length(); ++axis) {
        text += ' ';
        appendNumber(text, vector[axis]);
    }
}

// For formats that have values only at vertices: the mesh with its corners' normals and UVs, and its face colours if
// asked, moved to vertices. A vertex where they differ gets copies, which follow the original vertices.
struct SplitMesh {
    Mesh mesh;
    Array<Vec2> uvs;
};
SplitMesh splitAtSeams(const Mesh& mesh, bool moveFaceColors);

// With underscores for blanks.
std::string oneWord(std::string name);

} // namespace warpbench::io
