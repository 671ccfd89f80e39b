#pragma once

#include "core/camera.h"
#include "project/scene_style.h"
#include "render/pick.h"
#include "render/scene_contents.h"

#include <vtkSmartPointer.h>

class vtkContextActor;
class vtkRenderer;
class vtkRenderWindow;

namespace warpbench {

class DataProp;
class Easel;

// A vertex, point or sample by its row in the table of its layer, or else a voxel.
struct Picked {
    DataPointer layer;
    DVec3 position;
    size_t row = 0;
    std::optional<PickedVoxel> voxel;
};

// The 3D view in a VTK window, on screen or off.
class Scene {
public:
    explicit Scene(vtkRenderWindow& window);
    ~Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    // With their style.
    void setContents(SceneContents contents);
    const Box& bounds() const;
    void setStyle(const SceneStyle& style);
    // After the theme has changed.
    void followTheme();
    // Interop is then used where the window's context allows it.
    void setInteropWanted(bool wanted);

    Camera camera() const;
    void setCamera(const Camera& camera);
    glm::ivec2 size() const;
    double aspect() const;
    // Places in the view run from (0, 0) at its top left to (1, 1). What lies behind the eye has none.
    std::optional<DVec2> placeOf(const DVec3& point) const;
    Sight sightThrough(const DVec2& place) const;
    // The search for what is seen at a place now, which any thread may run later.
    std::function<std::optional<Picked>()> pickerAt(const DVec2& place) const;

    // The transfers and drawing since the last call, but for drawing that is still under way.
    std::vector<StepTime> takeTimes();

    // Of the last frame drawn. The fault is empty where all went well.
    bool usedInterop() const;
    const std::string& fault() const;

private:
    const Legend* legend() const;
    void drawOverlay(Easel& easel) const;

    vtkRenderWindow& m_window;
    vtkSmartPointer<vtkRenderer> m_renderer;
    vtkSmartPointer<DataProp> m_prop;
    vtkSmartPointer<vtkContextActor> m_overlay;
};

} // namespace warpbench
