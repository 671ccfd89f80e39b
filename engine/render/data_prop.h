#pragma once

#include "project/frame.h"
#include "project/scene_style.h"
#include "render/volume_slices.h"

#include <vtkProp.h>

#include <deque>

class vtkGenericOpenGLResourceFreeCallback;
class vtkOpenGLRenderWindow;
class vtkRenderer;

namespace warpbench {

class Painter;
struct Canvas;

namespace gl {
class DrawTimer;
class Transfer;
} // namespace gl

// Puts results into a VTK renderer straight from their arrays. VTK's own mappers would want a copy on the host.
class DataProp : public vtkProp {
public:
    static DataProp* New();
    vtkTypeMacro(DataProp, vtkProp);

    std::vector<DataPointer> layers;
    VolumeSlices slices; // of those layers
    Box bounds;
    Box extent; // of all that is drawn
    SceneStyle style;
    // VTK's camera keeps its perspective, so that the mouse zooms by moving it in both projections.
    bool orthographic = false;
    bool interopWanted = false;

    // Of the last frame drawn.
    bool usedInterop() const { return m_usedInterop; }
    const std::string& fault() const { return m_fault; }

    // See Scene::takeTimes(). The context must be current.
    std::vector<StepTime> takeTimes();

    double* GetBounds() override;
    int RenderOpaqueGeometry(vtkViewport* viewport) override;
    void ReleaseGraphicsResources(vtkWindow* window) override;

protected:
    DataProp();
    ~DataProp() override;

private:
    void paint(vtkRenderer& renderer, vtkOpenGLRenderWindow& window);
    Canvas canvasFor(vtkRenderer& renderer, vtkOpenGLRenderWindow& window) const;
    // What is drawn for a layer, and on what.
    std::pair<const Data&, Canvas> drawnFor(size_t layer, const Canvas& canvas) const;
    void load(const Canvas& canvas, gl::Transfer& transfer);
    void draw(const Canvas& canvas);
    void dropPainters(vtkWindow* window);
    void collectDrawTimes();

    std::vector<std::pair<DataKind, std::unique_ptr<Painter>>> m_painters; // one for each layer
    std::unique_ptr<vtkGenericOpenGLResourceFreeCallback> m_contextWatch;
    std::unique_ptr<Device> m_gpu;
    std::optional<bool> m_interopPossible;
    bool m_usedInterop = false;
    std::string m_fault;
    std::vector<std::weak_ptr<const Data>> m_loaded;
    // Each waits here until OpenGL has its answer, so that reading it never stalls.
    std::deque<std::pair<StepTime, std::unique_ptr<gl::DrawTimer>>> m_drawings;
    std::vector<StepTime> m_times;
    std::array<double, 6> m_vtkBounds{};
};

} // namespace warpbench
