#include "app/window/disk_watch.h"

#include "app/window/dataset_files.h"
#include "app/window/file_actions.h"
#include "io/project_file.h"

#include <QGuiApplication>

namespace warpbench {

namespace fs = std::filesystem;

DiskWatch::DiskWatch(const Workspace& workspace, FileActions& files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files)
{
    // Waiting for quiet lets the other program finish its file, and keeps the disk out of a drag.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(300));
    const auto checkSoon = [this] { m_quiet.start(); };
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatch::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    connect(&workspace.document, &Document::fileChanged, this, checkSoon);
    connect(&workspace.document, &Document::changed, this, checkSoon);
    connect(&workspace.document, &Document::changed, this, &DiskWatch::noticeUnreadable);
    connect(&workspace.document, &Document::opened, this, &DiskWatch::check);
    // Network drives tell of no change.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
}

void DiskWatch::check()
{
    watch();
    noticeChanged();
    noticeDeleted();
}

// Anew each time, because a file that was replaced drops out of the watch; its folder tells when it is back.
void DiskWatch::watch()
{
    std::vector<fs::path> files{m_workspace.document.file()};
    std::ranges::transform(m_workspace.document.project().datasets, std::back_inserter(files), &Dataset::file);
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.empty()) {
        m_watcher.removePaths(old);
    }
    for (const fs::path& file : files) {
        std::error_code absent;
        if (const fs::path watched = exists(file, absent) ? file : file.parent_path(); exists(watched, absent)) {
            m_watcher.addPath(QString::fromStdString(watched));
        }
    }
}

void DiskWatch::noticeUnreadable()
{
    const std::vector<Dataset>& datasets = m_workspace.document.project().datasets;
    const auto lacking = std::ranges::find(datasets, nullptr, &Dataset::data);
    if (lacking == datasets.end()) {
        m_workspace.notices.withdraw(NoticeBar::Topic::UnreadableFile);
        return;
    }
    const std::string name = lacking->name;
    m_workspace.notices.post(NoticeBar::Topic::UnreadableFile,
                             tr("%1 is missing or cannot be read. Its steps are kept, and run once it is found.")
                                 .arg(QString::fromStdString(lacking->file.filename())),
                             {{"locate", tr("Locate…"), [this, name] { m_files.datasets->relink(name); }},
                              {"tryAgain", tr("Try Again"), [this, name] { m_files.datasets->reload({name}); }}});
}

void DiskWatch::noticeChanged()
{
    std::vector<Version> changes;
    QStringList files;
    const auto hasChanged = [&](const fs::path& file, std::optional<fs::file_time_type> whenRead) {
        const std::optional<fs::file_time_type> now = modifiedAt(file);
        if (!now || now == whenRead || m_ignored.contains({file, *now})) {
            return false;
        }
        changes.emplace_back(file, *now);
        files.append(QString::fromStdString(file.filename()));
        return true;
    };
    const fs::path projectFile = m_workspace.document.file();
    const bool wholeProject = hasChanged(projectFile, m_workspace.document.fileModified());
    std::vector<std::string> names;
    for (const Dataset& dataset : m_workspace.document.project().datasets) {
        if (dataset.data && hasChanged(dataset.file, dataset.modified)) {
            names.push_back(dataset.name);
        }
    }
    if (changes.empty()) {
        m_workspace.notices.withdraw(NoticeBar::Topic::ChangedFile);
        return;
    }
    const auto reload = [=, this] { wholeProject ? m_files.open(projectFile) : m_files.datasets->reload(names); };
    const auto ignore = [this, changes] {
        m_ignored.insert(changes.begin(), changes.end());
        noticeChanged();
    };
    files.removeDuplicates();
    m_workspace.notices.post(NoticeBar::Topic::ChangedFile,
                             tr("Changed on disk: %1").arg(QLocale().createSeparatedList(files)),
                             {{"reloadChanged", tr("Reload"), reload}, {"ignoreChanged", tr("Ignore"), ignore}});
}

void DiskWatch::noticeDeleted()
{
    const std::vector<Dataset>& datasets = m_workspace.document.project().datasets;
    const auto gone = std::ranges::find_if(datasets, [this](const Dataset& dataset) {
        return dataset.data && !dataset.file.empty() && !modifiedAt(dataset.file) &&
               !m_ignoredDeletions.contains(dataset.file);
    });
    if (gone == datasets.end()) {
        m_workspace.notices.withdraw(NoticeBar::Topic::DeletedFile);
        return;
    }
    const auto ignore = [this, file = gone->file] {
        m_ignoredDeletions.insert(file);
        noticeDeleted();
    };
    m_workspace.notices.post(
        NoticeBar::Topic::DeletedFile,
        tr("%1 was deleted or moved. Its data stays until the project is closed.")
            .arg(QString::fromStdString(gone->file.filename())),
        {{"locateDeleted", tr("Locate…"), [this, name = gone->name] { m_files.datasets->relink(name); }},
         {"ignoreDeleted", tr("Ignore"), ignore}});
}

} // namespace warpbench
