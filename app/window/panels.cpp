#include "app/window/panels.h"

#include "app/window/actions.h"
#include "app/window/commands.h"
#include "app/window/compare_panel.h"
#include "app/window/dataset_files.h"
#include "app/window/recent_files.h"
#include "app/window/stage.h"
#include "app/window/sweep_panel.h"
#include "app/window/trace_switch.h"
#include "app/window/view_area.h"
#include "widgets/before_after.h"
#include "widgets/histogram_panel.h"
#include "widgets/parameter_panel.h"
#include "widgets/project_panel.h"
#include "widgets/start_screen.h"
#include "widgets/table_panel.h"
#include "widgets/timings_panel.h"
#include "widgets/view_bar.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace warpbench {
namespace {

constexpr const char* layoutKey = "window/layout";

QWidget* stacked(QWidget* top, QWidget* bottom)
{
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(bottom, 1);
    return both;
}

// A wide panel scrolls where it lacks room. Otherwise it would squeeze the others, even from behind its tab.
QWidget* yielding(QWidget* panel)
{
    constexpr int widestFixed = 375;
    if (panel->minimumSizeHint().width() <= widestFixed) {
        return panel;
    }
    auto* area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(panel);
    return area;
}

// For an action that no icon explains.
void spellOut(QToolBar& bar, QAction* action)
{
    qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QToolBar* editBar(const EditActions& edits)
{
    auto* bar = new QToolBar(Panels::tr("Edit"));
    bar->setObjectName("editBar");
    bar->setIconSize({16, 16});
    bar->setStyleSheet("QToolBar { padding: 0 3px; } QToolButton { padding: 2px 3px; }");
    bar->addActions({edits.duplicate, edits.disable, edits.remove, edits.runEarlier, edits.runLater, edits.insert});
    spellOut(*bar, edits.insert);
    return bar;
}

} // namespace

Panels::Panels(const Workspace& workspace, QMainWindow& window, const Commands& commands)
    : m_workspace(workspace), m_window(window)
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    DeformHandles& handles = createViews();
    createLeftPanels(commands);
    createRightPanels();
    createBottomPanels(commands, handles);
    createStartScreen(commands);
    // Tab leaves a table, and the arrow keys move within it.
    for (QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        view->setTabKeyNavigation(false);
    }
}

Panels::~Panels()
{
    delete m_stage;
    delete m_views;
    qDeleteAll(m_docks);
}

QDockWidget* Panels::addDock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area)
{
    auto* added = new QDockWidget(title, &m_window);
    added->setObjectName(name);
    added->setWidget(yielding(panel));
    // A chart or a table that has no name of its own goes by its panel's.
    for (QWidget* part : added->findChildren<QWidget*>()) {
        if ((part->inherits("QOpenGLWidget") || part->inherits("QTableView")) && part->accessibleName().isEmpty()) {
            part->setAccessibleName(title);
        }
    }
    m_window.addDockWidget(area, added);
    m_docks.append(added);
    return added;
}

QDockWidget* Panels::dock(const char* name) const
{
    return m_window.findChild<QDockWidget*>(name);
}

DeformHandles& Panels::createViews()
{
    auto* bar = new ViewBar(m_workspace.view, ViewBar::Shortcuts::With);
    auto* views = new BeforeAfter(m_workspace.document, m_workspace.results, m_workspace.view);
    auto* traced = new TraceSwitch(m_workspace);
    bar->insertAction(bar->actions().front(), traced);
    spellOut(*bar, traced);
    m_newView = newAction(&m_window, {"newView", tr("&New 3D View"), {}, "new-view"}, [this] { m_views->addView(); });
    bar->addActions(views->actions() << m_newView);
    m_views = new ViewArea(m_workspace, stacked(bar, views));
    m_window.setCentralWidget(m_views);
    return views->handles();
}

void Panels::createLeftPanels(const Commands& commands)
{
    auto* project = new ProjectPanel(m_workspace.document, m_workspace.results);
    project->addActions({commands.steps.menu()->menuAction(), newSeparator(this)});
    project->addActions(commands.edits.all());
    project->addActions({newSeparator(this), commands.files.replaceFile, commands.exports.selection});
    QDockWidget* projectDock =
        addDock("projectDock", tr("Project"), stacked(editBar(commands.edits), project), Qt::LeftDockWidgetArea);
    connect(&commands.edits, &EditActions::renameRequested, project, [projectDock, project] {
        projectDock->show();
        project->renameSelection();
    });
    connect(project, &ProjectPanel::rejected, &m_workspace.messages, &MessagesPanel::fail);

    auto* parameters = new ParameterPanel(m_workspace.document, m_workspace.results);
    addDock("parametersDock", tr("Parameters"), parameters, Qt::LeftDockWidgetArea);
    connect(parameters, &ParameterPanel::rejected, &m_workspace.messages, &MessagesPanel::fail);
    connect(parameters, &ParameterPanel::readOptionsRequested, commands.files.datasets,
            &DatasetFiles::changeReadOptions);
}

