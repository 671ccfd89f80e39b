#pragma once

#include "core/progress.h"
#include "project/project.h"

namespace warpbench {

// The format is described in docs/project-file.md.

bool isProjectFile(const std::filesystem::path& path);

// Reads the project and each of its datasets, adding what their readers warn of to `warnings`.
// A path that starts with a colon is one of the program's own resources.
Project readProject(const std::filesystem::path& path, std::vector<std::string>& warnings,
                    const Progress& progress = {});

// Atomically, with the datasets' paths relative to `path`.
void writeProject(const Project& project, const std::filesystem::path& path);

// A file as an item of a project, named after the file.
Dataset readDataset(const std::filesystem::path& path, const Values& options, std::vector<std::string>& warnings,
                    const Progress& progress = {});

} // namespace warpbench
