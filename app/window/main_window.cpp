#include "app/window/main_window.h"

#include "app/window/autosave.h"
#include "app/window/compare_panel.h"
#include "app/window/device_menu.h"
#include "app/window/disk_watch.h"
#include "app/window/edit_actions.h"
#include "app/window/export_actions.h"
#include "app/window/file_actions.h"
#include "app/window/keyboard.h"
#include "app/window/language_menu.h"
#include "app/window/recent_files.h"
#include "app/window/stage.h"
#include "app/window/step_actions.h"
#include "app/window/sweep_panel.h"
#include "app/window/theme_menu.h"
#include "app/window/trace_switch.h"
#include "app/window/view_area.h"
#include "app/window/view_controller.h"
#include "widgets/application.h"
#include "widgets/before_after.h"
#include "widgets/histogram_panel.h"
#include "widgets/parameter_panel.h"
#include "widgets/project_panel.h"
#include "widgets/start_screen.h"
#include "widgets/table_panel.h"
#include "widgets/timings_panel.h"
#include "widgets/view_bar.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace warpbench {
namespace {

constexpr QSize preferredSize(1500, 920);
constexpr const char* geometryKey = "window/geometry";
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
    if (panel->minimumSizeHint().width() <= preferredSize.width() / 4) {
        return panel;
    }
    auto* area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(panel);
    return area;
}

} // namespace

MainWindow::MainWindow(std::shared_ptr<Device> device)
    : m_results(std::move(device)),
      m_workspace{*this,
                  m_document,
                  m_results,
                  *new SceneView(this),
                  *new BackgroundJobs(this),
                  *new MessagesPanel(this),
                  *new NoticeBar(this)},
      m_files(new FileActions(m_workspace)),
      m_steps(new StepActions(m_workspace)),
      m_edits(new EditActions(m_workspace)),
      m_undo(m_document.history().createUndoAction(this)),
      m_redo(m_document.history().createRedoAction(this))
{
    // The controller connects first, so that a new frame is drawn before the panels hear of it.
    auto* controller = new ViewController(m_workspace);
    auto* deviceMenu = new DeviceMenu(m_workspace);
    connect(deviceMenu, &DeviceMenu::deviceChanged, controller, &ViewController::request);
    createPanels();
    createMenus(*deviceMenu);
    createToolBar();
    new DiskWatch(m_workspace, *m_files);
    // Tab leaves a table, and the arrow keys move within it.
    for (QAbstractItemView* view : findChildren<QAbstractItemView*>()) {
        view->setTabKeyNavigation(false);
    }
    statusBar()->addPermanentWidget(&m_workspace.jobs);
    statusBar()->addPermanentWidget(deviceMenu->deviceLabel());
    statusBar()->addPermanentWidget(deviceMenu->pathLabel());
    m_workspace.jobs.hide();

    connect(&m_workspace.jobs, &BackgroundJobs::failed, &m_workspace.messages, &MessagesPanel::fail);
    connect(&m_workspace.jobs, &BackgroundJobs::cancelled, this,
            [this](const QString& job) { m_workspace.messages.inform(tr("Cancelled: %1").arg(job)); });
    connect(&m_document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, [this](bool clean) { setWindowModified(!clean); });
    showTitle();
    setAcceptDrops(true);
    // The frame's size is not known yet, so on a small screen only maximizing is sure to fit.
    const QSize room = screen()->availableSize() - QSize(20, 60);
    resize(preferredSize.boundedTo(room));
    setWindowState(size() == preferredSize ? Qt::WindowNoState : Qt::WindowMaximized);
    sizePanels();
    m_defaultLayout = saveState();
}

void MainWindow::resumeSession()
{
    const QSettings settings;
    restoreGeometry(settings.value(geometryKey).toByteArray());
    m_stage->restoreLayout(settings.value(layoutKey).toByteArray());
    m_autosave = new Autosave(m_workspace, *m_files);
}

