#pragma once

#include "app/window/edit_actions.h"
#include "app/window/export_actions.h"
#include "app/window/file_actions.h"
#include "app/window/step_actions.h"

namespace warpbench {

// The actions that the menus, the toolbars and the panels share. The window owns them.
struct Commands {
    explicit Commands(const Workspace& workspace)
        : files(*new FileActions(workspace)),
          steps(*new StepActions(workspace)),
          edits(*new EditActions(workspace)),
          exports(*new ExportActions(workspace))
    {
    }

    FileActions& files;
    StepActions& steps;
    EditActions& edits;
    ExportActions& exports;
};

} // namespace warpbench
