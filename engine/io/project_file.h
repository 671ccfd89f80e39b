#pragma once

#include "io/dataset.h"

namespace warpbench {

// The format is described in docs/project-file.md.

bool isProjectFile(const std::filesystem::path& path);

// The project file alone: its datasets have no data yet.
Project readOutline(const std::filesystem::path& path);

// What becomes of a dataset that cannot be read: an error, or a dataset that has a fault in place of data.
enum class Unreadable { Refuse, Keep };

// Reads the project and each of its datasets, adding what their readers warn of to `warnings`.
Project readProject(const std::filesystem::path& path, std::vector<std::string>& warnings,
                    const Progress& progress = {}, Unreadable unreadable = Unreadable::Refuse);

// What writeProject() puts in a file at `path`.
std::string projectText(const Project& project, const std::filesystem::path& path);

// Atomically, with the datasets' paths relative to `path`.
void writeProject(const Project& project, const std::filesystem::path& path);

} // namespace warpbench
