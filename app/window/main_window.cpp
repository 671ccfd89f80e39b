#include "app/window/main_window.h"

#include "app/window/device_menu.h"
#include "app/window/export_actions.h"
#include "app/window/file_actions.h"
#include "app/window/step_actions.h"
#include "app/window/view_controller.h"
#include "widgets/application.h"
#include "widgets/histogram_panel.h"
#include "widgets/parameter_panel.h"
#include "widgets/project_panel.h"
#include "widgets/table_panel.h"
#include "widgets/timings_panel.h"
#include "widgets/view_bar.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QVBoxLayout>

namespace warpbench {

MainWindow::MainWindow(std::shared_ptr<Device> device)
    : m_results(std::move(device)),
      m_workspace{
          *this, m_document, m_results, *new SceneView(this), *new BackgroundJobs(this), *new MessagesPanel(this)},
      m_files(new FileActions(m_workspace)),
      m_steps(new StepActions(m_workspace)),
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
    resize(QSize(1500, 920).boundedTo(screen()->availableSize()));
    m_defaultLayout = saveState();
}

// The children refer to the document and the results, which as members would otherwise go first.
MainWindow::~MainWindow()
{
    m_document.history().disconnect(this);
    delete &m_workspace.jobs;
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::createPanels()
{
    auto* center = new QWidget;
    auto* column = new QVBoxLayout(center);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(new ViewBar(m_workspace.view));
    column->addWidget(&m_workspace.view, 1);
    setCentralWidget(center);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* project = new ProjectPanel(m_document, m_results);
    auto* parameters = new ParameterPanel(m_document, m_results);
    auto* histogram = new HistogramPanel(m_document, m_results);
    auto* timings = new TimingsPanel(m_results);
    addPanel("projectDock", tr("Project"), project, Qt::LeftDockWidgetArea);
    addPanel("parametersDock", tr("Parameters"), parameters, Qt::LeftDockWidgetArea);
    addPanel("histogramDock", tr("Histogram"), histogram, Qt::RightDockWidgetArea);
    addPanel("timingsDock", tr("Timings"), timings, Qt::RightDockWidgetArea);
    auto* rows = new TablePanel(m_document, m_results);
    QDockWidget* table = addPanel("tableDock", tr("Table"), rows, Qt::BottomDockWidgetArea);
    QDockWidget* messages = addPanel("messagesDock", tr("Messages"), &m_workspace.messages, Qt::BottomDockWidgetArea);
    tabifyDockWidget(table, messages);
    table->raise();

    m_exports = new ExportActions(m_workspace, histogram->chart(), timings->chart());
    connect(rows, &TablePanel::exportRequested, m_exports, &ExportActions::exportItem);
    project->addActions({m_exports->selection, m_steps->remove});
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

void MainWindow::createMenus(DeviceMenu& deviceMenu)
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions(
        {m_files->newProject, m_files->openFiles, m_files->openWithOptions, m_files->openFolder, m_files->tour});
    file->addSeparator();
    file->addActions({m_files->save, m_files->saveAs});
    file->addSeparator();
    file->addActions({m_exports->selection, m_exports->timings, m_exports->viewImage, m_exports->histogramImage,
                      m_exports->timingImage});
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    m_undo->setShortcut(QKeySequence::Undo);
    m_undo->setIcon(iconNamed("undo"));
    m_redo->setShortcuts(QKeySequence::Redo);
    m_redo->setIcon(iconNamed("redo"));
    menuBar()->addMenu(tr("&Edit"))->addActions({m_undo, m_redo, m_steps->remove});

    QMenu* steps = menuBar()->addMenu(tr("&Add Step"));
    steps->addActions(m_steps->processors);
    steps->addSeparator();
    steps->addActions(m_steps->generators);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        view->addAction(dock->toggleViewAction());
    }
    view->addSeparator();
    view->addAction(tr("&Reset Layout"), this, [this] { restoreState(m_defaultLayout); });
    menuBar()->addMenu(&deviceMenu);
}

void MainWindow::createToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->addActions({m_files->openFiles, m_files->save, m_undo, m_redo});
    bar->addSeparator();
    auto* label = new QLabel(tr("Add step:"));
    label->setProperty("role", "note");
    bar->addWidget(label);
    bar->addActions(m_steps->processors);
    bar->addSeparator();
    bar->addActions({m_exports->selection, m_exports->viewImage});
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
    }
}

} // namespace warpbench
