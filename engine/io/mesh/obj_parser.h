#pragma once

#include "io/mesh/faces.h"
#include "io/support/input_file.h"

#include <array>

namespace warpbench::io {

// What a face's corner refers to, in the order in which it is written.
enum ObjList : uint8_t { Vertices, Uvs, Normals };
constexpr std::array objLists = {Vertices, Uvs, Normals};

// Whole lines of an OBJ file, read with no knowledge of the lines before.
struct ObjBlock {
    static constexpr uint32_t absent = ~0U;
    // An index that counts back from its line is kept as this plus its distance from the block's first element.
    static constexpr uint32_t relative = 3U << 30;
    static constexpr int64_t farthestBack = (1 << 30) - 1;

    // The index that reaches farthest, to be checked when the counts are known.
    struct Reach {
        int64_t distance = 0;
        int64_t written = 0;
        const char* position = nullptr;
    };
    struct MaterialChange {
        uint32_t polygon;
        std::string_view name;
    };

    std::vector<DVec3> positions;
    std::vector<Vec3> colors; // may end before `positions`
    std::vector<Rgba8> paint; // ZBrush's colours, which follow all the vertices
    std::vector<Vec2> uvs;
    std::vector<Vec3> normals;
    bool needsDouble = false;

    FaceBlock faces;
    // For each of `faces.corners`; they may end early.
    std::vector<uint32_t> uvCorners;
    std::vector<uint32_t> normalCorners;
    std::array<Reach, 3> forward;
    std::array<Reach, 3> backward; // before the block's first element
    bool hasRelative = false;

    std::vector<MaterialChange> materialChanges;
    std::vector<std::string_view> libraries;
    bool hasCurves = false;
};

// Of a vertex that has no colour where others have.
constexpr float objNoColor = -1;

size_t objBlockLength(std::string_view text);
ObjBlock parseObjBlock(const InputFile& file, std::string_view text);

} // namespace warpbench::io
