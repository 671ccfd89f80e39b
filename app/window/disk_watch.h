#pragma once

#include "app/window/workspace.h"

#include <QFileSystemWatcher>

namespace warpbench {

class FileActions;

// Gives notice of the project's files that could not be read, or have changed or gone since they were.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch(const Workspace& workspace, FileActions& files);

private:
    using Version = std::pair<std::filesystem::path, std::filesystem::file_time_type>;

    void check();
    void watch();
    void noticeUnreadable();
    void noticeChanged();
    void noticeDeleted();

    Workspace m_workspace;
    FileActions& m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    std::set<Version> m_ignored;
    std::set<std::filesystem::path> m_ignoredDeletions;
};

} // namespace warpbench
