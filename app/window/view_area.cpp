#include "app/window/view_area.h"

#include "app/window/view_dock.h"

#include <QSettings>

namespace warpbench {
namespace {

QString layoutKey(qsizetype views)
{
    return QString("window/views-%1").arg(views);
}

} // namespace

ViewArea::ViewArea(const Workspace& workspace, QWidget* mainView) : m_workspace(workspace)
{
    setObjectName("viewArea");
    setWindowFlags(Qt::Widget);
    setDockNestingEnabled(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCentralWidget(mainView);
    connect(&workspace.document, &Document::opened, this, &ViewArea::reopen);
    connect(&workspace.document, &Document::changed, this, [this] {
        const std::vector<SideView>& views = m_workspace.document.project().view.others;
        for (qsizetype index = 0; index < m_docks.size(); ++index) {
            m_docks[index]->followItem(views.at(index).shown);
        }
    });
}

void ViewArea::makeDock(const SideView& saved)
{
    int number = 2;
    while (std::ranges::count(m_docks, number, &ViewDock::number) > 0) {
        ++number;
    }
    auto* dock = new ViewDock(m_workspace, number, saved, this);
    m_docks.append(dock);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    dock->show();
    connect(dock, &ViewDock::stateChanged, this, &ViewArea::record);
    connect(dock, &ViewDock::closed, this, [this, dock] {
        m_docks.removeOne(dock);
        dock->deleteLater();
        record();
    });
}

void ViewArea::addView()
{
    const Project& project = m_workspace.document.project();
    const Step* step = project.step(project.view.shown);
    const bool traced = step != nullptr && step->type->usesViewpoint;
    makeDock({traced ? step->source() : project.view.shown, std::nullopt, m_workspace.view.sceneStyle()});
    record();
    shareWidth();
}

void ViewArea::shareWidth()
{
    if (!m_docks.empty()) {
        resizeDocks({m_docks.back()}, {width() / 2}, Qt::Horizontal);
        resizeDocks({m_docks.begin(), m_docks.end()}, QList<int>(m_docks.size(), height()), Qt::Vertical);
    }
}

void ViewArea::resetLayout()
{
    for (ViewDock* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        addDockWidget(Qt::RightDockWidgetArea, dock);
    }
    shareWidth();
}

void ViewArea::saveLayout() const
{
    if (!m_docks.empty()) {
        QSettings().setValue(layoutKey(m_docks.size()), saveState());
    }
}

void ViewArea::reopen()
{
    saveLayout();
    // A copy, because a view that is drawn meanwhile records those that there are so far.
    const std::vector<SideView> views = m_workspace.document.project().view.others;
    qDeleteAll(std::exchange(m_docks, {}));
    for (const SideView& saved : views) {
        makeDock(saved);
    }
    if (!m_docks.empty() && !restoreState(QSettings().value(layoutKey(m_docks.size())).toByteArray())) {
        shareWidth();
    }
    for (ViewDock* dock : std::as_const(m_docks)) {
        dock->show();
    }
    record();
}

void ViewArea::record()
{
    std::vector<SideView> views;
    std::ranges::transform(m_docks, std::back_inserter(views), &ViewDock::state);
    m_workspace.document.setOtherViews(std::move(views));
}

} // namespace warpbench
