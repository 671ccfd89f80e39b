#include "widgets/view_bar.h"

#include "widgets/application.h"
#include "widgets/scene_view.h"

#include <QComboBox>
#include <QSlider>

namespace warpbench {

ViewBar::ViewBar(SceneView& view, QWidget* parent)
    : QToolBar(tr("3D View"), parent),
      m_view(view),
      m_cutAxis(new QComboBox),
      m_cutPosition(new QSlider(Qt::Horizontal))
{
    setObjectName("viewBar");
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addAction(iconNamed("fit"), tr("Fit"), QKeySequence(Qt::CTRL | Qt::Key_0), &view, &SceneView::fit)
        ->setObjectName("fit");
    m_lit = addAction(iconNamed("light"), tr("Lighting"), this, &ViewBar::applyStyle);
    m_lit->setObjectName("lighting");
    m_lit->setCheckable(true);
    m_lit->setChecked(true);
    addSeparator();

    m_cutAxis->setObjectName("cutAxis");
    m_cutAxis->setAccessibleName(tr("Cutting plane"));
    m_cutAxis->addItems({tr("No cut"), tr("Cut across x"), tr("Cut across y"), tr("Cut across z")});
    addWidget(m_cutAxis);
    m_cutPosition->setAccessibleName(tr("Position of the cut"));
    m_cutPosition->setRange(0, 1000);
    m_cutPosition->setValue(500);
    m_cutPosition->setMaximumWidth(220);
    QAction* position = addWidget(m_cutPosition);
    position->setVisible(false);
    connect(m_cutAxis, &QComboBox::currentIndexChanged, this, [this, position](int index) {
        position->setVisible(index > 0);
        applyStyle();
    });
    connect(m_cutPosition, &QSlider::valueChanged, this, &ViewBar::applyStyle);
}

void ViewBar::applyStyle()
{
    SceneStyle style{.lit = m_lit->isChecked()};
    if (m_cutAxis->currentIndex() > 0) {
        style.cut = Cut{m_cutAxis->currentIndex() - 1, 1.0 * m_cutPosition->value() / m_cutPosition->maximum()};
    }
    m_view.setSceneStyle(style);
}

} // namespace warpbench
