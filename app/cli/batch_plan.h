#pragma once

#include "app/cli/batch.h"
#include "project/sweep.h"

namespace warpbench::cli {

// One run of the project.
struct Job {
    std::filesystem::path name; // its folder within the output
    std::filesystem::path file; // empty: the project's own data
    std::vector<Assignment> assignments;
};

struct BatchPlan {
    // With no disabled step, and nothing that no wanted file needs. Its datasets have not been read.
    Project project;
    // The dataset that each file stands in for; empty where there are no files.
    std::string replaced;
    // The names of the files to write, each with its item.
    std::map<std::string, std::string> wanted;
    // Those of this shard. Their order depends only on the arguments, so every shard agrees on it.
    std::vector<Job> jobs;
};

// Throws a usage error for anything that would make every job fail.
BatchPlan planBatch(const Options& options, const BatchOptions& batchOptions);

} // namespace warpbench::cli
