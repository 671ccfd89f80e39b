#pragma once

#include "core/step.h"

namespace warpbench {

struct KnotSettings {
    int segments = 512; // along the tube
    int sides = 48;     // round it
    double ripple = 0.05;
};

// A closed, rippled tube along a trefoil, by default inside [-3.5, 3.5]² × [-1.5, 1.5], with vertex colours and normals
// and the attributes `along` and `radius`. It is the mesh of the benchmarks.
Mesh knot(const KnotSettings& settings);

StepType knotStep();

} // namespace warpbench
