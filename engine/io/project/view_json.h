#pragma once

#include "io/project/json.h"
#include "project/project.h"

// The "view" of a project file.
namespace warpbench::io {

// The items that it names must be in `project`.
ViewState viewFrom(const Json& object, const Project& project);
Json viewJson(const ViewState& view);

} // namespace warpbench::io
