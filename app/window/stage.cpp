#include "app/window/stage.h"

#include "widgets/start_screen.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QStyle>

namespace warpbench {
namespace {

// It keeps a place with no height. With no centre at all, a main window gives any new width to its side docks.
void foldAway(QWidget& center, bool folded)
{
    QSizePolicy policy = center.sizePolicy();
    policy.setRetainSizeWhenHidden(folded);
    center.setSizePolicy(policy);
    center.setHidden(folded);
    center.setMaximumHeight(folded ? 0 : QWIDGETSIZE_MAX);
}

} // namespace

Stage::Stage(const Workspace& workspace, QMainWindow& window, StartScreen& start, QDockWidget& table)
    : QObject(&window), m_workspace(workspace), m_window(window), m_start(start), m_table(table)
{
    window.installEventFilter(this);
    followStructure(workspace, this, [this] { present(subjectNow()); });
    connect(&workspace.document, &Document::selectionChanged, this, [this] {
        const Dataset* dataset = m_workspace.document.project().dataset(m_workspace.document.selection());
        if (dataset != nullptr && dataset->data && kindOf(*dataset->data) == DataKind::Table) {
            m_table.show();
            m_table.raise();
        }
    });
}

Stage::Subject Stage::subjectNow() const
{
    const Project& project = m_workspace.document.project();
    if (project.names().empty()) {
        return Subject::Start;
    }
    // An item that has no result yet is taken to be like its source, so that the layout waits for nothing.
    const bool onlyTables = std::ranges::all_of(project.names(), [&](const std::string& name) {
        const std::optional<DataKind> kind = kindOf(project, m_workspace.results.frame(), name);
        const Step* step = project.step(name);
        return kind ? !isSpatial(*kind) : step != nullptr && !step->source().empty();
    });
    return onlyTables ? Subject::Tables : Subject::Scene;
}

void Stage::present(Subject subject)
{
    const Subject before = std::exchange(m_subject, subject);
    if (before == subject) {
        return;
    }
    if (subject == Subject::Tables) {
        m_bottomHeight = m_window.statusBar()->y() - m_window.centralWidget()->geometry().bottom() - 1 -
                         m_window.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, &m_window);
        foldAway(*m_window.centralWidget(), true);
        m_table.show();
        m_table.raise();
    } else if (before == Subject::Tables) {
        foldAway(*m_window.centralWidget(), false);
        if (m_window.dockWidgetArea(&m_table) == Qt::BottomDockWidgetArea) {
            m_window.resizeDocks({&m_table}, {std::max(m_bottomHeight, m_window.height() / 8)}, Qt::Vertical);
        }
    }
    // Or the keyboard would reach what is covered.
    m_window.centralWidget()->setEnabled(subject != Subject::Start);
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        dock->setEnabled(subject != Subject::Start);
    }
    m_start.showFault({});
    m_start.setVisible(subject == Subject::Start);
    placeStartScreen();
    if (subject == Subject::Start) {
        m_start.setFocus();
    } else if (before == Subject::Start) {
        Q_EMIT begun();
    }
}

QByteArray Stage::saveLayout()
{
    if (m_subject == Subject::Tables) {
        present(Subject::Scene);
    }
    return m_window.saveState();
}

void Stage::restoreLayout(const QByteArray& layout)
{
    present(Subject::Scene);
    m_window.restoreState(layout);
    m_workspace.notices.setVisible(!m_workspace.notices.text().isEmpty());
    present(subjectNow());
}

bool Stage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        placeStartScreen();
    }
    return false;
}

void Stage::placeStartScreen()
{
    if (m_subject != Subject::Start) {
        return;
    }
    int top = m_window.menuBar()->geometry().bottom();
    for (const QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        top = std::max(top, bar->isHidden() ? 0 : bar->geometry().bottom());
    }
    m_start.setGeometry(0, top + 1, m_window.width(), m_window.statusBar()->y() - top - 1);
    m_start.raise();
}

} // namespace warpbench
