#pragma once

#include "core/step.h"

namespace warpbench {

struct SubdivideSettings {
    int levels = 2;
    // Where given, only longer edges are halved, until none is left.
    std::optional<double> edgeLength;
};

// Halves edges without changing the shape or opening a crack. The input's vertices keep their indices.
Mesh subdivide(Device& device, const Mesh& mesh, const SubdivideSettings& settings);

StepType subdivideStep();

} // namespace warpbench
