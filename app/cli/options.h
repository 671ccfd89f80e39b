#pragma once

#include "core/step.h"
#include "device/device.h"

#include <filesystem>

namespace warpbench::cli {

// As typed, by parameter key.
using Texts = std::map<std::string, std::optional<std::string>>;

// What the command line asks for. Each command uses some of it.
struct Options {
    std::string file;
    std::string output;
    std::string timings;
    DeviceChoice device = DeviceChoice::Auto;
    bool json = false;
    bool overwrite = false;
    bool hostCopy = false;
    std::pair<int, int> viewSize{1280, 960};
    std::vector<std::string> assignments;
    Texts parameters;
    Texts readOptions;
    Texts otherInputs; // files, by the input's key
};

} // namespace warpbench::cli
