#include "io/mesh/export.h"

#include "core/text.h"
#include "io/image/pictures.h"
#include "io/mesh/assembly.h"
#include "io/support/message.h"

namespace warpbench::io {

void warnOfLost(const Mesh& mesh, unsigned parts, Writing& writing)
{
    std::vector<std::string> lost;
    const auto check = [&](MeshPart part, bool present, const char* noun) {
        if ((parts & part) != 0 && present) {
            lost.emplace_back(noun);
        }
    };
    check(VertexColors, !mesh.colors.empty(), "vertex colours");
    check(FaceColors, !faceColorsOf(mesh).empty(), "face colours");
    check(VertexAttributes, !mesh.attributes.empty(), "vertex attributes");
    check(FaceAttributes, !mesh.faceAttributes.empty(), "face attributes");
    check(TextureCoordinates, !mesh.cornerUvs.empty(), "texture coordinates");
    check(Textures, hasTextures(mesh), "textures");
    check(CornerNormals, !mesh.cornerNormals.empty(), "normals at hard edges");
    if (!lost.empty()) {
        writing.warn("this format has no place for the mesh's " + joined(lost, ", "));
    }
}

Array<Rgba8> faceColorsOf(const Mesh& mesh)
{
    if (!mesh.faceColors.empty() || !mesh.colors.empty() || mesh.materials.empty() || hasTextures(mesh)) {
        return mesh.faceColors;
    }
    std::vector<Rgba8> colors;
    for (const Material& material : mesh.materials) {
        colors.push_back(toRgba8(255.0F * material.color));
        colors.back().a = toByte(255 * material.opacity);
    }
    return mesh.faceMaterials.empty() ? Array(std::vector(mesh.triangles.size(), colors.front()))
                                      : gathered(Array(colors), mesh.faceMaterials.host());
}

Array<DVec3> precisePositionsOf(const Mesh& mesh)
{
    if (!mesh.precisePositions.empty()) {
        return mesh.precisePositions;
    }
    const TruePositions positions(mesh);
    std::vector<DVec3> precise(mesh.positions.size());
    for (size_t vertex = 0; vertex < precise.size(); ++vertex) {
        precise[vertex] = positions[vertex];
    }
    return Array(std::move(precise));
}

std::vector<std::string> writeTextures(const Mesh& mesh, const Writing& writing)
{
    std::vector<std::string> names(mesh.materials.size());
    for (size_t index = 0; index < names.size() && !mesh.cornerUvs.empty(); ++index) {
        const Image& texture = mesh.materials[index].texture;
        const auto first = std::ranges::find(mesh.materials, texture.pixels,
                                             [](const Material& material) { return material.texture.pixels; });
        names[index] = names[first - mesh.materials.begin()];
        if (names[index].empty() && !texture.pixels.empty()) {
            names[index] = formatted("{}.{}.png", writing.path.filename().string(), index);
            writeAtomically(writing.path.parent_path() / names[index], pngOf(texture));
        }
    }
    return names;
}

std::string oneWord(std::string name)
{
    std::ranges::replace_if(name, [](unsigned char letter) { return letter <= ' '; }, '_');
    return name.empty() ? "unnamed" : name;
}

} // namespace warpbench::io
