#pragma once

#include "app/cli/batch.h"
#include "app/cli/options.h"

namespace CLI {
class App;
}

// Each gives a command's parser its arguments, which parsing then stores in `options`.
namespace warpbench::cli {

void declareCommon(CLI::App& parser, Options& options);

void declareInfo(CLI::App& parser, Options& options);
void declareConvert(CLI::App& parser, Options& options);
void declareRun(CLI::App& parser, Options& options);
void declareReport(CLI::App& parser, Options& options);
void declareRender(CLI::App& parser, Options& options);
void declareCompare(CLI::App& parser, Options& options);
void declareSweep(CLI::App& parser, Options& options);
void declareStep(CLI::App& parser, Options& options, const StepType& type);
void declareBatch(CLI::App& parser, Options& options, BatchOptions& batch);

} // namespace warpbench::cli
