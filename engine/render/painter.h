#pragma once

#include "core/data.h"
#include "project/scene_style.h"
#include "render/gl_buffer.h"
#include "render/gl_objects.h"

#include <glm/mat4x4.hpp>

namespace warpbench {

class Device;

// What all painters share while a frame is drawn.
struct Canvas {
    vtkOpenGLRenderWindow& window;
    glm::ivec2 size;
    glm::dmat4 worldToEye;
    glm::dmat4 eyeToClip;
    Box bounds;
    SceneStyle style;
    bool orthographic;
    float pixelsPerUnit;
    bool multisampled;
    // For kernels that prepare the drawing; null without interop.
    Device* gpu;

    glm::dmat4 modelToEye(const DVec3& origin, double scale) const;

    // Sets the uniforms of shaders/common.glsl for coordinates that stand for origin + scale × position. The product
    // is taken in double precision, so data far from zero does not jitter.
    void place(const gl::Program& program, const DVec3& origin, double scale) const;
};

// Draws one kind of data from buffers that it keeps between frames. It lives within its window's context.
class Painter {
public:
    virtual ~Painter() = default;

    // Both are given data of the kind that the painter was made for, and the transfer is completed between them.
    virtual void load(const Data& data, const Canvas& canvas, gl::Transfer& transfer) = 0;
    virtual void draw(const Data& data, const Canvas& canvas) = 0;
    // What can be seen through, once all layers have been drawn.
    virtual void drawClear(const Data& /*data*/, const Canvas& /*canvas*/) {}
};

// Null for a kind that no 3D view shows.
std::unique_ptr<Painter> makePainter(DataKind kind);

std::unique_ptr<Painter> makeMeshPainter();
std::unique_ptr<Painter> makeVolumePainter();
std::unique_ptr<Painter> makeVoxelPainter();
std::unique_ptr<Painter> makeImagePainter();

} // namespace warpbench