// The children refer to the document and the results, which as members would otherwise go first.
MainWindow::~MainWindow()
{
    m_document.history().disconnect(this);
    delete m_autosave;
    delete m_stage;
    delete &m_workspace.jobs;
    delete takeCentralWidget();
    qDeleteAll(m_panels);
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(yielding(panel));
    // A chart or a table that has no name of its own goes by its panel's.
    for (QWidget* part : dock->findChildren<QWidget*>()) {
        if ((part->inherits("QOpenGLWidget") || part->inherits("QTableView")) && part->accessibleName().isEmpty()) {
            part->setAccessibleName(title);
        }
    }
    addDockWidget(area, dock);
    m_panels.append(dock);
    return dock;
}

void MainWindow::createPanels()
{
    auto* viewBar = new ViewBar(m_workspace.view, ViewBar::Shortcuts::With);
    auto* views = new BeforeAfter(m_document, m_results, m_workspace.view);
    auto* traced = new TraceSwitch(m_workspace);
    viewBar->insertAction(viewBar->actions().front(), traced);
    qobject_cast<QToolButton*>(viewBar->widgetForAction(traced))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_newView = newAction(this, {"newView", tr("&New 3D View"), {}, "new-view"}, [this] { m_views->addView(); });
    viewBar->addActions(views->actions() << m_newView);
    m_views = new ViewArea(m_workspace, stacked(viewBar, views));
    setCentralWidget(m_views);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* project = new ProjectPanel(m_document, m_results);
    auto* parameters = new ParameterPanel(m_document, m_results);
    auto* histogram = new HistogramPanel(m_document, m_results);
    auto* timings = new TimingsPanel(m_results, m_workspace.view);
    addPanel("projectDock", tr("Project"), withEditButtons(project), Qt::LeftDockWidgetArea);
    addPanel("parametersDock", tr("Parameters"), parameters, Qt::LeftDockWidgetArea);
    addPanel("histogramDock", tr("Histogram"), histogram, Qt::RightDockWidgetArea);
    QDockWidget* timingsDock = addPanel("timingsDock", tr("Timings"), timings, Qt::RightDockWidgetArea);
    tabifyDockWidget(timingsDock,
                     addPanel("sweepDock", tr("Sweep"), new SweepPanel(m_workspace), Qt::RightDockWidgetArea));
    timingsDock->raise();
    auto* rows = new TablePanel(m_document, m_results);
    QDockWidget* table = addPanel("tableDock", tr("Table"), rows, Qt::BottomDockWidgetArea);
    QDockWidget* messages = addPanel("messagesDock", tr("Messages"), &m_workspace.messages, Qt::BottomDockWidgetArea);
    tabifyDockWidget(table, messages);
    auto* compare = new ComparePanel(m_workspace, views->handles());
    tabifyDockWidget(messages, addPanel("compareDock", tr("Compare"), compare, Qt::BottomDockWidgetArea));
    connect(compare, &ComparePanel::rowWanted, rows, &TablePanel::goToRow);
    connect(&m_workspace.view, &SceneView::picked, rows,
            [this, rows](const QString& /*description*/, const Picked& what) {
                if (!what.voxel && what.layer == m_results.frame().result(m_document.selection())) {
                    rows->goToRow(static_cast<int>(what.row));
                }
            });
    table->raise();

    m_exports = new ExportActions(m_workspace);
    connect(rows, &TablePanel::exportRequested, m_exports, &ExportActions::exportItem);
    connect(compare, &ComparePanel::exportRequested, this,
            [this](const Table& report) { m_exports->exportTable("comparison", report); });
    project->addActions({m_steps->menu()->menuAction(), newSeparator(this)});
    project->addActions(m_edits->all());
    project->addActions({newSeparator(this), m_files->replaceFile, m_exports->selection});
    createStartScreen(*table);
    connect(m_stage, &Stage::begun, project, qOverload<>(&QWidget::setFocus));
    connect(m_edits, &EditActions::renameRequested, project, [this, project] {
        findChild<QDockWidget*>("projectDock")->show();
        project->renameSelection();
    });
    connect(project, &ProjectPanel::rejected, &m_workspace.messages, &MessagesPanel::fail);
    connect(parameters, &ParameterPanel::rejected, &m_workspace.messages, &MessagesPanel::fail);
    connect(parameters, &ParameterPanel::readOptionsRequested, m_files, &FileActions::changeReadOptions);
    connect(&m_workspace.messages, &MessagesPanel::added, this,
            [this, messages](const QString& message, bool needsAttention) {
                statusBar()->showMessage(message, 8000);
                if (needsAttention) {
                    messages->show();
                    messages->raise();
                }
            });
}

