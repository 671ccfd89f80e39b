#pragma once

#include "publish/exporter.h"

namespace warpbench {

// Runs the project, writes every picture and CSV into the folder, and last a page that shows them, which it returns.
// The kernels' times are added to `timings`.
std::filesystem::path writeReport(const Project& project, const std::string& title, const std::filesystem::path& folder,
                                  Device& device, Exporter& exporter, TimingLog& timings, const Progress& progress);

} // namespace warpbench
