#include "io/mesh/assembly.h"
#include "io/mesh/export.h"
#include "io/mesh/mesh_formats.h"
#include "io/mesh/welder.h"
#include "io/support/binary.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"

#include <set>

namespace warpbench::io {
namespace {

// The distinct values at a mesh's corners, and each corner's index of them.
struct CornerList {
    std::vector<Vec3> values;
    std::vector<uint32_t> indices;
};

template <class Vector>
CornerList listOf(const Array<Vector>& corners)
{
    CornerList list;
    Welder<Vec3> welder(corners.size() / 4);
    for (const Vector& corner : corners.host()) {
        Vec3 value(0);
        for (int axis = 0; axis < Vector::length(); ++axis) {
            value[axis] = std::isfinite(corner[axis]) ? corner[axis] : 0;
        }
        list.indices.push_back(welder.add(value));
    }
    list.values = welder.take();
    return list;
}

// OBJ colours a face only through its material.
Mesh withColorsAsMaterials(Mesh mesh)
{
    constexpr size_t mostMaterials = 4096;
    std::map<uint32_t, uint32_t> indices;
    std::vector<Material> materials;
    std::vector<uint32_t> faceMaterials;
    for (const Rgba8 color : mesh.faceColors.host()) {
        const auto [entry, added] = indices.try_emplace(std::bit_cast<uint32_t>(color), materials.size());
        if (added) {
            materials.push_back({.name = formatted("color{}", materials.size() + 1),
                                 .color = levelsOf(color) / 255.0F,
                                 .opacity = static_cast<float>(color.a) / 255});
        }
        if (materials.size() > mostMaterials) {
            return mesh;
        }
        faceMaterials.push_back(entry->second);
    }
    if (!materials.empty()) {
        mesh.faceColors = {};
        mesh.materials = std::move(materials);
        mesh.faceMaterials = Array(std::move(faceMaterials));
    }
    return mesh;
}

// Writes NAME.obj.mtl, a name that no other OBJ's materials are likely to have. Returns the materials' names.
std::vector<std::string> writeMaterials(const Mesh& mesh, Writing& writing)
{
    const std::vector<std::string> textures = writeTextures(mesh, writing);
    const std::vector<std::string> normalMaps = writeTextures(mesh, writing, &Material::normalMap);
    const std::vector<std::string> opacityMaps = writeTextures(mesh, writing, &Material::opacityMap);
    std::vector<std::string> names;
    std::set<std::string> taken;
    std::string text;
    for (const Material& material : mesh.materials) {
        std::string name = oneWord(material.name);
        while (!taken.insert(name).second) {
            name += formatted("_{}", names.size());
        }
        const Vec3 emission = emissionOf(material);
        text += formatted("newmtl {}\nKd {} {} {}\nKe {} {} {}\nd {}\n", name, material.color.r, material.color.g,
                          material.color.b, emission.r, emission.g, emission.b, material.opacity);
        if (material.finish != Finish::Diffuse) {
            text += formatted("Pr {}\nPm {}\nNi {}\nillum {}\n", material.roughness, material.metallic,
                              material.index.g, material.finish == Finish::Refractive ? 7 : 2);
        }
        text += normalMaps[names.size()].empty() ? "" : formatted("norm {}\n", normalMaps[names.size()]);
        text += opacityMaps[names.size()].empty() ? "" : formatted("map_d {}\n", opacityMaps[names.size()]);
        text += textures[names.size()].empty() ? "\n" : formatted("map_Kd {}\n\n", textures[names.size()]);
        names.push_back(std::move(name));
    }
    if (!names.empty()) {
        writeAtomically(writing.path.string() + ".mtl", text);
        writing.out.write(formatted("mtllib {}.mtl\n", writing.path.filename().string()));
    }
    return names;
}

void writeVertices(const Mesh& mesh, Writing& writing)
{
    const TruePositions positions(mesh);
    const std::span<const Rgba8> colors = mesh.colors.host();
    std::array<std::string, 256> fractions;
    for (size_t level = 0; level < fractions.size(); ++level) {
        appendNumber(fractions[level] = " ", static_cast<float>(level) / 255);
    }
    // Readers keep far points as doubles, where only a float's full digits give it back.
    const bool allDigits = positions.needDouble() || originFor(mesh.bounds()) != DVec3(0);
    writeInBlocks(writing.out, mesh.positions.size(), 64, writing.progress.part(0, 0.3),
                  [&](size_t vertex, std::string& text) {
                      text += 'v';
                      if (allDigits) {
                          appendComponents(text, positions[vertex]);
                      } else {
                          appendComponents(text, Vec3(positions[vertex]));
                      }
                      if (!colors.empty()) {
                          const Rgba8 color = colors[vertex];
                          text.append(fractions[color.r]).append(fractions[color.g]).append(fractions[color.b]);
                      }
                      text += '\n';
                  });
}

template <class Vector>
void writeList(std::span<const Vec3> values, const char* keyword, Writing& writing, const Progress& progress)
{
    writeInBlocks(writing.out, values.size(), 40, progress, [&](size_t index, std::string& text) {
        text += keyword;
        appendComponents(text, Vector(values[index]));
        text += '\n';
    });
}

} // namespace

void writeObj(const Data& data, Writing& writing)
{
    const Mesh mesh = withColorsAsMaterials(*meshOf(data));
    warnOfLost(mesh, VertexAttributes | FaceAttributes | (mesh.faceColors.empty() ? 0 : FaceColors), writing);
    const std::vector<std::string> materials = writeMaterials(mesh, writing);
    const CornerList uvs = listOf(mesh.cornerUvs);
    const CornerList hardNormals = listOf(mesh.cornerNormals);
    const std::span<const Vec3> normals = hardNormals.values.empty() ? mesh.normals.host() : hardNormals.values;
    writeVertices(mesh, writing);
    writeList<Vec2>(uvs.values, "vt", writing, writing.progress.part(0.3, 0.4));
    writeList<Vec3>(normals, "vn", writing, writing.progress.part(0.4, 0.6));

    const std::span<const uint32_t> corners = cornersOf(mesh);
    const std::span<const uint32_t> faceMaterials = mesh.faceMaterials.host();
    const auto materialOf = [&](size_t face) { return faceMaterials.empty() ? 0 : faceMaterials[face]; };
    writeInBlocks(writing.out, mesh.triangles.size(), 64, writing.progress.part(0.6, 1),
                  [&](size_t face, std::string& text) {
                      if (!materials.empty() && (face == 0 || materialOf(face) != materialOf(face - 1))) {
                          text += "usemtl " + materials[materialOf(face)] + '\n';
                      }
                      constexpr size_t mostDigits = 10;
                      std::array<char, 9 * (mostDigits + 1) + 2> line;
                      char* end = line.data();
                      const auto add = [&end](char mark, uint32_t index) {
                          *end = mark;
                          end = std::to_chars(end + 1, end + 1 + mostDigits, index + 1).ptr;
                      };
                      *end++ = 'f';
                      for (size_t corner = 3 * face; corner < 3 * face + 3; ++corner) {
                          add(' ', corners[corner]);
                          if (!uvs.indices.empty()) {
                              add('/', uvs.indices[corner]);
                          } else if (!normals.empty()) {
                              *end++ = '/';
                          }
                          if (!normals.empty()) {
                              add('/', hardNormals.indices.empty() ? corners[corner] : hardNormals.indices[corner]);
                          }
                      }
                      *end++ = '\n';
                      text.append(line.data(), end - line.data());
                  });
}

} // namespace warpbench::io
