#include "io/mesh/export.h"

#include "core/message.h"
#include "core/srgb.h"
#include "core/text.h"
#include "io/image/pictures.h"
#include "io/mesh/assembly.h"
#include "io/support/message.h"

#include <numeric>
#include <utility>

namespace warpbench::io {

void warnOfLost(const Mesh& mesh, unsigned parts, Writing& writing)
{
    std::vector<std::string> lost;
    const auto check = [&](MeshPart part, bool present, const char* noun) {
        if ((parts & part) != 0 && present) {
            lost.push_back(translated(noun));
        }
    };
    check(VertexColors, !mesh.colors.empty(), translatable("vertex colours"));
    check(FaceColors, !faceColorsOf(mesh).empty(), translatable("face colours"));
    check(VertexAttributes, !mesh.attributes.empty(), translatable("vertex attributes"));
    check(FaceAttributes, !mesh.faceAttributes.empty(), translatable("face attributes"));
    check(TextureCoordinates, !mesh.cornerUvs.empty(), translatable("texture coordinates"));
    check(Textures, hasTextures(mesh), translatable("textures"));
    check(CornerNormals, !mesh.cornerNormals.empty(), translatable("normals at hard edges"));
    if (!lost.empty()) {
        writing.warn(phrase("this format has no place for the mesh's {}", allOf(lost)));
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
    return generated<DVec3>(mesh.positions.size(),
                            [positions = TruePositions(mesh)](size_t vertex) { return positions[vertex]; });
}

std::vector<std::string> writeTextures(const Mesh& mesh, const Writing& writing, Image Material::* map)
{
    std::vector<std::string> names(mesh.materials.size());
    for (size_t index = 0; index < names.size() && !mesh.cornerUvs.empty(); ++index) {
        const Image& texture = mesh.materials[index].*map;
        const auto first = std::ranges::find(mesh.materials, texture.pixels,
                                             [map](const Material& material) { return (material.*map).pixels; });
        names[index] = names[first - mesh.materials.begin()];
        if (names[index].empty() && !texture.pixels.empty()) {
            const char* kind = map == &Material::normalMap    ? ".normals"
                               : map == &Material::opacityMap ? ".opacity"
                                                              : "";
            names[index] = formatted("{}.{}{}.png", writing.path.filename().string(), index, kind);
            writeAtomically(writing.path.parent_path() / names[index], pngOf(texture));
        }
    }
    return names;
}

Vec3 emissionOf(const Material& material)
{
    return material.emission + material.glow * linearOf(material.color);
}

SplitMesh splitAtSeams(const Mesh& mesh, bool moveFaceColors)
{
    const std::span<const Vec2> uvs = mesh.cornerUvs.host();
    const std::span<const Vec3> normals = mesh.cornerNormals.host();
    const std::span<const Rgba8> colors = moveFaceColors ? mesh.faceColors.host() : std::span<const Rgba8>();
    if (uvs.empty() && normals.empty() && colors.empty()) {
        return {mesh};
    }
    const auto alike = [&](size_t a, size_t b) {
        return (uvs.empty() || uvs[a] == uvs[b]) && (normals.empty() || normals[a] == normals[b]) &&
               (colors.empty() || colors[a / 3] == colors[b / 3]);
    };
    // For each vertex: its original, a corner that it serves, and the next in its original's list of copies.
    constexpr uint32_t none = ~0U;
    std::vector<uint32_t> originals(mesh.positions.size());
    std::iota(originals.begin(), originals.end(), 0);
    std::vector<uint32_t> served(originals.size(), none);
    std::vector<uint32_t> nextCopy(originals.size(), none);
    std::vector corners(cornersOf(mesh).begin(), cornersOf(mesh).end());
    requireIndexable(corners.size(), translatable("corners"));
    for (uint32_t corner = 0; corner < corners.size(); ++corner) {
        const uint32_t original = corners[corner];
        uint32_t vertex = original;
        // The hub of a fan may have a great many copies, and only the latest are worth trying.
        for (int tries = 0; vertex != none && served[vertex] != none && !alike(served[vertex], corner); ++tries) {
            vertex = tries < 32 ? nextCopy[vertex] : none;
        }
        if (vertex == none) {
            vertex = static_cast<uint32_t>(originals.size());
            originals.push_back(original);
            served.push_back(corner);
            nextCopy.push_back(std::exchange(nextCopy[original], vertex));
        }
        served[vertex] = corner;
        corners[corner] = vertex;
    }
    std::ranges::replace(served, none, 0);

    SplitMesh split{mesh, gathered(mesh.cornerUvs, served)};
    Mesh& result = split.mesh;
    result.positions = gathered(mesh.positions, originals);
    result.precisePositions = gathered(mesh.precisePositions, originals);
    result.triangles = Array<Triangle>(Array(std::move(corners)).bytes());
    result.normals = normals.empty() ? gathered(mesh.normals, originals) : gathered(mesh.cornerNormals, served);
    std::ranges::transform(served, served.begin(), [](uint32_t corner) { return corner / 3; });
    result.colors = colors.empty() ? gathered(mesh.colors, originals) : gathered(mesh.faceColors, served);
    for (Column& attribute : result.attributes) {
        attribute = gathered(attribute, originals);
    }
    return split;
}

std::string oneWord(std::string name)
{
    std::ranges::replace_if(name, [](unsigned char letter) { return letter <= ' '; }, '_');
    return name.empty() ? "unnamed" : name;
}

} // namespace warpbench::io
