#include "app/window/view_dock.h"

#include "widgets/view_bar.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace warpbench {

ViewDock::ViewDock(const Workspace& workspace, int number, const SideView& saved, QWidget* parent)
    : QDockWidget(tr("3D View %1").arg(number), parent),
      m_workspace(workspace),
      m_number(number),
      m_view(new SceneView),
      m_items(new QComboBox),
      m_shown(saved.shown),
      m_hasCamera(saved.camera.has_value())
{
    setObjectName(QString("viewDock%1").arg(number));
    m_view->setObjectName(QString("sceneView%1").arg(number));
    m_view->setAccessibleName(windowTitle());
    m_view->setSceneStyle(saved.style);
    m_view->setCamera(saved.camera.value_or(framingCamera({}, 1, saved.style.upAxis)));
    m_items->setObjectName("viewItem");
    m_items->setAccessibleName(tr("Item in this view"));
    m_items->setPlaceholderText(tr("Choose an item"));
    m_items->setMinimumContentsLength(8);
    m_items->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* bar = new ViewBar(*m_view, ViewBar::Shortcuts::Without);
    bar->insertWidget(bar->actions().front(), m_items);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_view, 1);

    const auto followDisplayPath = [this] {
        if (m_view->interopWanted() != m_workspace.view.interopWanted()) {
            m_view->setInteropWanted(m_workspace.view.interopWanted());
        }
    };
    followDisplayPath();
    connect(&workspace.view, &SceneView::styleChanged, this, followDisplayPath);
    connect(m_items, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        m_shown = name.toStdString();
        m_hasCamera = false;
        present();
        Q_EMIT stateChanged();
    });
    connect(&workspace.results, &LiveResults::arrived, this, &ViewDock::present);
    connect(m_view, &SceneView::viewpointChanged, this, &ViewDock::stateChanged);
    connect(m_view, &SceneView::styleChanged, this, &ViewDock::stateChanged);
    connect(m_view, &SceneView::faulted, &workspace.messages, &MessagesPanel::fail);
    connect(m_view, &SceneView::picked, &workspace.view, &SceneView::picked);
    followStructure(workspace, this, [this] { listItems(); });
    // Once the view has its size, which the framing needs.
    connect(m_view, &QOpenGLWidget::resized, this, &ViewDock::present, Qt::QueuedConnection);
}

SideView ViewDock::state() const
{
    return {m_shown, m_hasCamera ? std::optional(m_view->scene().camera()) : std::nullopt, m_view->sceneStyle()};
}

void ViewDock::followItem(const std::string& name)
{
    if (std::exchange(m_shown, name) != name) {
        listItems();
    }
}

// A ray-traced picture is made for the main view's camera, so it is not offered.
void ViewDock::listItems()
{
    const Project& project = m_workspace.document.project();
    const QSignalBlocker blocker(m_items);
    m_items->clear();
    for (const std::string& name : project.names()) {
        const std::optional<DataKind> kind = kindOf(project, m_workspace.results.frame(), name);
        if (name == m_shown || (kind && isSpatial(*kind) && kind != DataKind::Image)) {
            m_items->addItem(QString::fromStdString(name));
        }
    }
    m_items->setCurrentIndex(m_items->findText(QString::fromStdString(m_shown)));
}

void ViewDock::present()
{
    const LiveResults& results = m_workspace.results;
    // An older frame knows neither a new name nor a newly opened project.
    if (!m_view->isValid() || (!results.isCurrent() && !(m_hasCamera && results.frame().result(m_shown)))) {
        return;
    }
    Project project = results.project();
    project.view = {.shown = m_shown};
    const SceneContents contents = SceneContents::of(project, results.frame());
    const bool frames = !m_hasCamera && !contents.bounds.empty();
    m_hasCamera = m_hasCamera || frames;
    m_view->setContents(
        contents, frames ? std::optional(reframed(m_view->scene().camera(), contents.bounds, m_view->scene().aspect()))
                         : std::nullopt);
    if (frames) {
        Q_EMIT stateChanged();
    }
}

void ViewDock::closeEvent(QCloseEvent* event)
{
    QDockWidget::closeEvent(event);
    Q_EMIT closed();
}

} // namespace warpbench