QWidget* MainWindow::withEditButtons(QWidget* projectPanel)
{
    auto* bar = new QToolBar(tr("Edit"));
    bar->setObjectName("editBar");
    bar->setIconSize({16, 16});
    bar->setStyleSheet("QToolBar { padding: 0 3px; } QToolButton { padding: 2px 3px; }");
    bar->addActions({m_edits->duplicate, m_edits->disable, m_edits->remove, m_edits->runEarlier, m_edits->runLater,
                     m_edits->insert});
    // No icon explains this one.
    qobject_cast<QToolButton*>(bar->widgetForAction(m_edits->insert))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return stacked(bar, projectPanel);
}

void MainWindow::createStartScreen(QDockWidget& table)
{
    auto* start = new StartScreen({m_files->openFiles, m_files->openWithOptions, m_files->openFolder}, this);
    m_stage = new Stage(m_workspace, *this, *start, table);
    const auto listRecent = [start] { start->setRecentFiles(RecentFiles::files()); };
    listRecent();
    connect(m_files->recent, &RecentFiles::changed, start, listRecent);
    connect(start, &StartScreen::exampleChosen, m_files, &FileActions::openExample);
    connect(start, &StartScreen::fileChosen, m_files, &FileActions::open);
    connect(&m_workspace.messages, &MessagesPanel::added, start, [start](const QString& message, bool needsAttention) {
        start->showFault(needsAttention ? message : QString());
    });
}

