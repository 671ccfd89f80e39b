#include "widgets/scene_view.h"

#include <QMouseEvent>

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
    if (!camera && contents.layers == m_contents.layers) {
        return;
    }
    m_contents = contents;
    showContents();
    if (camera) {
        m_scene.setCamera(*camera);
    }
    redraw();
}

void SceneView::setSubstitute(const DataPointer& substitute)
{
    if (std::exchange(m_substitute, substitute) != substitute) {
        showContents();
        redraw();
    }
}

void SceneView::showContents()
{
    const Box bounds = m_substitute ? boundsOf(*m_substitute) : Box{};
    m_scene.setContents(m_substitute ? SceneContents{{m_substitute}, bounds.empty() ? m_contents.bounds : bounds}
                                     : m_contents);
}

void SceneView::imitate(const SceneView& other)
{
    m_scene.setInteropWanted(other.m_interopWanted);
    setSceneStyle(other.m_style);
}

void SceneView::setSceneStyle(const SceneStyle& style)
{
    m_style = style;
    m_scene.setStyle(style);
    redraw();
    Q_EMIT styleChanged();
}

void SceneView::setInteropWanted(bool wanted)
{
    m_interopWanted = wanted;
    m_scene.setInteropWanted(wanted);
    redraw();
    Q_EMIT styleChanged();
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

bool SceneView::event(QEvent* event)
{
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse != nullptr && mouse->button() == Qt::LeftButton) {
        constexpr int steadyHand = 3; // pixels
        if (event->type() != QEvent::MouseButtonRelease) {
            m_pressed = mouse->position();
        } else if ((mouse->position() - m_pressed).manhattanLength() <= steadyHand) {
            pick(mouse->position());
        }
    }
    return QVTKOpenGLNativeWidget::event(event);
}

void SceneView::pick(const QPointF& position)
{
    try {
        if (const auto voxel = m_scene.voxelAt((DVec2(position.x(), position.y()) + 0.5) / DVec2(width(), height()))) {
            const auto listed = [](const DVec3& numbers) {
                return QString("%1, %2, %3")
                    .arg(numbers.x, 0, 'g', 9)
                    .arg(numbers.y, 0, 'g', 9)
                    .arg(numbers.z, 0, 'g', 9);
            };
            Q_EMIT voxelClicked(tr("Voxel (%1) at (%2) has the colour (%3)")
                                    .arg(listed(voxel->cell), listed(voxel->center), listed(levelsOf(voxel->color))));
        }
    } catch (const Error& error) {
        Q_EMIT faulted(error.what());
    }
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
