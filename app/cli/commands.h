#pragma once

#include "app/cli/options.h"

// Each returns the exit status, or throws.
namespace warpbench::cli {

int info(const Options& options);
int convert(const Options& options);
int step(const StepType& type, const Options& options);
int run(const Options& options);
int render(const Options& options);
int report(const Options& options);
int compare(const Options& options);
int sweep(const Options& options);

} // namespace warpbench::cli
