#pragma once

#include "project/compare.h"
#include "project/sweep_run.h"
#include "publish/shot.h"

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
    bool hasOneProgressLine = false;
    PictureSettings picture;
    Shot shot;
    std::vector<std::string> assignments;
    Texts parameters;
    Texts readOptions;
    Texts otherInputs;                // files, by the input's key
    std::vector<std::string> against; // STEP=FILE, FILE or FOLDER
    Tolerance tolerance;
    SweepPlan sweep;
    std::string baseline;
    double slowdownPercent = 10;
};

} // namespace warpbench::cli