void MainWindow::createMenus(DeviceMenu& deviceMenu)
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_files->newProject, m_files->openFiles, m_files->openWithOptions, m_files->openFolder});
    file->addMenu(m_files->recent);
    file->addMenu(m_files->exampleMenu);
    file->addSeparator();
    file->addActions({m_files->reloadFiles, m_files->replaceFile});
    file->addSeparator();
    file->addActions({m_files->save, m_files->saveAs});
    file->addSeparator();
    file->addActions(m_exports->all);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    m_undo->setObjectName("undo");
    m_undo->setShortcut(QKeySequence::Undo);
    m_undo->setIcon(iconNamed("undo"));
    m_redo->setObjectName("redo");
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_redo->setIcon(iconNamed("redo"));
    menuBar()->addMenu(tr("&Edit"))->addActions(QList{m_undo, m_redo, newSeparator(this)} + m_edits->all());
    menuBar()->addMenu(m_steps->menu());
    createViewMenu();
    menuBar()->addMenu(&deviceMenu);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(newAction(this, {"shortcuts", tr("&Keyboard Shortcuts"), Qt::Key_F1},
                              [this] { Keyboard::showShortcuts(*this); }));
    help->addAction(tr("&About Warpbench"), this, [this] {
        QMessageBox::about(this, tr("About Warpbench"),
                           tr("Warpbench %1, a GPU workbench for meshes, volumes and tables.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void MainWindow::createViewMenu()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QMenu* places = view->addMenu(tr("&Go To"));
    const auto addPlace = [this, places](const QString& title, QWidget* place) {
        const QKeySequence shortcut(QString("Alt+%1").arg(places->actions().size()));
        places->addAction(title, shortcut, this, [place] {
            place->show();
            place->raise();
            place->activateWindow();
            // A list or a view, rather than the buttons above it.
            const QList<QWidget*> stops = Keyboard::stopsIn(*place);
            const auto first =
                std::ranges::find_if(stops, [](const QWidget* stop) { return !stop->inherits("QToolButton"); });
            (first != stops.end() ? *first : place)->setFocus(Qt::ShortcutFocusReason);
        });
    };
    addPlace(tr("3D View"), &m_workspace.view);
    view->addAction(m_newView);
    view->addSeparator();
    for (QDockWidget* dock : std::as_const(m_panels)) {
        view->addAction(dock->toggleViewAction());
        addPlace(dock->windowTitle(), dock);
    }
    view->addSeparator();
    view->addMenu(new ThemeMenu(this));
    auto* language = new LanguageMenu(m_workspace);
    connect(language, &LanguageMenu::restartWanted, this, [this] { m_files->whenSaved([this] { restart(); }); });
    view->addMenu(language);
    view->addAction(newAction(this, {"fullScreen", tr("&Full Screen"), Qt::Key_F11},
                              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }));
    view->addAction(newAction(this, {"resetLayout", tr("&Reset Layout")}, [this] {
        m_stage->restoreLayout(m_defaultLayout);
        sizePanels();
        m_views->resetLayout();
    }));
}

void MainWindow::createToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->addActions({m_files->openFiles, m_files->save, m_undo, m_redo, m_exports->selection, m_exports->viewImage});
    bar->addSeparator();
    // The steps come last, so that they alone fold away where the window is narrow.
    addToolBar(m_steps->bar());
    for (QToolBar* each : {bar, m_steps->bar()}) {
        each->setMovable(false);
        each->setIconSize({18, 18});
        each->toggleViewAction()->setVisible(false);
    }
    addToolBarBreak();
    addToolBar(&m_workspace.notices);
}

// In proportion, so that a small window keeps most of its room for the 3D view.
void MainWindow::sizePanels()
{
    auto* left = findChild<QDockWidget*>("parametersDock");
    resizeDocks({left, findChild<QDockWidget*>("histogramDock")}, {left->sizeHint().width(), width() * 28 / 100},
                Qt::Horizontal);
    resizeDocks({findChild<QDockWidget*>("tableDock")}, {height() * 23 / 100}, Qt::Vertical);
    resizeDocks({findChild<QDockWidget*>("histogramDock"), findChild<QDockWidget*>("timingsDock")},
                {height() * 42 / 100, height() * 48 / 100}, Qt::Vertical);
}

void MainWindow::showTitle()
{
    const std::filesystem::path& file = m_document.file();
    setWindowTitle(
        tr("%1[*] — Warpbench").arg(file.empty() ? tr("Untitled") : QString::fromStdString(file.filename())));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            m_files->open(url.toLocalFile().toStdString());
        }
    }
    // A file manager would delete what it was told had been moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::restart()
{
    QStringList arguments = {"--device", nameOf(m_workspace.results.device().backend())};
    if (!m_document.file().empty()) {
        arguments.append(QString::fromStdString(m_document.file()));
    }
    connect(qApp, &QCoreApplication::aboutToQuit, this,
            [arguments] { QProcess::startDetached(QCoreApplication::applicationFilePath(), arguments); });
    // While a job delays the closing, the user can still make changes.
    m_closing = m_workspace.jobs.isIdle();
    close();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_workspace.jobs.isIdle()) {
        // An export that is under way is finished, unless the user cancels it.
        connect(&m_workspace.jobs, &BackgroundJobs::becameIdle, this, &QWidget::close,
                static_cast<Qt::ConnectionType>(Qt::SingleShotConnection | Qt::UniqueConnection));
        m_workspace.messages.inform(tr("The window closes when the work in the status bar is done or cancelled."));
        event->ignore();
    } else if (!m_closing && !m_document.history().isClean()) {
        m_files->whenSaved([this] {
            m_closing = true;
            close();
        });
        event->ignore();
    } else if (m_autosave != nullptr) {
        m_autosave->finish();
        QSettings settings;
        settings.setValue(geometryKey, saveGeometry());
        settings.setValue(layoutKey, m_stage->saveLayout());
        m_views->saveLayout();
    }
}

bool MainWindow::focusNextPrevChild(bool next)
{
    Keyboard::orderTabStops(*this);
    return QMainWindow::focusNextPrevChild(next);
}

} // namespace warpbench
