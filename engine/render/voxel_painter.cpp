#include "render/painter.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include <numbers>

namespace warpbench {
namespace {

// Pixels along an edge, below which one point is quicker than six triangles.
constexpr double largestSprite = 4;

class VoxelPainter final : public Painter {
public:
    void load(const Data& data, const Canvas& /*canvas*/, gl::Transfer& transfer) override
    {
        const auto& voxels = std::get<Voxels>(data);
        transfer.add(m_cells, voxels.cells.bytes());
        transfer.add(m_colors, voxels.colors.bytes());
    }

    void draw(const Data& data, const Canvas& canvas) override
    {
        const auto& voxels = std::get<Voxels>(data);
        const glm::dmat4 eyeToModel = glm::inverse(canvas.modelToEye(voxels.origin, voxels.voxelSize));
        // Parallel rays come from an eye so far back that it sees the same faces of every voxel.
        constexpr double farBack = 1e12;
        const DVec3 eye = canvas.orthographic ? farBack * glm::normalize(DVec3(eyeToModel[2])) : DVec3(eyeToModel[3]);
        const double focalPixels = canvas.eyeToClip[1][1] * canvas.size.y / 2;
        const double nearest = glm::distance(eye, glm::clamp(eye, DVec3(0), DVec3(voxels.dimensions)));
        const bool sprites = !canvas.multisampled && canvas.tileSize == canvas.size && !canvas.orthographic &&
                             focalPixels < largestSprite * nearest;

        const gl::Program program(canvas.window, "voxels",
                                  sprites ? std::vector<std::string>{"SPRITES"} : std::vector<std::string>());
        canvas.place(program, voxels.origin, voxels.voxelSize);
        glUniform3fv(program.uniform("eyeInModel"), 1, glm::value_ptr(Vec3(eye)));
        m_vertexArray.bind();
        if (!sprites) {
            canvas.drawInTurns(voxels.cells.size(), [this](size_t first, GLsizei count) {
                feedFrom(first, 1);
                glDrawArraysInstanced(GL_TRIANGLE_FAN, 0, 8, count);
            });
            return;
        }
        const DVec2 half = DVec2(canvas.size) / 2.0;
        const glm::dmat3 pixelToEye(1, 0, 0, 0, 1, 0, -half.x, -half.y, -focalPixels);
        glUniformMatrix3fv(program.uniform("pixelToRay"), 1, GL_FALSE,
                           glm::value_ptr(glm::mat3(glm::dmat3(eyeToModel) * pixelToEye)));
        // A cube's diagonal, as perspective stretches it at the edge of the view.
        const double stretched = std::hypot(focalPixels, std::max(half.x, half.y));
        glUniform1f(program.uniform("spriteSize"),
                    static_cast<float>(std::numbers::sqrt3 * voxels.voxelSize * stretched));
        glEnable(GL_PROGRAM_POINT_SIZE);
        canvas.drawInTurns(voxels.cells.size(), [this](size_t first, GLsizei count) {
            feedFrom(first, 0);
            glDrawArrays(GL_POINTS, 0, count);
        });
        glDisable(GL_PROGRAM_POINT_SIZE);
    }

private:
    void feedFrom(size_t first, GLuint divisor) const
    {
        gl::feed({0, 3, GL_UNSIGNED_SHORT, sizeof(VoxelCell), divisor, first}, m_cells);
        gl::feed({1, 3, GL_UNSIGNED_BYTE, sizeof(Rgba8), divisor, first}, m_colors);
    }

    gl::VertexArray m_vertexArray;
    gl::Buffer m_cells;
    gl::Buffer m_colors;
};

} // namespace

std::unique_ptr<Painter> makeVoxelPainter()
{
    return std::make_unique<VoxelPainter>();
}

} // namespace warpbench
