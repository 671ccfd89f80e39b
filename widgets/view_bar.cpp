#include "widgets/view_bar.h"

#include "widgets/application.h"
#include "widgets/scene_view.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace warpbench {

ViewBar::ViewBar(SceneView& view, Shortcuts shortcuts, QWidget* parent)
    : QToolBar(tr("3D View"), parent),
      m_view(view),
      m_shortcuts(shortcuts),
      m_cutAxis(new QComboBox),
      m_cutPosition(new QSlider(Qt::Horizontal))
{
    setObjectName("viewBar");
    setIconSize({16, 16});
    setStyleSheet("QToolButton { padding: 4px 3px; } QToolButton::menu-indicator { image: none; }");
    named(addAction(iconNamed("fit"), tr("Fit"), &view, &SceneView::fit), "fit", Qt::Key_0);
    addSides();
    QAction* parallel = named(addAction(iconNamed("orthographic"), tr("Orthographic")), "orthographic", Qt::Key_8);
    parallel->setCheckable(true);
    connect(parallel, &QAction::triggered, &view, &SceneView::setOrthographic);
    connect(&view, &SceneView::viewpointChanged, this,
            [this, parallel] { parallel->setChecked(m_view.scene().camera().orthographic); });
    addSeparator();
    addSwitch(named(addAction(iconNamed("light"), tr("Lighting")), "lighting"), &SceneStyle::lit);
    addSwitch(named(addAction(iconNamed("edges"), tr("Edges")), "edges", Qt::Key_9), &SceneStyle::edges);
    addSwitch(named(addAction(iconNamed("axes"), tr("Axes")), "axes"), &SceneStyle::axes);
    addSwitch(named(addAction(iconNamed("scale"), tr("Scale Bar")), "scaleBar"), &SceneStyle::scale);
    addCut();
}

QAction* ViewBar::named(QAction* action, const char* name, Qt::Key key) const
{
    action->setObjectName(name);
    if (key != Qt::Key_unknown && m_shortcuts == Shortcuts::With) {
        action->setShortcut(Qt::CTRL | key);
        action->setToolTip(
            QString("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    return action;
}

void ViewBar::addSides()
{
    auto* menu = new QMenu(tr("Standard Views"), this);
    menu->setIcon(iconNamed("sides"));
    for (int side = 0; side < 6; ++side) {
        const QString axis(QChar('x' + side / 2));
        const bool above = side % 2 == 0;
        const DVec3 from = glm::dmat3(above ? 1 : -1)[side / 2];
        named(menu->addAction((above ? tr("From +%1") : tr("From −%1")).arg(axis), this,
                              [this, from] { m_view.lookFrom(from); }),
              qPrintable((above ? "from+" : "from-") + axis), static_cast<Qt::Key>(Qt::Key_1 + side));
    }
    named(menu->addAction(tr("Three-Quarter"), this, [this] { m_view.lookFrom(std::nullopt); }), "threeQuarter",
          Qt::Key_7);
    menu->addSeparator();
    auto* upAxes = new QActionGroup(this);
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter(QChar('x' + axis));
        QAction* action = menu->addAction(tr("%1 Is Up").arg(letter), this, [this, axis] {
            SceneStyle style = m_view.sceneStyle();
            style.upAxis = axis;
            m_view.setSceneStyle(style);
            m_view.lookFrom(std::nullopt);
        });
        upAxes->addAction(named(action, qPrintable("up-" + letter)))->setCheckable(true);
    }
    connect(menu, &QMenu::aboutToShow, this,
            [this, upAxes] { upAxes->actions().at(m_view.sceneStyle().upAxis)->setChecked(true); });
    addAction(named(menu->menuAction(), "standardViews"));
    qobject_cast<QToolButton*>(widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

void ViewBar::addSwitch(QAction* action, bool SceneStyle::* setting)
{
    action->setCheckable(true);
    const auto follow = [this, action, setting] { action->setChecked(m_view.sceneStyle().*setting); };
    follow();
    connect(&m_view, &SceneView::styleChanged, this, follow);
    connect(action, &QAction::triggered, this, [this, setting](bool on) {
        SceneStyle style = m_view.sceneStyle();
        style.*setting = on;
        m_view.setSceneStyle(style);
    });
}

void ViewBar::addCut()
{
    m_cutAxis->setObjectName("cutAxis");
    m_cutAxis->setAccessibleName(tr("Cutting plane"));
    m_cutAxis->addItems({tr("No cut"), tr("Cut across x"), tr("Cut across y"), tr("Cut across z")});
    addWidget(m_cutAxis);
    m_cutPosition->setObjectName("cutPosition");
    m_cutPosition->setAccessibleName(tr("Position of the cut"));
    m_cutPosition->setRange(0, 1000);
    m_cutPosition->setValue(500);
    m_cutPosition->setMaximumWidth(220);
    QAction* position = addWidget(m_cutPosition);
    const auto follow = [this, position] {
        const std::optional<Cut>& cut = m_view.sceneStyle().cut;
        const QSignalBlocker axisBlocker(m_cutAxis);
        const QSignalBlocker positionBlocker(m_cutPosition);
        m_cutAxis->setCurrentIndex(cut ? cut->axis + 1 : 0);
        if (cut) {
            m_cutPosition->setValue(qRound(cut->share * m_cutPosition->maximum()));
        }
        position->setVisible(cut.has_value());
    };
    follow();
    connect(&m_view, &SceneView::styleChanged, this, follow);
    connect(m_cutAxis, &QComboBox::currentIndexChanged, this, &ViewBar::applyCut);
    connect(m_cutPosition, &QSlider::valueChanged, this, &ViewBar::applyCut);
}

void ViewBar::applyCut()
{
    SceneStyle style = m_view.sceneStyle();
    style.cut.reset();
    if (m_cutAxis->currentIndex() > 0) {
        style.cut = Cut{m_cutAxis->currentIndex() - 1, 1.0 * m_cutPosition->value() / m_cutPosition->maximum()};
    }
    m_view.setSceneStyle(style);
}

} // namespace warpbench
