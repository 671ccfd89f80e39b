#include "widgets/before_after.h"

#include "widgets/application.h"
#include "widgets/deform_handles.h"
#include "widgets/live_results.h"
#include "widgets/scene_view.h"

#include <QAction>
#include <QLabel>

namespace warpbench {
namespace {

QLabel* titleOver(SceneView& view)
{
    auto* label = new QLabel(&view);
    label->setTextFormat(Qt::PlainText);
    label->setAutoFillBackground(true);
    label->setMargin(4);
    label->move(8, 8);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->show();
    return label;
}

} // namespace

BeforeAfter::BeforeAfter(Document& document, const LiveResults& results, SceneView& view, QWidget* parent)
    : QSplitter(parent), m_results(results), m_after(view), m_handles(new DeformHandles(document, results, view))
{
    setChildrenCollapsible(false);
    addWidget(&view);
    QAction* handles = addAction(iconNamed("handles"), tr("Handles"));
    handles->setObjectName("showHandles");
    handles->setToolTip(tr("Handles: show the selected deformer's pivot and limits, to drag them"));
    handles->setCheckable(true);
    handles->setChecked(true);
    connect(handles, &QAction::toggled, m_handles, &DeformHandles::setWanted);
    QAction* split = addAction(iconNamed("before-after"), tr("Before and After"), QKeySequence(Qt::CTRL | Qt::Key_B));
    split->setObjectName("beforeAndAfter");
    split->setToolTip(tr("Before and After: show the step's input beside its result"));
    split->setCheckable(true);
    connect(split, &QAction::toggled, this, &BeforeAfter::setSplit);
    connect(&results, &LiveResults::arrived, this, &BeforeAfter::showInput);
}

void BeforeAfter::makeSecondView()
{
    m_before = new SceneView;
    m_before->setObjectName("beforeView");
    m_before->setAccessibleName(tr("3D view of the step's input"));
    m_before->imitate(m_after);
    insertWidget(0, m_before);
    m_beforeTitle = titleOver(*m_before);
    m_afterTitle = titleOver(m_after);
    // Queued, because a view tells of a new viewpoint while its own context is still current.
    for (SceneView* view : {m_before, &m_after}) {
        connect(view, &SceneView::viewpointChanged, this, [this, view] { follow(*view); }, Qt::QueuedConnection);
    }
    connect(&m_after, &SceneView::styleChanged, m_before, [this] { m_before->imitate(m_after); });
    connect(m_before, &SceneView::faulted, &m_after, &SceneView::faulted);
    connect(m_before, &SceneView::picked, &m_after, &SceneView::picked);
}

// A view that has only followed has nothing to pass on, and would undo what the other has done since.
void BeforeAfter::follow(const SceneView& leader)
{
    const Camera camera = leader.scene().camera();
    if (m_before->isHidden() || std::exchange(m_shared[&leader], camera) == camera) {
        return;
    }
    SceneView& follower = &leader == m_before ? m_after : *m_before;
    follower.setCamera(camera);
    m_shared[&follower] = follower.scene().camera();
}

void BeforeAfter::setSplit(bool split)
{
    if (m_before == nullptr) {
        makeSecondView();
    }
    // The views are half as wide, so the camera steps back by as much as that takes, and later returns.
    const double aspect = static_cast<double>(width()) / std::max(height(), 1);
    const double stepBack = std::min(aspect, 1.0) / std::min(aspect / 2, 1.0);
    Camera camera = m_after.scene().camera();
    camera.position = camera.focus + (camera.position - camera.focus) * (split ? stepBack : 1 / stepBack);
    m_before->setContents({}, camera);
    m_before->setVisible(split);
    m_afterTitle->setVisible(split);
    setSizes({width(), width()});
    m_after.setCamera(camera);
    m_shared = {{m_before, m_before->scene().camera()}, {&m_after, m_after.scene().camera()}};
    showInput();
}

void BeforeAfter::showInput()
{
    if (m_before == nullptr || m_before->isHidden()) {
        return;
    }
    Project project = m_results.project();
    const Step* step = project.step(project.view.shown);
    const bool hasInput = step != nullptr && step->inputs.contains("input");
    m_afterTitle->setText(tr("After: %1").arg(QString::fromStdString(project.view.shown)));
    project.view.shown = hasInput ? step->inputs.at("input") : "";
    m_beforeTitle->setText(hasInput ? tr("Before: %1").arg(QString::fromStdString(project.view.shown))
                                    : tr("The shown item has no input."));
    m_beforeTitle->adjustSize();
    m_afterTitle->adjustSize();
    m_before->setContents(SceneContents::of(project, m_results.frame()));
}

} // namespace warpbench
