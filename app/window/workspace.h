#pragma once

#include "widgets/background_jobs.h"
#include "widgets/document.h"
#include "widgets/live_results.h"
#include "widgets/messages_panel.h"
#include "widgets/notice_bar.h"
#include "widgets/scene_view.h"

namespace warpbench {

// The parts of the main window that its actions work with.
struct Workspace {
    QWidget& window;
    Document& document;
    LiveResults& results;
    SceneView& view;
    BackgroundJobs& jobs;
    MessagesPanel& messages;
    NoticeBar& notices;

    // The project as it is to be saved or exported: with the view's camera, once that has something to look at.
    Project snapshot() const
    {
        Project project = document.project();
        if (!view.scene().bounds().empty()) {
            project.view.camera = view.scene().camera();
        }
        return project;
    }
};

// Calls `refresh` now, and whenever the selection changes, or the items, their wiring or the kinds of their results.
// A drag changes none of these, so its frames pay for nothing that `refresh` does.
void followStructure(const Workspace& workspace, QObject* owner, const std::function<void()>& refresh);

} // namespace warpbench
