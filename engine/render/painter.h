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
    glm::ivec2 size;     // of the whole picture
    glm::ivec2 tileSize; // of the part that `eyeToClip` leads to
    glm::dmat4 worldToEye;
    glm::dmat4 eyeToClip;
    Box bounds;
    SceneStyle style;
    bool orthographic;
    float pixelsPerUnit;
    bool multisampled;
    bool offScreen;
    // For kernels that prepare the drawing; null without interop.
    Device* gpu;

    glm::dmat4 modelToEye(const DVec3& origin, double scale) const;

    // Sets the uniforms of shaders/common.glsl for coordinates that stand for origin + scale × position. The product
    // is taken in double precision, so data far from zero does not jitter.
    void place(const gl::Program& program, const DVec3& origin, double scale) const;

    // Has `draw` draw `count` triangles, points or cubes. A card finishes one call before it turns to another context,
    // so off screen they go in pieces, between which the window gets its turn.
    void drawInTurns(size_t count, const std::function<void(size_t first, GLsizei count)>& draw) const;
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

// Null for a kind that is not drawn as it is.
std::unique_ptr<Painter> makePainter(DataKind kind);

std::unique_ptr<Painter> makeMeshPainter();
std::unique_ptr<Painter> makeVoxelPainter();
std::unique_ptr<Painter> makeImagePainter();

} // namespace warpbench
