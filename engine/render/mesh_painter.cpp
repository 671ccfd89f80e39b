#include "render/painter.h"
#include "render/visible_triangles.h"
#include "table/select.h"

#include <vtkOpenGLRenderWindow.h>
#include <vtkOpenGLState.h>

#include <cmath>
#include <deque>
#include <utility>

namespace warpbench {
namespace {

// Neighbouring triangles with one material.
struct Run {
    size_t first;
    size_t count;
    uint32_t material;
};

std::vector<Run> runsOf(std::span<const uint32_t> faceMaterials)
{
    std::vector<Run> runs;
    for (size_t triangle = 0; triangle < faceMaterials.size(); ++triangle) {
        if (runs.empty() || runs.back().material != faceMaterials[triangle]) {
            runs.push_back({triangle, 0, faceMaterials[triangle]});
        }
        ++runs.back().count;
    }
    return runs;
}

bool takesColorFromMaterials(const Mesh& mesh)
{
    return mesh.faceColors.empty() && mesh.colors.empty() && !mesh.materials.empty();
}

bool isTextured(const Mesh& mesh)
{
    return takesColorFromMaterials(mesh) && !mesh.cornerUvs.empty() &&
           std::ranges::any_of(mesh.materials,
                               [](const Material& material) { return !material.texture.pixels.empty(); });
}

bool isDrawnByCorner(const Mesh& mesh)
{
    return isTextured(mesh) || !mesh.cornerNormals.empty();
}

// CUDA passes over triangles some thirty times faster than the rasteriser does, so it leaves out those that
// miss every pixel, unless something else is indexed by triangle.
Array<Triangle> trianglesToDraw(const Mesh& mesh, const Canvas& canvas)
{
    const bool dense = mesh.triangles.size() > static_cast<size_t>(canvas.tileSize.x) * canvas.tileSize.y;
    if (canvas.gpu == nullptr || !dense || canvas.multisampled || canvas.style.edges || isDrawnByCorner(mesh) ||
        !mesh.faceColors.empty() || !mesh.faceMaterials.empty()) {
        return mesh.triangles;
    }
    return visibleTriangles(*canvas.gpu, mesh, canvas.eyeToClip * canvas.modelToEye(mesh.origin, 1), canvas.tileSize);
}

enum class Pass { Opaque, Clear, Edges };

bool isClear(const Material& material)
{
    return material.finish == Finish::Refractive || material.finish == Finish::ThinFilm;
}

std::vector<std::string> featuresOf(const Mesh& mesh, const SceneStyle& style, Pass pass)
{
    std::vector<std::string> features;
    for (const auto& [name, present] : {std::pair{"NORMALS", !mesh.normals.empty() || !mesh.cornerNormals.empty()},
                                        {"CORNER_NORMALS", !mesh.cornerNormals.empty()},
                                        {"VERTEX_COLORS", !mesh.colors.empty()},
                                        {"FACE_COLORS", !mesh.faceColors.empty()},
                                        {"TEXTURED", isTextured(mesh)},
                                        {"BY_CORNER", isDrawnByCorner(mesh)},
                                        {"POINTS", mesh.triangles.empty()},
                                        {"SELECTED_POINTS", !selectedPoints(mesh).empty()},
                                        {"CLEAR", pass == Pass::Clear},
                                        {"EDGES", pass == Pass::Edges},
                                        {"CUT", style.cut.has_value()}}) {
        if (present) {
            features.emplace_back(name);
        }
    }
    return features;
}

class MeshPainter final : public Painter {
public:
    void load(const Data& data, const Canvas& canvas, gl::Transfer& transfer) override
    {
        const Mesh& mesh = *meshOf(data);
        transfer.add(m_positions, mesh.positions.bytes());
        transfer.add(m_triangles, trianglesToDraw(mesh, canvas).bytes());
        transfer.add(m_normals, (mesh.cornerNormals.empty() ? mesh.normals : mesh.cornerNormals).bytes());
        transfer.add(m_colors, mesh.colors.bytes());
        transfer.add(m_selected, selectedPoints(mesh));
        transfer.add(m_faceColors, mesh.faceColors.bytes());
        transfer.add(m_uvs, isTextured(mesh) ? mesh.cornerUvs.bytes() : Bytes());
        m_textures.resize(isTextured(mesh) ? mesh.materials.size() : 0);
        for (size_t material = 0; material < m_textures.size(); ++material) {
            MaterialTexture& texture = m_textures[material];
            texture.stale |= transfer.add(texture.pixels, mesh.materials[material].texture.pixels.bytes());
        }
        if (m_faceMaterials != mesh.faceMaterials) {
            m_faceMaterials = mesh.faceMaterials;
            m_runs = runsOf(m_faceMaterials.host());
        }
    }

