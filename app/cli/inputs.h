#pragma once

#include "app/cli/options.h"

namespace warpbench::cli {

// That of --device. It warns where a GPU was passed over.
std::unique_ptr<Device> deviceFor(const Options& options);

// Of those texts that are given and that one of the parameters takes.
Values valuesOf(const Texts& texts, const std::vector<Parameter>& parameters);

// A project of these files. Each takes those of the read options that its format has.
Project projectOfFiles(const std::vector<std::filesystem::path>& files, const Options& options);

// With the changes of --set.
Project openProject(const Options& options);

// The project file and its datasets.
std::vector<std::filesystem::path> filesOf(const Project& project, const Options& options);

} // namespace warpbench::cli
