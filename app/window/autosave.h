#pragma once

#include "app/window/workspace.h"

#include <QLockFile>

namespace warpbench {

class FileActions;

// Keeps a copy of unsaved work in the user's data folder, and offers the copies that outlived their windows.
// Each window has a folder there, whose lock tells other windows that it is alive.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Workspace& workspace, FileActions& files);

    // For when the user has saved the work or given it up. Nothing else deletes the copy, not even the destructor.
    void finish();

private:
    void schedule();
    void save();
    void offerLeftovers();
    void forget(const QString& folder);

    Workspace m_workspace;
    FileActions& m_files;
    QString m_folder;
    QLockFile m_lock;
    QTimer m_timer;
    std::unique_ptr<QLockFile> m_offered; // so that two windows do not recover the same work
    bool m_failed = false;
    QThreadPool m_writer; // one thread, so that a slow disk neither stalls a drag nor reorders the copies
};

} // namespace warpbench
