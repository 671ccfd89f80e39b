#pragma once

#include <QString>

#include <filesystem>
#include <vector>

namespace warpbench {

// A project of resources/examples.
struct Example {
    std::filesystem::path file;
    QString title;       // from the file's name
    QString description; // the project's own, or else its steps
    QString picture;     // NAME.jpg beside it, which need not exist
};

// share/warpbench/examples beside the program's folder, in a build as when installed; or WARPBENCH_EXAMPLES.
std::filesystem::path examplesFolder();

// The tour, then the others by name.
std::vector<Example> examples();

} // namespace warpbench
