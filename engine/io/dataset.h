#pragma once

#include "core/progress.h"
#include "project/project.h"

namespace warpbench {

// Gives the dataset its data, from its file and with its options. What the reader warns of is added to `warnings`.
void readData(Dataset& dataset, std::vector<std::string>& warnings, const Progress& progress = {});

// A file as an item of a project, named after the file.
Dataset readDataset(const std::filesystem::path& path, const Values& options, std::vector<std::string>& warnings,
                    const Progress& progress = {});

// The dataset read from `path`, under its own name and with those of its options that this file's format has.
Dataset rereadDataset(const Dataset& dataset, const std::filesystem::path& path, std::vector<std::string>& warnings,
                      const Progress& progress = {});

// When a file, or anything in a folder, was last written; none where it is absent.
std::optional<std::filesystem::file_time_type> modifiedAt(const std::filesystem::path& path);

} // namespace warpbench
