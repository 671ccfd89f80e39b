#pragma once

#include "app/window/workspace.h"

#include <QLockFile>

#include <mutex>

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
    // For another thread, when the interface's is frozen: writes the latest copy, and leaves it for the next window.
    // Returns the file for that window to open, which is none where it has a copy to offer.
    std::filesystem::path handOver();

private:
    struct State {
        std::optional<Project> unsaved;
        std::filesystem::path origin;
    };

    State takeState();
    void write(const State& state);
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
    std::atomic<bool> m_failed = false;
    std::mutex m_taking;
    State m_latest;
    QThreadPool m_writer; // one thread, so that a slow disk neither stalls a drag nor reorders the copies
};

} // namespace warpbench
