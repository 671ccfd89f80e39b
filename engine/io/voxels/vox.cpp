#include "core/error.h"
#include "core/message.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/voxels/palette.h"
#include "io/voxels/voxel_formats.h"

#include <map>

// MagicaVoxel's format: chunks for each model, a scene graph that places the models, and a palette.
namespace warpbench::io {
namespace {

constexpr int modelSide = 256;
constexpr int noEntries = 0; // an empty dictionary

// By their place in the grid of models; four bytes for each voxel.
using Models = std::map<std::array<int, 3>, std::string>;

std::string numbers(std::initializer_list<int32_t> values)
{
    std::string bytes;
    for (const int32_t value : values) {
        appendBytes(bytes, value);
    }
    return bytes;
}

std::string counted(const std::string& text)
{
    return numbers({static_cast<int32_t>(text.size())}) + text;
}

std::string chunk(const char* name, const std::string& content)
{
    return name + numbers({static_cast<int32_t>(content.size()), 0}) + content;
}

std::string transformNode(int node, int layer, const IVec3& translation)
{
    return chunk("nTRN", numbers({node, noEntries, node + 1, -1, layer, 1, 1}) + counted("_t") +
                             counted(formatted("{} {} {}", translation.x, translation.y, translation.z)));
}

// The format has z up. This is a quarter turn about x, so the picture is the view's and nothing is mirrored.
Models modelsOf(const Voxels& voxels, const Palette& palette)
{
    Models models;
    const Rgba8* color = voxels.colors.host().data();
    for (const VoxelCell& cell : voxels.cells.host()) {
        const IVec3 upright(cell.x, voxels.dimensions.z - 1 - cell.z, cell.y);
        const IVec3 place = upright / modelSide;
        appendBytes(models[{place.x, place.y, place.z}],
                    glm::u8vec4(upright % modelSide, palette.indexOf(*color++) + 1));
    }
    if (models.empty()) {
        models[{0, 0, 0}] = "";
    }
    return models;
}

} // namespace

void writeVox(const Data& data, Writing& writing)
{
    const auto& voxels = std::get<Voxels>(data);
    if (voxels.cells.size() > 500'000'000) {
        throw Error(phrase("this format holds at most 500 million voxels, and there are {}", voxels.cells.size()));
    }
    const Palette palette(voxels.colors.host());
    writing.progress.report(0.3);
    const IVec3 size(voxels.dimensions.x, voxels.dimensions.z, voxels.dimensions.y);
    const Models models = modelsOf(voxels, palette);
    writing.progress.report(0.7);

    std::string shapes;
    std::string nodes;
    std::string group = numbers({1, noEntries, static_cast<int32_t>(models.size())});
    int model = 0;
    for (const auto& [place, cells] : models) {
        const IVec3 corner = modelSide * IVec3(place[0], place[1], place[2]);
        const IVec3 extent = glm::min(size - corner, modelSide);
        shapes += chunk("SIZE", numbers({extent.x, extent.y, extent.z}));
        shapes += chunk("XYZI", numbers({static_cast<int32_t>(cells.size() / 4)}) + cells);
        // A model is placed by its centre, rounded down. The whole stands on the ground, in the middle of the world.
        const int node = 2 + 2 * model;
        group += numbers({node});
        nodes += transformNode(node, 0, corner + extent / 2 - IVec3(size.x / 2, size.y / 2, 0));
        nodes += chunk("nSHP", numbers({node + 1, noEntries, 1, model++, noEntries}));
    }
    std::string colors;
    for (const Rgba8 color : palette.entries()) {
        appendBytes(colors, color);
    }
    colors.resize(256 * sizeof(Rgba8));
    const std::string rest = transformNode(0, -1, IVec3(0)) + chunk("nGRP", group) + nodes +
                             chunk("LAYR", numbers({0, noEntries, -1})) + chunk("RGBA", colors);

    constexpr int version = 150;
    writing.out.write("VOX " + numbers({version}) + "MAIN" +
                      numbers({0, static_cast<int32_t>(shapes.size() + rest.size())}));
    writing.out.write(shapes);
    writing.out.write(rest);
    if (palette.distinctColors() > palette.entries().size()) {
        writing.warn(phrase("this format holds {} colours, so the voxels' {} were reduced to those",
                            palette.entries().size(), palette.distinctColors()));
    }
}

} // namespace warpbench::io
