#include "app/window/main_window.h"

#include "app/window/autosave.h"
#include "app/window/commands.h"
#include "app/window/device_menu.h"
#include "app/window/disk_watch.h"
#include "app/window/freeze_guard.h"
#include "app/window/gpu_notice.h"
#include "app/window/keyboard.h"
#include "app/window/menus.h"
#include "app/window/panels.h"
#include "app/window/relaunch.h"
#include "app/window/view_controller.h"
#include "widgets/application.h"

#include <QCloseEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace warpbench {
namespace {

constexpr QSize preferredSize(1500, 920);
constexpr const char* geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(std::shared_ptr<Device> device)
    : m_results(std::move(device)),
      m_workspace{*this,
                  m_document,
                  m_results,
                  *new SceneView(this),
                  *new BackgroundJobs(this),
                  *new MessagesPanel(this),
                  *new NoticeBar(this)}
{
    const Commands commands(m_workspace);
    m_files = &commands.files;
    // The controller connects first, so that a new frame is drawn before the panels hear of it.
    new ViewController(m_workspace);
    auto* devices = new DeviceMenu(m_workspace);
    m_panels = std::make_unique<Panels>(m_workspace, *this, commands);
    connect(new Menus(m_workspace, *this, commands, *m_panels, *devices), &Menus::restartWanted, this,
            &MainWindow::restart);
    connect(new GpuNotice(m_workspace, *devices), &GpuNotice::restartWanted, this, &MainWindow::restart);
    new DiskWatch(m_workspace, *m_files);
    statusBar()->addPermanentWidget(&m_workspace.jobs);
    statusBar()->addPermanentWidget(devices->deviceLabel());
    statusBar()->addPermanentWidget(devices->pathLabel());
    m_workspace.jobs.hide();
    gatherMessages();

    connect(&m_document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, [this](bool clean) { setWindowModified(!clean); });
    showTitle();
    setAcceptDrops(true);
    // The frame's size is not known yet, so on a small screen only maximizing is sure to fit.
    const QSize room = screen()->availableSize() - QSize(20, 60);
    resize(preferredSize.boundedTo(room));
    setWindowState(size() == preferredSize ? Qt::WindowNoState : Qt::WindowMaximized);
    m_panels->arrange();
}

// Jobs refer to the panels, and both to the document and the results, so neither can wait for ~QWidget().
MainWindow::~MainWindow()
{
    m_document.history().disconnect(this);
    delete &m_workspace.jobs;
}

void MainWindow::gatherMessages()
{
    MessagesPanel* messages = &m_workspace.messages;
    connect(&m_workspace.jobs, &BackgroundJobs::failed, messages, &MessagesPanel::fail);
    connect(&m_workspace.jobs, &BackgroundJobs::cancelled, messages,
            [messages](const QString& job) { messages->inform(tr("Cancelled: %1").arg(job)); });
    connect(qobject_cast<Application*>(qApp), &Application::faulted, messages, &MessagesPanel::fail,
            Qt::QueuedConnection);
    connect(messages, &MessagesPanel::added, this,
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
}

void MainWindow::resumeSession()
{
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_panels->restoreLayout();
    m_autosave = std::make_unique<Autosave>(m_workspace, *m_files);
    m_freezeGuard = std::make_unique<FreezeGuard>();
    connect(m_freezeGuard.get(), &FreezeGuard::frozen, this, &MainWindow::escapeFreeze, Qt::DirectConnection);
}

// On the guard's thread. No destructor may run, since those of the views would freeze as well.
void MainWindow::escapeFreeze(const QString& cause)
{
    if (!m_closed) {
        QStringList arguments = {"--device", "cpu", "--after-freeze", cause};
        if (const std::filesystem::path file = m_autosave->handOver(); !file.empty()) {
            arguments.append(QString::fromStdString(file));
        }
        relaunch(arguments);
    }
    std::_Exit(EXIT_FAILURE);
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
    m_files->whenSaved([this] {
        QStringList arguments = {"--device", nameOf(m_results.device().backend())};
        // A GPU that has stopped may stay away, and the window must come back even so.
        if (m_results.isSuspended()) {
            arguments.clear();
        }
        if (!m_document.file().empty()) {
            arguments.append(QString::fromStdString(m_document.file()));
        }
        connect(qApp, &QCoreApplication::aboutToQuit, this, [arguments] { relaunch(arguments); });
        // While a job delays the closing, the user can still make changes.
        m_closing = m_workspace.jobs.isIdle();
        close();
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_workspace.jobs.isIdle()) {
        // An export that is under way is finished, unless the user cancels it.
        m_workspace.jobs.cancelLoads();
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
        m_closed = true;
        m_autosave->finish();
        QSettings().setValue(geometryKey, saveGeometry());
        m_panels->saveLayout();
    }
}

bool MainWindow::focusNextPrevChild(bool next)
{
    Keyboard::orderTabStops(*this);
    return QMainWindow::focusNextPrevChild(next);
}

} // namespace warpbench
