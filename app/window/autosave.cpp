#include "app/window/autosave.h"

#include "app/window/file_actions.h"
#include "io/atomic_write.h"
#include "io/project_file.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace warpbench {
namespace {

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpbench/recovery";
}

std::filesystem::path copyIn(const QString& folder)
{
    return (folder + "/project.json").toStdString();
}

// It holds the path of the project's own file, if that has one.
std::filesystem::path originIn(const QString& folder)
{
    return (folder + "/origin").toStdString();
}

} // namespace

Autosave::Autosave(const Workspace& workspace, FileActions& files)
    : m_workspace(workspace),
      m_files(files),
      m_folder(recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces)),
      m_lock(m_folder + ".lock")
{
    QDir().mkpath(recoveryFolder());
    m_lock.tryLock();
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &Autosave::save);
    connect(&workspace.document, &Document::changed, this, &Autosave::schedule);
    connect(&workspace.document, &Document::fileChanged, this, &Autosave::schedule);
    connect(&workspace.view, &SceneView::viewpointChanged, this, &Autosave::schedule);
    connect(&workspace.document.history(), &QUndoStack::cleanChanged, this, &Autosave::save);
    offerLeftovers();
}

Autosave::State Autosave::takeState()
{
    State state{.origin = m_workspace.document.file()};
    if (!m_workspace.document.history().isClean()) {
        // Until the view has caught up, its camera may still be that of the project before.
        state.unsaved = m_workspace.results.isCurrent() ? m_workspace.snapshot() : m_workspace.document.project();
    }
    const std::scoped_lock lock(m_taking);
    return m_latest = std::move(state);
}

// Not restarted, or a long drag would never be saved.
void Autosave::schedule()
{
    if (takeState().unsaved && !m_timer.isActive()) {
        m_timer.start();
    }
}

void Autosave::save()
{
    m_writer.start([this, state = takeState()] { write(state); });
}

void Autosave::write(const State& state)
{
    if (!state.unsaved) {
        QDir(m_folder).removeRecursively();
        return;
    }
    try {
        QDir().mkpath(m_folder);
        writeAtomically(originIn(m_folder), state.origin.string());
        writeProject(*state.unsaved, copyIn(m_folder));
        m_failed = false;
    } catch (const std::exception& exception) {
        if (!m_failed.exchange(true)) {
            QMetaObject::invokeMethod(this, [this, cause = QString(asError(exception).what())] {
                m_workspace.messages.fail(tr("Autosave failed, so save your work yourself: %1").arg(cause));
            });
        }
    }
}

std::filesystem::path Autosave::handOver()
{
    const std::scoped_lock lock(m_taking);
    m_writer.waitForDone();
    write(m_latest);
    m_lock.unlock();
    return m_latest.unsaved ? "" : m_latest.origin;
}

void Autosave::finish()
{
    m_workspace.document.disconnect(this);
    m_workspace.document.history().disconnect(this);
    m_workspace.view.disconnect(this);
    m_timer.stop();
    forget(m_folder);
    m_writer.waitForDone();
}

void Autosave::forget(const QString& folder)
{
    m_writer.start([folder] { QDir(folder).removeRecursively(); });
}

void Autosave::offerLeftovers()
{
    m_writer.waitForDone();
    m_offered.reset();
    for (const QFileInfo& entry : QDir(recoveryFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.filePath();
        const QFileInfo copy(copyIn(folder));
        auto lock = std::make_unique<QLockFile>(folder + ".lock");
        lock->setStaleLockTime(0); // a lock is stale when its process has gone, never because it is old
        if (!copy.exists() || !lock->tryLock()) {
            continue;
        }
        m_offered = std::move(lock);
        QFile originFile(originIn(folder));
        const std::filesystem::path origin =
            originFile.open(QIODevice::ReadOnly) ? originFile.readAll().toStdString() : "";
        const auto discard = [this, folder] {
            forget(folder);
            offerLeftovers();
        };
        // The old copy goes only once this window has written its own.
        const auto recovered = [this, discard] {
            save();
            m_writer.waitForDone();
            if (!m_failed) {
                discard();
            }
        };
        const QString when = copy.lastModified().toString("yyyy-MM-dd HH:mm");
        m_workspace.notices.post(
            NoticeBar::Topic::Recovery,
            origin.empty() ? tr("Warpbench stopped with an unsaved project, last changed %1.").arg(when)
                           : tr("Warpbench stopped with unsaved changes to %1, last changed %2.")
                                 .arg(QString::fromStdString(origin.filename()), when),
            {{"recover", tr("Recover"), [=, this] { m_files.recover(copyIn(folder), origin, recovered); }},
             {"discardRecovery", tr("Discard"), discard},
             {"recoverLater", tr("Later"), [this] { m_workspace.notices.withdraw(NoticeBar::Topic::Recovery); }}});
        return;
    }
    m_workspace.notices.withdraw(NoticeBar::Topic::Recovery);
}

} // namespace warpbench