    void draw(const Data& data, const Canvas& canvas) override
    {
        const Mesh& mesh = *meshOf(data);
        if (canvas.style.edges) {
            // The surface steps back from its edges by more than their width.
            glEnable(GL_POLYGON_OFFSET_FILL);
            glPolygonOffset(canvas.pixelsPerUnit, 2);
        }
        drawPass(mesh, canvas, Pass::Opaque);
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    // In no order of depth, which tints of nearly one colour do not show.
    void drawClear(const Data& data, const Canvas& canvas) override
    {
        const Mesh& mesh = *meshOf(data);
        const bool hasClearParts = std::ranges::any_of(mesh.materials, isClear);
        if (mesh.triangles.empty() || !(hasClearParts || canvas.style.edges)) {
            return;
        }
        vtkOpenGLState* state = canvas.window.GetState();
        const vtkOpenGLState::ScopedglDepthMask keptMask(state);
        const vtkOpenGLState::ScopedglEnableDisable keptBlending(state, GL_BLEND);
        const vtkOpenGLState::ScopedglBlendFuncSeparate keptFactors(state);
        state->vtkglDepthMask(GL_FALSE);
        state->vtkglEnable(GL_BLEND);
        state->vtkglBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        if (hasClearParts) {
            drawPass(mesh, canvas, Pass::Clear);
        }
        if (canvas.style.edges) {
            state->vtkglLineWidth(
                std::max(1.0F, std::min(canvas.pixelsPerUnit, canvas.window.GetMaximumHardwareLineWidth())));
            glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
            drawPass(mesh, canvas, Pass::Edges);
            glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
            state->vtkglLineWidth(1);
        }
    }

private:
    struct MaterialTexture {
        gl::Buffer pixels;
        gl::Texture texture;
        bool stale = false;
    };

    void drawPass(const Mesh& mesh, const Canvas& canvas, Pass pass)
    {
        if (mesh.positions.empty()) {
            return;
        }
        gl::Program program(canvas.window, "mesh", featuresOf(mesh, canvas.style, pass));
        canvas.place(program, mesh.origin, 1);
        bindAttributes(mesh, program);
        if (canvas.style.cut) {
            glEnable(GL_CLIP_DISTANCE0);
        }
        if (mesh.triangles.empty()) {
            drawPoints(mesh, canvas, program);
        } else {
            const std::vector<Run> whole{{0, m_triangles.size() / sizeof(Triangle), 0}};
            const bool byMaterial = takesColorFromMaterials(mesh) && !m_runs.empty();
            for (const Run& run : byMaterial ? m_runs : whole) {
                const bool clear = byMaterial ? isClear(mesh.materials[run.material])
                                              : !mesh.materials.empty() && std::ranges::all_of(mesh.materials, isClear);
                if (pass == Pass::Edges || clear == (pass == Pass::Clear)) {
                    drawRun(mesh, run, canvas, program);
                }
            }
        }
        glDisable(GL_CLIP_DISTANCE0);
    }

    void bindAttributes(const Mesh& mesh, gl::Program& program) const
    {
        m_vertexArray.bind();
        if (!isDrawnByCorner(mesh) || !mesh.cornerNormals.empty()) {
            gl::feed({1, 3, GL_FLOAT, sizeof(Vec3)}, m_normals);
        }
        if (isDrawnByCorner(mesh)) {
            gl::feed({0, 1, GL_INT, sizeof(uint32_t)}, m_triangles);
            gl::feed({3, 2, GL_FLOAT, sizeof(Vec2)}, m_uvs);
            program.sampleBuffer("positions", m_bufferWindows[0], m_positions, GL_R32F);
            program.sampleBuffer("normals", m_bufferWindows[1], m_normals, GL_R32F);
            program.sampleBuffer("colors", m_bufferWindows[2], m_colors, GL_RGBA8);
        } else {
            gl::feed({0, 3, GL_FLOAT, sizeof(Vec3)}, m_positions);
            gl::feed({2, 3, GL_UNSIGNED_BYTE, sizeof(Rgba8)}, m_colors);
            gl::feed({4, 1, GL_UNSIGNED_BYTE, 1}, m_selected);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_triangles.handle());
        }
        program.sampleBuffer("faceColors", m_bufferWindows[3], m_faceColors, GL_RGBA8);
    }

