#pragma once

#include <string>

namespace warpbench::bench {

// A start can only be timed in a new process: this program again, with this option and a device.
inline const std::string firstFrameOption = "--first-frame";

// Starts as the application does, and at the tour's first frame prints when each stage ended.
[[noreturn]] void showTourAndExit(const std::string& device);

} // namespace warpbench::bench