void Panels::createRightPanels()
{
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    addDock("histogramDock", tr("Histogram"), new HistogramPanel(m_workspace.document, m_workspace.results), right);
    QDockWidget* timings =
        addDock("timingsDock", tr("Timings"), new TimingsPanel(m_workspace.results, m_workspace.view), right);
    m_window.tabifyDockWidget(timings, addDock("sweepDock", tr("Sweep"), new SweepPanel(m_workspace), right));
    timings->raise();
}

void Panels::createBottomPanels(const Commands& commands, DeformHandles& handles)
{
    constexpr Qt::DockWidgetArea bottom = Qt::BottomDockWidgetArea;
    auto* rows = new TablePanel(m_workspace.document, m_workspace.results);
    QDockWidget* table = addDock("tableDock", tr("Table"), rows, bottom);
    connect(rows, &TablePanel::exportRequested, &commands.exports, &ExportActions::exportItem);
    connect(&m_workspace.view, &SceneView::picked, rows,
            [this, rows](const QString& /*description*/, const Picked& what) {
                if (!what.voxel && what.layer == m_workspace.results.frame().result(m_workspace.document.selection())) {
                    rows->goToRow(static_cast<int>(what.row));
                }
            });

    QDockWidget* messages = addDock("messagesDock", tr("Messages"), &m_workspace.messages, bottom);
    m_window.tabifyDockWidget(table, messages);
    connect(&m_workspace.messages, &MessagesPanel::added, messages,
            [messages](const QString& /*message*/, bool needsAttention) {
                if (needsAttention) {
                    messages->show();
                    messages->raise();
                }
            });

    auto* compare = new ComparePanel(m_workspace, handles);
    m_window.tabifyDockWidget(messages, addDock("compareDock", tr("Compare"), compare, bottom));
    connect(compare, &ComparePanel::rowWanted, rows, &TablePanel::goToRow);
    connect(compare, &ComparePanel::exportRequested, this,
            [&exports = commands.exports](const Table& report) { exports.exportTable("comparison", report); });
    table->raise();
}

void Panels::createStartScreen(const Commands& commands)
{
    FileActions& files = commands.files;
    auto* start = new StartScreen({files.openFiles, files.openWithOptions, files.openFolder}, &m_window);
    const auto listRecent = [start] { start->setRecentFiles(RecentFiles::files()); };
    listRecent();
    connect(files.recent, &RecentFiles::changed, start, listRecent);
    connect(start, &StartScreen::exampleChosen, &files, &FileActions::openExample);
    connect(start, &StartScreen::fileChosen, &files, &FileActions::open);
    connect(&m_workspace.messages, &MessagesPanel::added, start, [start](const QString& message, bool needsAttention) {
        start->showFault(needsAttention ? message : QString());
    });
    m_stage = new Stage(m_workspace, m_window, *start, *dock("tableDock"));
    connect(m_stage, &Stage::begun, m_window.findChild<ProjectPanel*>(), qOverload<>(&QWidget::setFocus));
}

// In proportion, so that a small window keeps most of its room for the 3D view.
void Panels::shareRoom()
{
    const int height = m_window.height();
    QDockWidget* left = dock("parametersDock");
    QDockWidget* right = dock("histogramDock");
    m_window.resizeDocks({left, right}, {left->sizeHint().width(), m_window.width() * 28 / 100}, Qt::Horizontal);
    m_window.resizeDocks({dock("tableDock")}, {height * 23 / 100}, Qt::Vertical);
    m_window.resizeDocks({right, dock("timingsDock")}, {height * 42 / 100, height * 48 / 100}, Qt::Vertical);
}

void Panels::arrange()
{
    shareRoom();
    m_defaultLayout = m_window.saveState();
}

void Panels::resetLayout()
{
    m_stage->restoreLayout(m_defaultLayout);
    shareRoom();
    m_views->resetLayout();
}

void Panels::saveLayout()
{
    QSettings().setValue(layoutKey, m_stage->saveLayout());
    m_views->saveLayout();
}

void Panels::restoreLayout()
{
    m_stage->restoreLayout(QSettings().value(layoutKey).toByteArray());
}

} // namespace warpbench
