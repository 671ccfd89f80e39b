#include "widgets/scene_view.h"

#include "widgets/pick_card.h"
#include "widgets/themes.h"

#include <QMouseEvent>
#include <QOpenGLContext>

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
    // VTK would draw again at the end of each drag, and so after every click.
    void StopState() override { State = VTKIS_NONE; }
};

vtkStandardNewMacro(MouseOnlyTrackball);

} // namespace

SceneView::SceneView(QWidget* parent)
    : QVTKOpenGLNativeWidget(parent),
      m_scene(*renderWindow()),
      m_card(new PickCard(m_scene, *this)),
      m_observer(renderWindow()->AddObserver(vtkCommand::EndEvent, this, &SceneView::afterDrawing))
{
    setObjectName("sceneView");
    setAccessibleName(tr("3D view"));
    setMinimumSize(240, 180);
    m_picking.setMaxThreadCount(1);
    interactor()->SetInteractorStyle(vtkNew<MouseOnlyTrackball>());
    connect(&Themes::instance(), &Themes::changed, this, [this] {
        m_scene.followTheme();
        redraw();
    });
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
    SceneContents shown{m_substitute ? std::vector{m_substitute} : m_contents.layers,
                        bounds.empty() ? m_contents.bounds : bounds, m_style, m_contents.slices};
    try {
        m_card->follow(std::exchange(m_layers, shown.layers), shown.layers);
    } catch (const Error&) {
        m_card->setPicked(std::nullopt); // its vertex was on a GPU that has stopped
    }
    m_scene.setContents(std::move(shown));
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

void SceneView::setOrthographic(bool orthographic)
{
    Camera camera = m_scene.camera();
    camera.orthographic = orthographic;
    setCamera(camera);
}

Camera SceneView::framing(const Box& bounds) const
{
    Camera camera = framingCamera({}, 1, m_style.upAxis);
    camera.orthographic = m_scene.camera().orthographic;
    return reframed(camera, bounds, m_scene.aspect());
}

void SceneView::lookFrom(const std::optional<DVec3>& side)
{
    Camera camera = side ? cameraFromSide(*side, m_style.upAxis) : framing({});
    camera.orthographic = m_scene.camera().orthographic;
    setCamera(reframed(camera, m_scene.bounds(), m_scene.aspect()));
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
    if (event->type() == QEvent::Resize) {
        m_card->setGeometry(rect());
    } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        ++m_lastPick;
        m_card->setPicked(std::nullopt);
    }
    return QVTKOpenGLNativeWidget::event(event);
}

void SceneView::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, [this, ending = context()] {
        if (!ending->isValid()) {
            // Later, since Qt is in the middle of painting the window.
            QMetaObject::invokeMethod(
                this, &SceneView::faulted, Qt::QueuedConnection,
                tr("The graphics driver was reset. The view is drawn anew, and nothing is lost."));
        }
    });
    QVTKOpenGLNativeWidget::initializeGL();
}

void SceneView::pick(const QPointF& position)
{
    // The middle of the screen's pixel, which may be smaller than one of Qt's.
    const DVec2 place = DVec2(position.x(), position.y()) + 0.5 / devicePixelRatio();
    m_picking.clear();
    m_picking.start(
        [this, search = m_scene.pickerAt(place / DVec2(width(), height())), among = m_layers, number = ++m_lastPick] {
            try {
                QMetaObject::invokeMethod(this, [=, this, what = search()] {
                    if (number == m_lastPick) {
                        takePick(what, among);
                    }
                });
            } catch (const std::exception& exception) {
                QMetaObject::invokeMethod(this, &SceneView::faulted, QString(asError(exception).what()));
            }
        });
}

void SceneView::takePick(const std::optional<Picked>& what, const std::vector<DataPointer>& among)
{
    m_card->setPicked(what);
    m_card->follow(among, m_layers); // a newer frame may have come during the search
    if (const std::optional<Picked>& kept = m_card->picked()) {
        Q_EMIT picked(m_card->description(), *kept);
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
        m_card->update();
        Q_EMIT viewpointChanged();
    }
    Q_EMIT drawn();
}

} // namespace warpbench
