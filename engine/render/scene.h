#pragma once

#include "core/camera.h"
#include "render/pick.h"
#include "render/scene_contents.h"
#include "render/style.h"

#include <vtkSmartPointer.h>

class vtkRenderer;
class vtkRenderWindow;

namespace warpbench {

class DataProp;

// The 3D view in a VTK window, on screen or off.
class Scene {
public:
    explicit Scene(vtkRenderWindow& window);
    ~Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    void setContents(SceneContents contents);
    const Box& bounds() const;
    void setStyle(const SceneStyle& style);
    // Interop is then used where the window's context allows it.
    void setInteropWanted(bool wanted);

    Camera camera() const;
    void setCamera(const Camera& camera);
    glm::ivec2 size() const;
    double aspect() const;
    // At a place in the view, from (0, 0) at its top left to (1, 1).
    std::optional<PickedVoxel> voxelAt(const DVec2& place) const;

    // The transfers and drawing since the last call, but for drawing that is still under way.
    std::vector<StepTime> takeTimes();

    // Of the last frame drawn. The fault is empty where all went well.
    bool usedInterop() const;
    const std::string& fault() const;

private:
    vtkRenderWindow& m_window;
    vtkSmartPointer<vtkRenderer> m_renderer;
    vtkSmartPointer<DataProp> m_prop;
};

} // namespace warpbench
