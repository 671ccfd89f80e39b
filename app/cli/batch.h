#pragma once

#include "app/cli/options.h"

namespace warpbench::cli {

struct BatchOptions {
    std::vector<std::string> inputs; // files and folders
    std::string replaced;            // the item that each file stands in for
    std::vector<std::string> varied; // STEP.PARAMETER=VALUES
    std::vector<std::string> wanted; // STEP.EXTENSION; with none, all that `run` writes
    std::string shard = "1/1";
    bool force = false;
    bool keepCamera = false;
};

// Runs a project once for each file and each combination of values. Returns the exit status, or throws.
int batch(const Options& options, const BatchOptions& batchOptions);

} // namespace warpbench::cli
