#pragma once

#include "core/step.h"

namespace warpbench {

enum class Interpolation { Linear, Nearest };
enum class SampleOutput { Samples, Mesh };

struct SampleVolumeSettings {
    std::optional<double> spacing; // none: the volume's finest
    Interpolation interpolation = Interpolation::Linear;
    SampleOutput output = SampleOutput::Samples;
};

// The volume's colours at points that fill each triangle, in the order triangle, i, j. A point cloud is read at
// its own points.
Samples sampleVolume(Device& device, const Mesh& mesh, const Volume& volume, const SampleVolumeSettings& settings);

// The mesh with the volume's colours at its vertices. Those outside the volume keep their own.
Mesh colorVertices(Device& device, const Mesh& mesh, const Volume& volume, Interpolation interpolation);

StepType sampleVolumeStep();

} // namespace warpbench