    void useMaterial(const Mesh& mesh, uint32_t index, gl::Program& program)
    {
        const Vec3 color = mesh.materials.empty() ? plainSurfaceColor() : mesh.materials[index].color;
        glUniform3f(program.uniform("materialColor"), color.x, color.y, color.z);
        if (m_textures.empty()) {
            return;
        }
        const Image& image = mesh.materials[index].texture;
        MaterialTexture& texture = m_textures[index];
        glUniform1i(program.uniform("hasTexture"), image.pixels.empty() ? 0 : 1);
        program.sampleImage("materialTexture", texture.texture);
        if (std::exchange(texture.stale, false) && !image.pixels.empty()) {
            texture.texture.setImage(texture.pixels, image.width, image.height, true);
        }
    }

    void drawRun(const Mesh& mesh, const Run& run, const Canvas& canvas, gl::Program& program)
    {
        useMaterial(mesh, run.material, program);
        canvas.drawInTurns(run.count, [&](size_t done, GLsizei count) {
            const size_t first = run.first + done;
            glUniform1i(program.uniform("firstTriangle"), static_cast<GLint>(first));
            if (isDrawnByCorner(mesh)) {
                glDrawArrays(GL_TRIANGLES, static_cast<GLint>(3 * first), 3 * count);
            } else {
                glDrawElements(GL_TRIANGLES, 3 * count, GL_UNSIGNED_INT, gl::atOffset(first * sizeof(Triangle)));
            }
        });
    }

    void drawPoints(const Mesh& mesh, const Canvas& canvas, gl::Program& program)
    {
        useMaterial(mesh, 0, program);
        // About the size at which points spread over a surface close up.
        const double spacing = canvas.size.y / std::sqrt(static_cast<double>(mesh.positions.size()));
        canvas.window.GetState()->vtkglPointSize(
            static_cast<float>(std::clamp(1.2 * spacing, 1.5 * canvas.pixelsPerUnit, 6.0 * canvas.pixelsPerUnit)));
        canvas.drawInTurns(mesh.positions.size(), [](size_t first, GLsizei count) {
            glDrawArrays(GL_POINTS, static_cast<GLint>(first), count);
        });
    }

    gl::VertexArray m_vertexArray;
    gl::Buffer m_positions;
    gl::Buffer m_triangles;
    gl::Buffer m_normals;
    gl::Buffer m_colors;
    gl::Buffer m_faceColors;
    gl::Buffer m_uvs;
    gl::Buffer m_selected;
    std::array<gl::Texture, 4> m_bufferWindows;
    std::deque<MaterialTexture> m_textures;
    Array<uint32_t> m_faceMaterials;
    std::vector<Run> m_runs;
};

} // namespace

std::unique_ptr<Painter> makeMeshPainter()
{
    return std::make_unique<MeshPainter>();
}

} // namespace warpbench
