#pragma once

#include <QToolBar>

class QComboBox;
class QSlider;

namespace warpbench {

class SceneView;

// The 3D view's own controls: fit, lighting, and a plane that cuts it open.
class ViewBar : public QToolBar {
    Q_OBJECT

public:
    explicit ViewBar(SceneView& view, QWidget* parent = nullptr);

private:
    void applyStyle();

    SceneView& m_view;
    QAction* m_lit;
    QComboBox* m_cutAxis;
    QSlider* m_cutPosition;
};

} // namespace warpbench
