#include "render/painter.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace warpbench {

glm::dmat4 Canvas::modelToEye(const DVec3& origin, double scale) const
{
    return glm::scale(glm::translate(worldToEye, origin), DVec3(scale));
}

void Canvas::place(const gl::Program& program, const DVec3& origin, double scale) const
{
    const glm::dmat4 toEye = modelToEye(origin, scale);
    glUniformMatrix4fv(program.uniform("modelToEye"), 1, GL_FALSE, glm::value_ptr(glm::mat4(toEye)));
    glUniformMatrix4fv(program.uniform("modelToClip"), 1, GL_FALSE, glm::value_ptr(glm::mat4(eyeToClip * toEye)));
    Vec4 plane(0, 0, 0, 1);
    if (style.cut) {
        plane[style.cut->axis] = -1;
        plane.w = static_cast<float>((style.cut->positionIn(bounds) - origin[style.cut->axis]) / scale);
    }
    glUniform4fv(program.uniform("cutPlane"), 1, glm::value_ptr(plane));
    glUniform1i(program.uniform("lit"), style.lit ? 1 : 0);
    glUniform1i(program.uniform("orthographic"), orthographic ? 1 : 0);
}

void Canvas::drawInTurns(size_t count, const std::function<void(size_t, GLsizei)>& draw) const
{
    const size_t piece = offScreen ? size_t{1} << 20 : count;
    for (size_t first = 0; first < count; first += piece) {
        draw(first, static_cast<GLsizei>(std::min(piece, count - first)));
        if (piece < count) {
            gl::waitForDrawing();
        }
    }
}

std::unique_ptr<Painter> makePainter(DataKind kind)
{
    switch (kind) {
    case DataKind::Mesh:
    case DataKind::Samples:
        return makeMeshPainter();
    case DataKind::Voxels:
        return makeVoxelPainter();
    case DataKind::Image:
        return makeImagePainter();
    default:
        return nullptr;
    }
}

} // namespace warpbench
