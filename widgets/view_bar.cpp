#include "widgets/view_bar.h"

#include "widgets/application.h"
#include "widgets/scene_view.h"

#include <QActionGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QSlider>
#include <QToolButton>
#include <QWidgetAction>

namespace warpbench {
namespace {

// It makes its controls on demand, so that a narrow bar's menu has them too.
class CutAction : public QWidgetAction {
public:
    CutAction(SceneView& view, QObject* parent) : QWidgetAction(parent), m_view(view) {}

protected:
    QWidget* createWidget(QWidget* parent) override
    {
        auto* controls = new QWidget(parent);
        auto* axis = new QComboBox;
        axis->setObjectName("cutAxis");
        axis->setAccessibleName(ViewBar::tr("Cutting plane"));
        axis->addItems({ViewBar::tr("No cut"), ViewBar::tr("Cut across x"), ViewBar::tr("Cut across y"),
                        ViewBar::tr("Cut across z")});
        auto* position = new QSlider(Qt::Horizontal);
        position->setAccessibleName(ViewBar::tr("Position of the cut"));
        position->setRange(0, 1000);
        position->setValue(500);
        auto* row = new QHBoxLayout(controls);
        row->setContentsMargins(2, 0, 2, 0);
        row->addWidget(axis);
        row->addWidget(position);
        const bool inMenu = parent->inherits("QMenu");

        const auto follow = [this, controls, axis, position, inMenu] {
            const std::optional<Cut>& cut = m_view.sceneStyle().cut;
            const QSignalBlocker axisBlocker(axis);
            const QSignalBlocker positionBlocker(position);
            axis->setCurrentIndex(cut ? cut->axis + 1 : 0);
            position->setValue(cut ? qRound(cut->share * position->maximum()) : position->value());
            position->setEnabled(cut.has_value());
            position->setVisible(cut || inMenu);
            controls->setMaximumWidth(axis->sizeHint().width() + (cut || inMenu ? 220 : 4));
        };
        const auto apply = [this, axis, position] {
            SceneStyle style = m_view.sceneStyle();
            const Cut cut{axis->currentIndex() - 1, 1.0 * position->value() / position->maximum()};
            style.cut = cut.axis >= 0 ? std::optional(cut) : std::nullopt;
            m_view.setSceneStyle(style);
        };
        follow();
        connect(&m_view, &SceneView::styleChanged, controls, follow);
        connect(axis, &QComboBox::currentIndexChanged, controls, apply);
        connect(position, &QSlider::valueChanged, controls, apply);
        return controls;
    }

private:
    SceneView& m_view;
};

} // namespace

ViewBar::ViewBar(SceneView& view, Shortcuts shortcuts, QWidget* parent)
    : QToolBar(tr("3D View"), parent), m_view(view), m_shortcuts(shortcuts)
{
    setObjectName("viewBar");
    setIconSize({16, 16});
    setStyleSheet("QToolButton { padding: 4px 3px; } QToolButton::menu-indicator { image: none; }"
                  " #qt_toolbar_ext_button { padding: 0; }");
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
    addAction(new CutAction(view, this));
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

} // namespace warpbench
