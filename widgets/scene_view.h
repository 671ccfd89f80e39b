#pragma once

#include "render/scene.h"

#include <QThreadPool>
#include <QVTKOpenGLNativeWidget.h>

namespace warpbench {

class PickCard;

// The 3D view: drag to orbit, middle-drag or Shift-drag to pan, scroll to zoom, click a vertex or voxel to read it.
class SceneView : public QVTKOpenGLNativeWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);
    ~SceneView() override;

    const Scene& scene() const { return m_scene; }
    Viewpoint viewpoint() const { return {m_scene.camera(), m_scene.size()}; }
    const SceneStyle& sceneStyle() const { return m_style; }
    bool interopWanted() const { return m_interopWanted; }
    // Three-quarter, with this view's up axis, projection and shape.
    Camera framing(const Box& bounds) const;

    // With a new camera if one is given. The view keeps its own style.
    void setContents(const SceneContents& contents, const std::optional<Camera>& camera = std::nullopt);
    void setSceneStyle(const SceneStyle& style);
    void setInteropWanted(bool wanted);
    void setCamera(const Camera& camera);
    void setOrthographic(bool orthographic);
    void fit();
    // Fitted; with no side, the three-quarter view.
    void lookFrom(const std::optional<DVec3>& side);
    // Shown in place of the contents, until it is null again.
    void setSubstitute(const DataPointer& substitute);
    // Draws in the style and through the display path of another view.
    void imitate(const SceneView& other);
    std::vector<StepTime> takeTimes() { return isValid() ? m_scene.takeTimes() : std::vector<StepTime>(); }

Q_SIGNALS:
    // After each frame has been handed to OpenGL.
    void drawn();
    void viewpointChanged();
    void styleChanged();
    void faulted(const QString& message);
    void picked(const QString& description, const warpbench::Picked& what);

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;

private:
    void pick(const QPointF& position);
    void takePick(const std::optional<Picked>& what, const std::vector<DataPointer>& among);
    void showContents();
    void redraw();
    void afterDrawing();

    Scene m_scene;
    PickCard* m_card;
    SceneContents m_contents;
    std::vector<DataPointer> m_layers; // the contents', or the substitute
    DataPointer m_substitute;
    SceneStyle m_style;
    bool m_interopWanted = false;
    Viewpoint m_lastViewpoint;
    std::string m_lastFault;
    QPointF m_pressed;
    unsigned long m_observer;
    uint64_t m_lastPick = 0; // the answer to an earlier one is dropped
    QThreadPool m_picking;
};

} // namespace warpbench
