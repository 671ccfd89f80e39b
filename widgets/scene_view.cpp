#include "widgets/scene_view.h"

#include <vtkInteractorStyleTrackballCamera.h>
#include <vtkObjectFactory.h>
#include <vtkRenderWindow.h>

namespace warpbench {
namespace {

// VTK's own keys would switch on stereo or quit.
class MouseOnlyTrackball : public vtkInteractorStyleTrackballCamera {
public:
    static MouseOnlyTrackball* New();
    vtkTypeMacro(MouseOnlyTrackball, vtkInteractorStyleTrackballCamera);

    void OnChar() override {}
};

vtkStandardNewMacro(MouseOnlyTrackball);

} // namespace

SceneView::SceneView(QWidget* parent)
    : QVTKOpenGLNativeWidget(parent),
      m_scene(*renderWindow()),
      m_observer(renderWindow()->AddObserver(vtkCommand::EndEvent, this, &SceneView::afterDrawing))
{
    setObjectName("sceneView");
    setAccessibleName(tr("3D view"));
    setMinimumSize(240, 180);
    interactor()->SetInteractorStyle(vtkNew<MouseOnlyTrackball>());
}

SceneView::~SceneView()
{
    renderWindow()->RemoveObserver(m_observer);
}

void SceneView::setContents(const SceneContents& contents, const std::optional<Camera>& camera)
{
    if (!camera && contents.layers == m_layers) {
        return;
    }
    m_layers = contents.layers;
    m_scene.setContents(contents);
    if (camera) {
        m_scene.setCamera(*camera);
    }
    redraw();
}

void SceneView::setSceneStyle(const SceneStyle& style)
{
    m_scene.setStyle(style);
    redraw();
}

void SceneView::setInteropWanted(bool wanted)
{
    m_scene.setInteropWanted(wanted);
    redraw();
}

void SceneView::setCamera(const Camera& camera)
{
    m_scene.setCamera(camera);
    redraw();
}

void SceneView::fit()
{
    setCamera(reframed(m_scene.camera(), m_scene.bounds(), m_scene.aspect()));
}

// update() alone would show the last frame again.
void SceneView::redraw()
{
    if (isValid()) {
        renderWindow()->Render();
    }
}

void SceneView::afterDrawing()
{
    if (std::exchange(m_lastFault, m_scene.fault()) != m_scene.fault() && !m_lastFault.empty()) {
        Q_EMIT faulted(QString::fromStdString(m_lastFault));
    }
    if (std::exchange(m_lastViewpoint, viewpoint()) != viewpoint()) {
        Q_EMIT viewpointChanged();
    }
    Q_EMIT drawn();
}

} // namespace warpbench
