#include "render/painter.h"

#include <glm/matrix.hpp>

namespace warpbench {
namespace {

class VoxelPainter final : public Painter {
public:
    void load(const Data& data, gl::Transfer& transfer) override
    {
        const auto& voxels = std::get<Voxels>(data);
        transfer.add(m_cells, voxels.cells.bytes());
        transfer.add(m_colors, voxels.colors.bytes());
    }

    void draw(const Data& data, const Canvas& canvas) override
    {
        const auto& voxels = std::get<Voxels>(data);
        const gl::Program program(canvas.window, "voxels", {});
        canvas.place(program, voxels.origin, voxels.voxelSize);
        const Vec3 eye = (DVec3(glm::inverse(canvas.worldToEye)[3]) - voxels.origin) / voxels.voxelSize;
        glUniform3f(program.uniform("eyeInModel"), eye.x, eye.y, eye.z);
        m_vertexArray.bind();
        gl::feed({0, 3, GL_UNSIGNED_SHORT, sizeof(VoxelCell), 1}, m_cells);
        gl::feed({1, 3, GL_UNSIGNED_BYTE, sizeof(Rgba8), 1}, m_colors);
        glDrawArraysInstanced(GL_TRIANGLE_FAN, 0, 8, static_cast<GLsizei>(voxels.cells.size()));
    }

private:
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
