#pragma once

#include "core/camera.h"
#include "project/frame.h"
#include "project/project.h"
#include "render/pick.h"
#include "render/style.h"

#include <vtkSmartPointer.h>

class vtkRenderer;
class vtkRenderWindow;

namespace warpbench {

class DataProp;

// Whether a 3D view can show it.
bool isSpatial(DataKind kind);

// What a 3D view holds.
struct SceneContents {
    std::vector<DataPointer> layers;
    Box bounds;

    // The project's shown item with its pinned ones; a picture is shown alone.
    static SceneContents of(const Project& project, const Frame& frame);
    // Copies the arrays that a view without interop reads, so that the interface's thread need not.
    void fetchToHost() const;
};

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

    // Of the last frame drawn. The fault is empty where all went well.
    bool usedInterop() const;
    const std::string& fault() const;

private:
    vtkRenderWindow& m_window;
    vtkSmartPointer<vtkRenderer> m_renderer;
    vtkSmartPointer<DataProp> m_prop;
};

} // namespace warpbench
