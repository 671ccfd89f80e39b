#pragma once

#include "core/mesh.h"
#include "device/device.h"

namespace warpbench::bench {

// Prepares its inputs, times the work, checks the result, and returns milliseconds.
using Case = std::function<double(Device&)>;

// For static initialisers. Cases run in the order in which their file adds them.
bool addCase(std::string name, Case run);

// The median over repeats after a warm-up: between CUDA events around all of `work`, or by the clock on the CPU.
double medianMilliseconds(Device& device, const std::function<void()>& work);

// The same for work that times itself.
double medianOf(const std::function<double()>& timedWork);

// For a case that times several things: a line, and a row named CASE/PART/FIGURE for each figure, in milliseconds.
using Figures = std::vector<std::pair<std::string, double>>;
void report(const std::string& part, const Figures& figures);

// A case whose result is wrong reports no time.
void require(bool correct, const std::string& claim);

// "knot-65k", "knot-1M", "knot-16M", or "room": knot-1M inside a cube. With vertex colours and nothing else.
const Mesh& benchmarkMesh(const std::string& name);

// Runs the cases that the options select, then the same options in each of `companions` that lies beside
// this program.
int runCases(int argc, char** argv, const std::vector<std::string>& companions = {});

} // namespace warpbench::bench
