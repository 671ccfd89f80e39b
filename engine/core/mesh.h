#pragma once

#include "core/column.h"
#include "core/material.h"

#include <optional>

namespace warpbench {

// What the colours of a mesh stand for, where they come from a column.
struct Legend {
    std::string title;
    DVec2 range{0, 1};
    bool logarithmic = false;
    std::vector<Rgba8> colors;       // evenly spaced over the range, or one for each label
    std::vector<std::string> labels; // of a text column
};

// The point about which float32 best holds positions within these bounds.
DVec3 originFor(const Box& bounds);

// Triangles, or a point cloud where there are none. Arrays other than `positions` may be empty.
struct Mesh {
    // What views and most kernels use: float32 about `origin`.
    Array<Vec3> positions;
    // Zero unless the data lies far from zero for its size.
    DVec3 origin{0};
    // The true positions, not about `origin`, where the source gave more than float32 holds.
    Array<DVec3> precisePositions;
    // One element. It stays where it was computed, so a deformer need not wait for it.
    Array<Box> boundsCell;
    Array<Triangle> triangles;

    // For each vertex.
    Array<Vec3> normals;
    Array<Rgba8> colors;
    std::vector<Column> attributes;

    // For each corner: three to a triangle. Corner normals stand in for `normals` where edges are hard.
    Array<Vec3> cornerNormals;
    Array<Vec2> cornerUvs; // v runs from the bottom of the texture

    // For each triangle. A surface takes its colour from the first there is of `faceColors`, `colors`
    // and its material.
    Array<Rgba8> faceColors;
    Array<uint32_t> faceMaterials; // indices of `materials`; empty where all use the first
    std::vector<Column> faceAttributes;

    std::vector<Material> materials;
    std::optional<Legend> legend;

    // These set the positions, the origin and the bounds, from host data.
    void setPositions(Array<Vec3> points);
    void setPositions(Array<DVec3> points);

    // Of the true positions.
    Box bounds() const { return boundsCell.empty() ? Box{} : boundsCell.host().front(); }
};

// Points on a mesh's triangles with the colours of a volume.
struct Samples {
    Mesh points;
    Array<uint32_t> triangles; // the one that each point lies on
    uint64_t outside = 0;      // points left out
};

} // namespace warpbench
